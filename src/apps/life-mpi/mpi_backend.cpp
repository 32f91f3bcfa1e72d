#include "apps/life-mpi/mpi_backend.hpp"

#include <algorithm>

#include "apps/life-mpi/rank_server.hpp"
#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"
#include "jobs/census_records.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_hash.hpp"

#include "engines/table.hpp"
#include "jobs/progress.hpp"
#include "pattern/rows.hpp"

namespace life::mpi {
namespace {

Point soup_offset(const Start& start, const Topology& topology) {
  return placement(soup_record(start.soup.value()), topology, start.board->at);
}

/// Bands compute every cell, so `auto` keeps the work that one machine can mostly skip.
bool suits_bands(const UniverseSetup& setup, const Topology& topology) {
  constexpr double kSmallBoard = 1 << 20;
  constexpr double kVastBoard = 1 << 30;
  constexpr int kManyGenerations = 1'000'000;
  const EngineChoice engine = setup.resources.engine;
  const bool is_named = engine != EngineChoice::automatic;
  if (!topology.is_finite() || topology.is_twisted() ||
      !setup.start.outline().rule.is_life_like() ||
      (is_named && engine_spec(engine).for_band == nullptr))
    return false;
  const Box board = box_of(topology.size());
  const double area = board.width.get_d() * board.height.get_d();
  double start_cells = 0;
  if (const auto& soup = setup.start.soup) {
    if (setup.start.haul != nullptr || !setup.start.board->edits.empty())
      return false;  // no band can make its own part
    const Point offset = soup_offset(setup.start, topology);
    const Box box{offset.x, offset.y, soup->size.width, soup->size.height};
    if (intersect(box, board) != box)
      return false;  // whether its live cells fit takes all of them to tell
    start_cells = box.width.get_d() * box.height.get_d();
  } else {
    start_cells = 8 * row_bytes(setup.start.frame.value().pattern);
  }
  const bool will_repeat = area <= kSmallBoard && setup.generations > kManyGenerations;
  const bool nearly_empty = area > kVastBoard && start_cells < area / 1024 &&
                            !setup.start.outline().rule.fills_empty_space();
  return is_named || !(will_repeat || nearly_empty);
}

class BandedUniverse final : public Universe {
 public:
  BandedUniverse(const Ranks& ranks, const UniverseSetup& setup, unsigned& set)
      : ranks_(ranks),
        set_(set),
        keep_going_(setup.resources.keep_going),
        outline_(setup.start.outline()),
        size_(outline_.topology.size()),
        bands_(static_cast<int>(std::min<std::int64_t>(ranks.size(), size_.height))) {
    const Pattern cells = setup.start.soup ? Pattern() : setup.start.take().pattern;
    const auto replies = ranks_.ask([&](int rank) {
      Load request;
      request.rule_and_board = rule_field(outline_);
      request.bands = bands_;
      if (setup.resume != nullptr) {
        request.checkpoint = setup.resume->path();
      } else if (setup.start.soup) {
        request.soup = setup.start.soup;
        request.soup_corner = to_cell(soup_offset(setup.start, outline_.topology)).value();
      } else {
        const std::int64_t top = band_top(size_.height, bands_, rank);
        request.rows = to_row_bytes(
            cells.cropped({0, top, size_.width, band_top(size_.height, bands_, rank + 1) - top}));
      }
      return request;
    });
    memory_ = replies[0].memory;
    if (setup.resume == nullptr) return;
    const SavedState& saved = setup.resume->state();
    outline_.generation = saved.position.value().generation;
    if (saved.bands) set_ = saved.bands->set ^ 1U;
  }

  [[nodiscard]] Integer generation() const override { return outline_.generation; }
  [[nodiscard]] std::string_view engine() const override { return board_engine().name; }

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
      ranks_.ask([&](int) { return Advance{static_cast<std::int64_t>(part)}; });
      outline_.generation += part;
      if (generation() < end && !keep_going_({generation(), memory_, engine()})) return false;
    }
    return true;
  }

  [[nodiscard]] PrintedFrame frame_to_print(const WriteOptions& options) override {
    const Box board = box_of(size_);
    const FormatSpec& format = format_spec(options.format);
    const bool has_cells = format.holds(FormatSpec::kCells) || format.is_picture();
    const auto shown = options.cells == CellStyle::none || !has_cells
                           ? std::nullopt
                           : intersect(board, options.view.value_or(board));
    if (shown)
      require_memory("printing these cells", shown->width.get_d() * shown->height.get_d() / 4,
                     available_memory(), "use --view or --cells none");
    Integer population = 0;
    std::optional<Box> bounds;
    std::uint64_t hash = 0;
    BitRows rows;
    for (const Report::Reply& reply : ranks_.ask([&](int) { return Report{shown}; })) {
      if (!reply.bounds) continue;
      population += reply.population;
      bounds = enclose(bounds, *reply.bounds);
      hash = cell_hash::reduce(hash + reply.hash);
      add_row_bytes(reply.rows, rows);
    }
    PrintedFrame printed{outline_, Summary{population, std::make_optional(bounds), hash}};
    printed.frame.pattern = pattern_of(std::move(rows));
    return printed;
  }

  void save(const std::string& path, const SavedState& state) override {
    ranks_.ask([&](int) { return Save{path, set_, state.job, state.finished, generation()}; });
    SavedState all = state;
    all.bands = {bands_, size_.height, set_};
    Checkpoint::save(path, all);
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

std::unique_ptr<Universe> MpiBackend::launch(const UniverseSetup& setup) {
  if (!suits_bands(setup, setup.start.outline().topology)) return Backend::launch(setup);
  return std::make_unique<BandedUniverse>(ranks_, setup, set_);
}

void MpiBackend::take_census(const CensusSetup& setup,
                             const std::function<void(const CensusPart&)>& counted) {
  constexpr std::uint64_t kTasksPerRound = 16;
  Starts& starts = setup.starts;
  if (!setup.goes_by_number()) return Backend::take_census(setup, counted);
  const std::uint64_t total = starts.soups_left();
  const std::uint64_t round = starts.soups_per_task() * kTasksPerRound * ranks_.fair_threads() *
                              static_cast<std::uint64_t>(ranks_.size());
  while (const auto soups = starts.next_soups(round)) {
    if (setup.control.must_stop()) throw setup.control.stopped("among the starts");
    const auto start_of = [&](int rank) {
      return static_cast<std::uint64_t>(
          band_top(static_cast<std::int64_t>(soups->count), ranks_.size(), rank));
    };
    const auto part_for = [&](int rank) {
      return Count{{soups->at(start_of(rank)), start_of(rank + 1) - start_of(rank)}, setup.limit};
    };
    Census census;
    for (const Count::Reply& reply :
         ranks_.ask(part_for, [&] { return setup.control.must_stop(); }))
      census.add(read_census(reply.census, "<rank>"));
    counted({census, soups->count, nullptr});
    setup.control.host().poll([&] {
      return describe_batch(total - starts.soups_left(), total, setup.control.seconds());
    });
  }
}

}  // namespace life::mpi
