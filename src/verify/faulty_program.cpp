#include "verify/faulty_program.hpp"

#include <algorithm>

#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"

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
        size_{seen.size_.width + 2 * margin_, seen.size_.height + 2 * margin_},
        cells_(static_cast<std::size_t>(size_.width * size_.height)),
        shown_(cells_.size()) {
    for (std::int64_t y = 0; y < seen.size_.height; ++y)
      std::copy_n(seen.before_.begin() + y * seen.size_.width, seen.size_.width,
                  &cells_[index_of({margin_, y + margin_})]);
    for (const Cell& given : seen.after_) {
      const Cell cell = program.transposes ? Cell{given.y + margin_, given.x + margin_}
                                           : Cell{given.x + margin_, given.y + margin_};
      shows_margin_ = shows_margin_ || !is_within(cell, margin_);
      is_possible_ = is_possible_ && is_within(cell, 0);
      if (is_possible_) shown_[index_of(cell)] = 1;
    }
  }

  bool reproduces(const Rule::Table& rule) {
    if (!is_possible_ || generations_ <= 0) return is_possible_ && cells_ == shown_;
    for (std::int64_t left = generations_; left > 0; --left) {
      const auto outcome = [&](unsigned neighbourhood, Cell) { return rule[neighbourhood]; };
      if (!step(outcome, left == 1)) return false;
    }
    return true;
  }

  bool learn(SeenOutcomes& seen) {
    if (!is_possible_ || generations_ != 1) return is_possible_;
    const auto outcome = [&](unsigned neighbourhood, Cell cell) {
      const bool live = shown_[index_of(cell)] != 0;
      if (is_shown(cell)) (live ? seen.live : seen.dead).set(neighbourhood);
      return live;
    };
    return step(outcome, true) && (seen.live & seen.dead).none();
  }

 private:
  using Beyond = FaultyProgram::Beyond;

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
      default: return std::nullopt;
    }
  }

  [[nodiscard]] bool sees_live(Cell at) const noexcept {
    const auto cell = is_within(at, 0) ? at : beyond(at);
    if (!cell) return false;
    const unsigned sides = (cell->y == 0 ? FaultyProgram::kTop : 0U) |
                           (cell->x == 0 ? FaultyProgram::kLeft : 0U) |
                           (cell->y == size_.height - 1 ? FaultyProgram::kBottom : 0U) |
                           (cell->x == size_.width - 1 ? FaultyProgram::kRight : 0U);
    return (sides & program_.unseen_sides) == 0 && cells_[index_of(*cell)] != 0;
  }

  [[nodiscard]] unsigned neighbourhood_of(Cell cell) const noexcept {
    const bool is_inner = is_within(cell, 2);
    unsigned index = 0;
    for (int place = 0; place < 9; ++place) {
      const Cell at{cell.x + place % 3 - 1, cell.y + place / 3 - 1};
      const bool live = is_inner || place == 4 ? cells_[index_of(at)] != 0 : sees_live(at);
      index = 2 * index + (live ? 1 : 0);
    }
    return index;
  }

  /// The last step stops at the first cell that is not as shown.
  template <class Outcome>
  bool step(const Outcome& outcome, bool is_last) {
    using Border = FaultyProgram::Border;
    using Update = FaultyProgram::Update;
    const bool by_columns = program_.update == Update::in_place_by_columns;
    std::vector<std::uint8_t> second(program_.update == Update::at_once ? cells_.size() : 0);
    std::vector<std::uint8_t>& next = second.empty() ? cells_ : second;
    for (std::int64_t line = 0; line < (by_columns ? size_.width : size_.height); ++line) {
      for (std::int64_t i = 0; i < (by_columns ? size_.height : size_.width); ++i) {
        const Cell cell = by_columns ? Cell{line, i} : Cell{i, line};
        const std::size_t index = index_of(cell);
        const bool live = program_.border == Border::updated || is_within(cell, 1)
                              ? outcome(neighbourhood_of(cell), cell)
                              : program_.border == Border::frozen && cells_[index] != 0;
        next[index] = live ? 1 : 0;
        if (is_last && next[index] != shown_[index] && is_shown(cell)) return false;
      }
    }
    cells_.swap(next);
    return true;
  }

  const FaultyProgram& program_;
  const Observation& seen_;
  std::int64_t generations_;
  std::int64_t margin_;  // around the board, for a program that runs on the plane
  Size size_;
  std::vector<std::uint8_t> cells_;
  std::vector<std::uint8_t> shown_;
  bool shows_margin_ = false;
  bool is_possible_ = true;
};

bool reproduces(const FaultyProgram& program, const Rule::Table& rule,
                const Observation& observation) {
  return Replay(program, observation).reproduces(rule);
}

bool learn_outcomes(const FaultyProgram& program, const Observation& observation,
                    SeenOutcomes& seen) {
  return Replay(program, observation).learn(seen);
}

}  // namespace life
