#include "apps/life-mpi/mpi_backend.hpp"

#include <algorithm>

#include "apps/life-mpi/rank_server.hpp"
#include "apps/life/census_records.hpp"
#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_hash.hpp"
#include "pattern/row_bytes.hpp"
#include "pattern/rows.hpp"

namespace life::mpi {
namespace {

Point soup_offset(const cli::Start& start, const Topology& topology) {
  return placement(soup_record(start.soup.value()), topology, start.board->at);
}

/// Bands compute every cell, so `auto` keeps the work that one machine can mostly skip.
bool suits_bands(const cli::UniverseSetup& launch, const Topology& topology) {
  constexpr double kSmallBoard = 1 << 20;
  constexpr double kVastBoard = 1 << 30;
  constexpr int kManyGenerations = 1'000'000;
  const EngineChoice engine = launch.resources.engine;
  if (!topology.is_finite() || topology.is_twisted() || engine == EngineChoice::sparse ||
      engine == EngineChoice::hashlife)
    return false;
  const Box board{0, 0, topology.size().width, topology.size().height};
  const double area = board.width.get_d() * board.height.get_d();
  double start_cells = 0;
  if (const auto& soup = launch.start.soup) {
    const Point offset = soup_offset(launch.start, topology);
    const Box box{offset.x, offset.y, soup->size.width, soup->size.height};
    if (intersect(box, board) != box)
      return false;  // whether its live cells fit takes all of them to tell
    start_cells = box.width.get_d() * box.height.get_d();
  } else {
    start_cells = 8 * row_bytes(launch.start.frame.value().pattern);
  }
  const bool will_repeat = area <= kSmallBoard && launch.generations > kManyGenerations;
  const bool nearly_empty = area > kVastBoard && start_cells < area / 1024 &&
                            !launch.start.outline().rule.fills_empty_space();
  return engine == EngineChoice::dense || !(will_repeat || nearly_empty);
}

class BandedUniverse final : public cli::Universe {
 public:
  BandedUniverse(const Ranks& ranks, const cli::UniverseSetup& launch, unsigned& set)
      : ranks_(ranks),
        set_(set),
        keep_going_(launch.resources.keep_going),
        outline_(launch.start.outline()),
        size_(outline_.topology.size()),
        bands_(static_cast<int>(std::min<std::int64_t>(ranks.size(), size_.height))) {
    const Pattern cells = launch.start.soup ? Pattern() : launch.start.take().pattern;
    const auto replies = ranks_.ask([&](int rank) {
      Message request{"load", rule_field(outline_), std::to_string(bands_)};
      if (launch.resume != nullptr) {
        request.insert(request.end(), {"checkpoint", launch.resume->path()});
      } else if (launch.start.soup) {
        const Point offset = soup_offset(launch.start, outline_.topology);
        request.insert(request.end(), {"soup", std::to_string(launch.start.soup->seed),
                                       formatted("{},{}", offset.x, offset.y)});
      } else {
        const std::int64_t top = band_top(size_.height, bands_, rank);
        request.insert(
            request.end(),
            {"cells", to_row_bytes(cells.cropped(
                          {0, top, size_.width, band_top(size_.height, bands_, rank + 1) - top}))});
      }
      return request;
    });
    memory_ = parse_seed(replies[0][0]);
    if (launch.resume == nullptr) return;
    outline_.generation = launch.resume->number("generation");
    if (launch.resume->has("set")) set_ = launch.resume->number("set") == 0 ? 1 : 0;
  }

  [[nodiscard]] Integer generation() const override { return outline_.generation; }
  [[nodiscard]] std::string_view engine() const override { return "dense"; }

  bool advance(const Integer& generations) override {
    // Ranks are asked for a few hundredths of a second at a time, so that a stop is soon heard.
    constexpr double kCellsPerRequest = 5e9;
    constexpr double kMostExchanges = 256;
    const std::int64_t depth = Band::halo_depth(size_.height, bands_);
    const double cells = static_cast<double>(size_.width) * static_cast<double>(size_.height) /
                         bands_ * static_cast<double>(depth);
    const auto batch =
        static_cast<std::uint64_t>(depth) *
        static_cast<std::uint64_t>(std::clamp(kCellsPerRequest / cells, 1.0, kMostExchanges));
    for (const Integer end = generation() + generations; generation() < end;) {
      const std::uint64_t part = at_most(end - generation(), batch);
      ranks_.ask([&](int) { return Message{"advance", std::to_string(part)}; });
      outline_.generation += part;
      if (generation() < end && !keep_going_({generation(), memory_, engine()})) return false;
    }
    return true;
  }

  [[nodiscard]] cli::PrintedFrame frame_to_print(const WriteOptions& options) override {
    const Box board{0, 0, size_.width, size_.height};
    const auto shown = options.cells == CellStyle::none || options.format == Format::csv
                           ? std::nullopt
                           : intersect(board, options.view.value_or(board));
    if (shown)
      require_memory("printing these cells", shown->width.get_d() * shown->height.get_d() / 4,
                     available_memory(), "use --view or --cells none");
    Integer population = 0;
    std::optional<Box> bounds;
    std::uint64_t hash = 0;
    BitRows rows;
    for (const Message& reply : ranks_.ask([&](int) {
           return Message{"report", shown ? format_box(*shown) : ""};
         })) {
      if (reply.empty() || reply[1].empty()) continue;
      population += parse_natural(reply[0]);
      bounds = enclose(bounds.value_or(parse_box(reply[1])), parse_box(reply[1]));
      hash = cell_hash::reduce(hash + parse_hash(reply[2]));
      if (!read_row_bytes(reply[3], rows))
        throw Error("cells were damaged on their way between ranks; check the network");
    }
    cli::PrintedFrame shot{outline_, Summary{population, std::make_optional(bounds), hash}};
    shot.frame.pattern = pattern_of(std::move(rows));
    return shot;
  }

  void save(const std::string& path, const Checkpoint::Fields& fields) override {
    ranks_.ask([&](int) {
      return Message{"save",
                     path,
                     std::to_string(set_),
                     fields.at("job"),
                     fields.at("generation"),
                     fields.at("finished")};
    });
    Checkpoint::Fields all = fields;
    all.insert({{"cells", "bands"},
                {"bands", std::to_string(bands_)},
                {"height", std::to_string(size_.height)},
                {"set", std::to_string(set_)}});
    Checkpoint::save(path, all, [](const Sink&) {});
    set_ ^= 1U;
    remove_bands(path, set_);
  }

 private:
  const Ranks& ranks_;
  unsigned& set_;
  std::function<bool(const Progress&)> keep_going_;
  Frame outline_;
  Size size_;
  int bands_;

  std::uint64_t memory_ = 0;
};

}  // namespace

std::unique_ptr<cli::Universe> MpiBackend::launch(const cli::UniverseSetup& launch) {
  if (!suits_bands(launch, launch.start.outline().topology)) return Backend::launch(launch);
  return std::make_unique<BandedUniverse>(ranks_, launch, set_);
}

void MpiBackend::take_census(cli::Starts& starts, const Integer& limit, cli::BatchRunner& work,
                             cli::Console& console,
                             const std::function<void(const cli::CensusPart&)>& counted) {
  constexpr std::uint64_t kTasksPerRound = 16;
  if (!starts.soups()) return Backend::take_census(starts, limit, work, console, counted);
  const std::uint64_t total = starts.soups_left();
  const std::uint64_t round = starts.soups_per_task() * kTasksPerRound * ranks_.fair_threads() *
                              static_cast<std::uint64_t>(ranks_.size());
  while (const auto soups = starts.next_soups(round)) {
    const std::uint64_t first = soups->first.seed - starts.soups()->first.seed;
    const auto start_of = [&](int rank) {
      return static_cast<std::uint64_t>(
          band_top(static_cast<std::int64_t>(soups->count), ranks_.size(), rank));
    };
    Census census;
    for (const Message& reply : ranks_.ask([&](int rank) {
           return Message{"count", std::to_string(first + start_of(rank)),
                          std::to_string(start_of(rank + 1) - start_of(rank)), limit.get_str()};
         })) {
      census.add(cli::read_census(reply[0], "<rank>"));
    }
    counted({census, soups->count, nullptr});
    console.attend(
        [&] { return cli::describe_batch(total - starts.soups_left(), total, console.seconds()); });
  }
}

}  // namespace life::mpi
