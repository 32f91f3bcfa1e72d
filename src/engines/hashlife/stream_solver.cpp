#include "engines/hashlife/stream_solver.hpp"

#include <algorithm>

namespace life {
namespace {

/// The subject of a note that stands for two layers and their whole step. No step is as long.
constexpr unsigned kPair = Quadtree::kMaxLevel + 1;
/// More than is made between two safe points.
constexpr NodeStore::Need kStageNeed{64, 18};
/// From here up, a whole step moves ships by a whole number of leaves.
constexpr unsigned kLowestGlide = Leaf::kLevel + 4;

/// The cells of `later` around which, for two cells each way, it is just `expected`.
LeafRows cells_that_match(const LeafRows& later, const LeafRows& expected) {
  LeafRows cells = later;
  for (std::size_t y = 0; y < cells.size(); ++y) {
    std::uint32_t wrong = later[y] ^ expected[y];
    wrong |= wrong << 1U | wrong >> 1U;
    wrong |= wrong << 1U | wrong >> 1U;
    for (std::size_t near = y < 2 ? 0 : y - 2; near < std::min(y + 3, cells.size()); ++near)
      cells[near] &= ~wrong;
  }
  return cells;
}

}  // namespace

StreamSolver::StreamSolver(NodeStore& store, const Stepper& stepper)
    : Solver(store), stepper_(stepper), courses_(store, stepper) {}

void StreamSolver::list_roots(std::vector<Id>& roots) const {
  roots.insert(roots.end(), held_.begin(), held_.end());
}

Solver::Layers StreamSolver::unpack(Id pair) const noexcept {
  if (NodeStore::is_leaf(pair) || !NodeStore::is_note(store().children(pair))) return {pair, 0};
  return {store().children(pair)[0], store().children(pair)[1]};
}

Solver::Id StreamSolver::pack(Layers square) noexcept {
  return square[1] == 0 ? square[0] : store().intern(NodeStore::note(square[0], square[1], kPair));
}

template <std::size_t Count>
StreamSolver::Grids<Count> StreamSolver::results_of(const Grids<Count>& squares, unsigned level) {
  std::array<Id, Count> questions = squares[0];
  for (std::size_t i = 0; i < Count; ++i) {
    if (squares[1][i] != 0 || (is_short(level) && squares[0][i] != 0)) {
      list_.add(NodeStore::note(squares[0][i], squares[1][i], is_short(level) ? step_ : kPair),
                questions[i]);
    }
  }
  list_.intern(store());
  held_.insert(held_.end(), questions.begin(), questions.end());
  Grids<Count> results{};
  for (std::size_t i = 0; i < Count; ++i) {
    Id result = store().result(questions[i]);
    if (result == NodeStore::kUnknown) result = find_result(questions[i], level);
    held_.push_back(result);
    const Layers layers = unpack(result);
    results[0][i] = layers[0];
    results[1][i] = layers[1];
  }
  return results;
}

Solver::Layers StreamSolver::solve(Layers square, unsigned level, unsigned step) {
  step_ = step;
  held_.clear();
  safe_point(kStageNeed, 1);
  const Grids<1> results = results_of<1>({{{square[0]}, {square[1]}}}, level);
  held_.clear();
  return {results[0][0], results[1][0]};
}

Solver::Id StreamSolver::find_result(Id question, unsigned level) {
  const std::size_t held_before = held_.size();
  const Layers square = unpack(question);
  safe_point(kStageNeed, 1);
  std::optional<Layers> layers =
      level == Leaf::kLevel + 1 ? step_lowest(square) : glide(square, level);
  if (!layers) layers = step_in_parts(square, level);
  held_.resize(held_before);
  const Id result = pack(*layers);
  return store().result(question) = result;
}

Solver::Layers StreamSolver::step_in_parts(Layers square, unsigned level) {
  Grids<9> nine{};
  if (is_short(level)) {
    nine = middles_of_ninths(square, level);
  } else {
    for (const std::size_t layer : {0U, 1U})
      list_.add_ninths(&store().nodes()[0], square[layer], nine[layer].data());
    list_.intern(store());
    nine = results_of(nine, level - 1);
    safe_point(kStageNeed, 0);
  }
  Grids<4> four{};
  for (const std::size_t layer : {0U, 1U}) list_.add_quarters(nine[layer], four[layer].data());
  list_.intern(store());
  four = results_of(four, level - 1);
  safe_point(kStageNeed, 0);
  return {store().intern(four[0]), store().intern(four[1])};
}

StreamSolver::Grids<9> StreamSolver::middles_of_ninths(Layers square, unsigned level) {
  Grids<9> middles{};
  for (const std::size_t layer : {0U, 1U}) {
    if (square[layer] == 0) continue;
    const auto grid = grandchildren(store().children(square[layer]),
                                    [&](Id child) { return store().children(child); });
    for (std::size_t i = 0; i < 9; ++i) {
      const Quadrants block = block_at(grid, i / 3, i % 3);
      if (level == Leaf::kLevel + 2) {
        middles[layer][i] = store().intern(leaf_of(shifted_middle(store().leaves_of(block), {})));
      } else {
        list_.add(store().inner_quarters(block), middles[layer][i]);
      }
    }
  }
  list_.intern(store());
  return middles;
}

/// Steps the layers as one, and then separates them afresh.
Solver::Layers StreamSolver::step_lowest(Layers square) {
  std::array<Leaf, 4> leaves{};
  for (const Id layer : square) {
    for (std::size_t i = 0; i < 4; ++i)
      leaves[i] = leaves[i] | store().leaf(store().children(layer)[i]);
  }
  const LeafBlock block{leaves.data(), &leaves[1], &leaves[2], &leaves[3]};
  Leaf middle{};
  stepper_.step_leaves({&block, &middle, 1, 1U << std::min(step_, Leaf::kLevel - 1)});
  if (is_short(Leaf::kLevel + 1)) return {store().intern(middle), 0};
  const LeafRows later = rows_of(middle);
  LeafRows rest = later;
  LeafRows backward{};
  for (const Cell& heading : std::span(kHeadings).last(kAxes)) {
    const LeafRows ships = cells_that_match(later, shifted_middle(block, heading));
    for (std::size_t y = 0; y < ships.size(); ++y) {
      backward[y] |= ships[y];
      rest[y] &= ~ships[y];
    }
  }
  return {store().intern(leaf_of(rest)), store().intern(leaf_of(backward))};
}

std::optional<Solver::Layers> StreamSolver::glide(Layers square, unsigned level) {
  if (is_short(level) || level < kLowestGlide || level > Courses::kHighestLevel)
    return std::nullopt;
  const Course& backward = courses_.of(square[1], level);
  const Course& forward = backward.headings == 0 ? backward : courses_.of(square[0], level);
  std::size_t axis = 0;
  for (; axis < kAxes; ++axis) {
    if (square[1] == 0 && (forward.headings >> (axis + kAxes) & 1U) != 0) {
      square = {0, square[0]};
      break;
    }
    if ((forward.headings >> axis & backward.headings >> (axis + kAxes) & 1U) != 0 &&
        forward.passes(backward, axis))
      break;
  }
  safe_point(kStageNeed, 0);
  if (axis == kAxes) return std::nullopt;
  // In sixteenths of the side, the middle half starts at 4 and a step is half a heading.
  const auto moved = [&](Id layer, Cell heading) {
    return window(layer, 8, static_cast<unsigned>(4 - heading.x / 2),
                  static_cast<unsigned>(4 - heading.y / 2));
  };
  return Layers{moved(square[0], kHeadings[axis]), moved(square[1], kHeadings[axis + kAxes])};
}

/// The part of a square at (x, y). All three measures are in sixteenths of its side.
Solver::Id StreamSolver::window(Id square, unsigned side, unsigned x, unsigned y) {
  if (square == 0) return 0;
  if ((x | y) % side != 0) {
    const unsigned half = side / 2;
    return store().intern(Quadrants{window(square, half, x, y), window(square, half, x + half, y),
                                    window(square, half, x, y + half),
                                    window(square, half, x + half, y + half)});
  }
  for (unsigned half = 8; half >= side; half /= 2)
    square = store().children(square)[(y / half & 1U) * 2 + (x / half & 1U)];
  return square;
}

}  // namespace life
