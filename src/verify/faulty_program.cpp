#include "verify/faulty_program.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"
#include "pattern/transforms.hpp"

namespace life {
namespace {

Box board_for(const Frame& start, const Integer& generations) {
  if (start.topology.is_finite()) return box_of(start.topology.size());
  return padded(start.pattern.bounds().value_or(Box{}), generations + 3);
}

}  // namespace

Observation::Observation(const Frame& start, std::int64_t generations, const Pattern& result)
    : generations_(generations) {
  const Box board = board_for(start, generations);
  size_ = size_of(board);
  corner_ = board.corner();
  topology_ = start.topology.is_finite() ? start.topology : Topology::bounded(size_);
  before_.resize(static_cast<std::size_t>(size_.width * size_.height));
  for (const Cell& cell : list_cells(start.pattern, board.corner()))
    before_[static_cast<std::size_t>(cell.y * size_.width + cell.x)] = 1;
  // One cell far off the board refutes every program as well as many would.
  const Integer reach = board.width + board.height + generations;
  const Pattern near = result.cropped({board.x - reach, board.y - reach, 3 * reach, 3 * reach});
  after_ = list_cells(near, board.corner());
  if (near != result) after_.push_back({-reach.get_si() - 2, 0});
}

void Observation::set_older_board(const Pattern& older) {
  older_ = list_cells(older.cropped({corner_.x, corner_.y, size_.width, size_.height}), corner_);
}

bool Observation::is_affordable(const Frame& start, const Integer& generations) {
  constexpr int kMostUpdates = 100'000;
  const Box board = board_for(start, generations);
  return (start.topology.is_finite() || start.topology == Topology()) &&
         board.width * board.height * generations <= kMostUpdates;
}

/// One program at work on one observation's start, a cell at a time.
class Replay {
 public:
  Replay(const FaultyProgram& program, const Observation& seen)
      : program_(program),
        seen_(seen),
        generations_(seen.generations_ + program.extra_generations),
        margin_(program.beyond == Beyond::plane ? std::max<std::int64_t>(generations_, 0) : 0),
        size_{seen.size_.width + 2 * margin_, seen.size_.height + 2 * margin_} {
    for (const Cell& given : seen.after_) {
      shows_margin_ = shows_margin_ || !is_within(shown_at(given), margin_);
      is_possible_ = is_possible_ && is_within(shown_at(given), 0);
    }
  }

  bool reproduces(const Rule::Table& rule) {
    // The plane's margin grows with the run, so the cost of a cell at a time goes by its cube.
    constexpr std::int64_t kMostUpdatesByHand = 100'000'000;
    constexpr std::int64_t kWorthAnEngine = 8;
    if (!is_possible_) return false;
    if (margin_ >= kWorthAnEngine && program_.update == FaultyProgram::Update::at_once &&
        program_.stale == Stale::nothing && program_.unseen_neighbours == 0 && !rule[0])
      return reproduces_on_plane(Rule(rule));
    if (size_.width * size_.height * generations_ > kMostUpdatesByHand) return false;
    lay_out();
    if (generations_ <= 0 || program_.update == FaultyProgram::Update::never)
      return cells_ == shown_;
    const auto outcome = [&](unsigned neighbourhood, Cell) { return rule[neighbourhood]; };
    // A small board soon repeats, which Brent's method finds, and whole cycles are skipped.
    std::vector<std::uint8_t> mark;
    for (std::int64_t left = generations_, since_mark = 0, window = 1; left > 0;) {
      if (!step(outcome, --left == 0)) return false;
      ++since_mark;
      if (left > 1 && cells_ == mark && program_.stale == Stale::nothing)
        left = (left - 1) % since_mark + 1;
      if (left < 2 || since_mark < window) continue;
      mark = cells_;
      since_mark = 0;
      window *= 2;
    }
    return true;
  }

  bool learn(SeenOutcomes& seen) {
    if (!is_possible_ || generations_ != 1) return is_possible_;
    lay_out();
    const auto outcome = [&](unsigned neighbourhood, Cell cell) {
      const bool live = shown_[index_of(cell)] != 0;
      if (is_shown(cell)) (live ? seen.live : seen.dead).set(neighbourhood);
      return live;
    };
    return step(outcome, true) && (seen.live & seen.dead).none();
  }

 private:
  using Beyond = FaultyProgram::Beyond;
  using Stale = FaultyProgram::Stale;

  [[nodiscard]] Cell shown_at(Cell given) const noexcept {
    if (program_.transposes) std::swap(given.x, given.y);
    return {given.x + margin_, given.y + margin_};
  }

  void lay_out() {
    cells_.resize(static_cast<std::size_t>(size_.width * size_.height));
    shown_.resize(cells_.size());
    for (std::int64_t y = 0; y < seen_.size_.height; ++y)
      std::copy_n(seen_.before_.begin() + y * seen_.size_.width, seen_.size_.width,
                  &cells_[index_of({margin_, y + margin_})]);
    for (const Cell& given : seen_.after_) shown_[index_of(shown_at(given))] = 1;
    has_stepped_ = !seen_.older_.empty();
    if (program_.stale == Stale::nothing) return;
    older_.resize(cells_.size());
    for (const Cell& cell : seen_.older_)
      older_[index_of({cell.x + margin_, cell.y + margin_})] = 1;
  }

  [[nodiscard]] bool reproduces_on_plane(const Rule& rule) const {
    Cells start;
    for (std::int64_t i = 0; i < std::ssize(seen_.before_); ++i) {
      if (seen_.before_[static_cast<std::size_t>(i)] != 0)
        start.push_back({i % seen_.size_.width + margin_, i / seen_.size_.width + margin_});
    }
    Cells shown(seen_.after_.size());
    std::ranges::transform(seen_.after_, shown.begin(),
                           [this](Cell cell) { return shown_at(cell); });
    const Pattern all = advance(bare_frame(Pattern(std::move(start)), rule), generations_,
                                {EngineChoice::automatic, 1, 0, {}})
                            .pattern;
    const Box board{margin_, margin_, seen_.size_.width, seen_.size_.height};
    return (shows_margin_ ? all : all.cropped(board)) == Pattern(std::move(shown));
  }

  [[nodiscard]] std::size_t index_of(Cell cell) const noexcept {
    return static_cast<std::size_t>(cell.y * size_.width + cell.x);
  }
  [[nodiscard]] bool is_within(Cell cell, std::int64_t inset) const noexcept {
    return cell.x >= inset && cell.y >= inset && cell.x < size_.width - inset &&
           cell.y < size_.height - inset;
  }
  /// A program that runs on the plane may print only the board.
  [[nodiscard]] bool is_shown(Cell cell) const noexcept {
    return shows_margin_ || is_within(cell, margin_);
  }

  /// The cell that the program takes for one just off the board.
  [[nodiscard]] std::optional<Cell> beyond(Cell at) const noexcept {
    const std::int64_t width = size_.width;
    const std::int64_t height = size_.height;
    const std::int64_t count = width * height;
    const Cell wrapped{(at.x + width) % width, (at.y + height) % height};
    const auto when = [&](bool wraps) { return wraps ? std::optional(wrapped) : std::nullopt; };
    const auto flat = [&](std::int64_t i) {
      return i >= 0 && i < count ? std::optional(Cell{i % width, i / width}) : std::nullopt;
    };
    const std::int64_t index = at.y * width + at.x;
    switch (program_.beyond) {
      case Beyond::as_asked: return seen_.topology_.resolve(at);
      case Beyond::wrap: return wrapped;
      case Beyond::wraps_low: return when(at.x < width && at.y < height);
      case Beyond::wraps_high: return when(at.x >= 0 && at.y >= 0);
      case Beyond::wraps_across: return when(at.y == wrapped.y);
      case Beyond::wraps_down: return when(at.x == wrapped.x);
      case Beyond::flat: return flat(index);
      case Beyond::flat_ring: return flat((index + 2 * count) % count);
      case Beyond::flat_low: return flat(index < 0 ? index + count : index);
      case Beyond::flat_by_rows: return flat(wrapped.y * width + at.x);
      case Beyond::clamped:
        return Cell{std::clamp<std::int64_t>(at.x, 0, width - 1),
                    std::clamp<std::int64_t>(at.y, 0, height - 1)};
      default: return std::nullopt;
    }
  }

  [[nodiscard]] bool is_in_square(Cell cell) const noexcept {
    return std::max(cell.x, cell.y) < std::min(size_.width, size_.height);
  }

  [[nodiscard]] bool sees_live(Cell at) const noexcept {
    const bool wraps = program_.beyond == Beyond::as_asked ? wraps_plainly(seen_.topology_)
                                                           : program_.beyond == Beyond::wrap;
    if (program_.swaps_bounds && wraps)
      at = {floor_mod(at.x, size_.height), floor_mod(at.y, size_.width)};
    const auto cell = is_within(at, 0) || (program_.swaps_bounds && wraps) ? at : beyond(at);
    if (!cell || (program_.swaps_bounds && !is_in_square(*cell))) return false;
    return (sides_of(*cell, size_) & program_.unseen_sides) == 0 &&
           seen_cells_[index_of(*cell)] != 0;
  }

  [[nodiscard]] bool is_left_alive(std::size_t index) const noexcept {
    if (program_.stale == Stale::nothing) return false;
    if (program_.stale == Stale::last_cells) return has_stepped_ && previous_[index] != 0;
    return older_[index] != 0 && (program_.stale == Stale::older_cells || previous_[index] == 0);
  }

  [[nodiscard]] unsigned neighbourhood_of(Cell cell) const noexcept {
    const bool is_inner = is_within(cell, 2) && !program_.swaps_bounds;
    unsigned index = 0;
    for (int place = 0; place < 9; ++place) {
      const Cell at{cell.x + place % 3 - 1, cell.y + place / 3 - 1};
      const bool live = is_inner || place == 4 ? seen_cells_[index_of(at)] != 0 : sees_live(at);
      index = 2 * index + (live ? 1 : 0);
    }
    return index & ~program_.unseen_neighbours;
  }

  /// The last step stops at the first cell that is not as shown.
  template <class Outcome>
  bool step(const Outcome& outcome, bool is_last) {
    using Update = FaultyProgram::Update;
    const bool by_columns = program_.update == Update::in_place_by_columns;
    previous_ = cells_;
    const bool is_at_once = program_.update == Update::at_once ||
                            (program_.update == Update::in_place_after_first && !has_stepped_);
    seen_cells_ = is_at_once ? previous_.data() : cells_.data();
    for (std::int64_t line = 0; line < (by_columns ? size_.width : size_.height); ++line) {
      stop_point(by_columns ? size_.height : size_.width);
      for (std::int64_t i = 0; i < (by_columns ? size_.height : size_.width); ++i) {
        const Cell cell = by_columns ? Cell{line, i} : Cell{i, line};
        const std::size_t index = index_of(cell);
        const bool is_skipped = (sides_of(cell, size_) & program_.skipped_sides) != 0 ||
                                (program_.skips_beyond_square && !is_in_square(cell));
        const bool live = is_skipped
                              ? !program_.kills_skipped && cells_[index] != 0
                              : is_left_alive(index) || outcome(neighbourhood_of(cell), cell);
        cells_[index] = live ? 1 : 0;
        if (is_last && cells_[index] != shown_[index] && is_shown(cell)) return false;
      }
    }
    older_.swap(previous_);
    has_stepped_ = true;
    return true;
  }

  const FaultyProgram& program_;
  const Observation& seen_;
  std::int64_t generations_;
  std::int64_t margin_;  // around the board, for a program that runs on the plane
  Size size_;
  std::vector<std::uint8_t> cells_;
  std::vector<std::uint8_t> previous_;
  std::vector<std::uint8_t> older_;
  bool has_stepped_ = false;
  const std::uint8_t* seen_cells_ = nullptr;  // `cells_` or `previous_`
  std::vector<std::uint8_t> shown_;
  bool shows_margin_ = false;
  bool is_possible_ = true;
};

std::optional<Pattern> replay_on_engine(const FaultyProgram& program, Frame start,
                                        const Integer& generations, const Resources& resources) {
  using Beyond = FaultyProgram::Beyond;
  constexpr double kMostUpdates = 2e10;
  constexpr int kMostTransposed = 1'000'000;
  const Size size = start.topology.size();
  const Integer count = generations + program.extra_generations;
  if (count < 0 || program.beyond > Beyond::plane ||
      program != FaultyProgram{.beyond = program.beyond,
                               .transposes = program.transposes,
                               .extra_generations = program.extra_generations})
    return std::nullopt;
  if (program.beyond != Beyond::as_asked) {
    if (!start.topology.is_finite() || count * size.width * size.height > kMostUpdates)
      return std::nullopt;
    start.topology = program.beyond == Beyond::wrap      ? Topology::wrap(size)
                     : program.beyond == Beyond::bounded ? Topology::bounded(size)
                                                         : Topology();
  }
  if (least_step(start) > 1) return std::nullopt;
  Pattern cells = advance(start, count, resources).pattern;
  if (program.beyond == Beyond::plane) cells = cells.cropped(box_of(size));
  if (!program.transposes) return cells;
  const Box box = cells.bounds().value_or(Box{});
  if (cells.population() > kMostTransposed || !to_cell({box.width, box.height}))
    return std::nullopt;
  return transposed(cells);
}

bool reproduces(const FaultyProgram& program, const Rule::Table& rule,
                const Observation& observation) {
  return Replay(program, observation).reproduces(rule);
}

bool learn_outcomes(const FaultyProgram& program, const Observation& observation,
                    SeenOutcomes& seen) {
  return Replay(program, observation).learn(seen);
}

}  // namespace life
