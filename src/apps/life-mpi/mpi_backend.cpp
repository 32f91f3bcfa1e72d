#include "apps/life-mpi/mpi_backend.hpp"

#include <algorithm>

#include "apps/life-mpi/rank_server.hpp"
#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_hash.hpp"

#include "engines/table.hpp"
#include "pattern/rows.hpp"

namespace life::mpi {
namespace {

Point soup_offset(const Start& start, const Topology& topology) {
  return placement(soup_record(start.soup.value()), topology, start.inputs->read.board.at);
}

/// Bands compute every cell, so `auto` keeps the work that one machine can mostly skip.
bool suits_bands(const BoardSetup& setup, const Topology& topology) {
  constexpr double kSmallBoard = 1 << 20;
  constexpr double kVastBoard = 1 << 30;
  constexpr int kManyGenerations = 1'000'000;
  const EngineChoice engine = setup.resources.engine;
  const bool is_named = engine != EngineChoice::automatic;
  if (!topology.is_finite() || topology.is_twisted() ||
      !setup.start.outline().rule.is_life_like() ||
      (is_named && engine_spec(engine).for_board == nullptr))
    return false;
  const Box board = box_of(topology.size());
  const double area = board.width.get_d() * board.height.get_d();
  double start_cells = 0;
  if (const auto& soup = setup.start.soup) {
    if (setup.start.inputs->haul || !setup.start.inputs->read.board.edits.empty())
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

class BandedBoard final : public RunningBoard {
 public:
  BandedBoard(const Ranks& ranks, const BoardSetup& setup, unsigned& set)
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
        request.cells =
            cells.cropped({0, top, size_.width, band_top(size_.height, bands_, rank + 1) - top});
      }
      return request;
    });
    memory_ = replies[0];
    if (setup.resume == nullptr) return;
    const SavedState& saved = setup.resume->state();
    outline_.generation = saved.position.value().generation;
    if (saved.bands) set_ = saved.bands->set ^ 1U;
  }

  [[nodiscard]] Progress progress() const override {
    return {generation(), memory_, board_engine().name};
  }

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
      if (generation() < end && !keep_going_(progress())) return false;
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
      require_memory("printing these cells", shown->width.get_d() * shown->height.get_d() / 2,
                     available_memory(), "use <<view>> or <<cells=none>>");
    Integer population = 0;
    std::optional<Box> bounds;
    std::uint64_t hash = 0;
    BitRows rows;
    for (const Report::Reply& reply : ranks_.ask([&](int) { return Report{shown}; })) {
      if (!reply.bounds) continue;
      population += reply.population;
      bounds = enclose(bounds, *reply.bounds);
      hash = cell_hash::reduce(hash + reply.hash);
      for (const Pattern& strip : reply.strips) append_cells(strip, rows);
    }
    PrintedFrame printed{outline_, Summary{population, std::make_optional(bounds), hash}};
    printed.frame.pattern = pattern_of(std::move(rows));
    return printed;
  }

  void save(const std::string& path, const SavedState& state) override try {
    ranks_.ask([&](int) { return Save{path, set_, state.job, state.finished, generation()}; });
    SavedState all = state;
    all.bands = {bands_, size_.height, set_};
    Checkpoint::save(path, all);
    set_ ^= 1U;
    remove_bands(path, set_);
  } catch (const Error& error) {
    throw FatalError(error);
  }

 private:
  [[nodiscard]] const Integer& generation() const noexcept { return outline_.generation; }

  const Ranks& ranks_;
  unsigned& set_;
  std::function<bool(const Progress&)> keep_going_;
  Frame outline_;
  Size size_;
  int bands_;

  std::uint64_t memory_ = 0;
};

}  // namespace

std::unique_ptr<RunningBoard> MpiBackend::launch(const BoardSetup& setup) {
  if (!suits_bands(setup, setup.start.outline().topology)) return Backend::launch(setup);
  return std::make_unique<BandedBoard>(ranks_, setup, set_);
}

std::vector<std::string> MpiBackend::share(const StartGroup& group) {
  // Another rank may not see the file of a rule table.
  const auto has_table = [](const Start& start) {
    return !start.failure && start.outline().rule.family() == Rule::Family::table;
  };
  if (has_table(group.at(0)) || std::ranges::any_of(group.listed, has_table)) return {};
  return ranks_.ask([&](int rank) {
    return Compute{
        group.part(static_cast<std::uint64_t>(rank), static_cast<std::uint64_t>(ranks_.size()))};
  });
}

}  // namespace life::mpi
