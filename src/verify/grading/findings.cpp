#include "verify/grading/findings.hpp"

#include <algorithm>
#include <bit>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"
#include "verify/mistakes.hpp"

namespace life {
namespace {

bool is_square(const Topology& board) { return board.size().width == board.size().height; }

std::optional<bool> Marks::*area_of(const Mistake& mistake) {
  if (has_word("wrong-rule counts-itself in-place missing-neighbour no-change", mistake.code))
    return &Marks::rule;
  if (has_word("swapped-sides transposed", mistake.code)) return &Marks::shapes;
  return has_word("off-by-one stale-buffer", mistake.code) ? &Marks::generations : &Marks::edges;
}

}  // namespace

bool ignores_cells(const Grade& grade) {
  return grade.rule && (grade.rule->table().none() || grade.rule->table().all());
}

double Marks::score() const noexcept {
  const std::array areas{runs, rule, edges, shapes, generations};
  const auto right = static_cast<double>(std::ranges::count(areas, true));
  return right == 0 ? 0 : right / (right + static_cast<double>(std::ranges::count(areas, false)));
}

void Findings::add_right(const Topology& board, std::int64_t generations) {
  ++(is_square(board) ? square_ : oblong_).right;
  if (generations > 1) ++longer_.right;
}

void Findings::add_wrong(const Topology& board, std::int64_t generation, const Pattern& cells) {
  ++(generation > 1 ? longer_ : is_square(board) ? square_ : oblong_).failed;
  if (generation > 1) return;
  const auto [width, height] = board.size();
  is_wrong_inside_ = is_wrong_inside_ || cells.empty() || !board.is_finite() ||
                     !cells.cropped({1, 1, width - 2, height - 2}).empty();
  for (const Cell& cell :
       is_wrong_inside_ ? Cells() : list_cells(cells.cropped(box_of(board.size()))))
    edge_cells_.insert(sides_of(cell, board.size()));
}

void Findings::add_broken(const Topology& board) {
  ++(is_square(board) ? broken_squares_ : oblong_.failed);
}

std::string Findings::describe() const {
  if (square_.failed + broken_squares_ == 0 && oblong_.failed > 0 && square_.right > 0)
    return "right on square boards; wrong only where the width and the height differ";
  if (square_.failed + oblong_.failed == 0)
    return longer_.failed > 0 && square_.right > 0
               ? "right for one generation; wrong only in longer runs"
               : "";
  if (!errs_only_at_edges())
    return is_wrong_inside_ ? "wrong in the interior too, so the edges are not the only cause" : "";
  unsigned fewest = FaultyProgram::kAllSides;
  for (unsigned sides = 1; sides < FaultyProgram::kAllSides; ++sides) {
    if (std::popcount(sides) < std::popcount(fewest) &&
        std::ranges::all_of(edge_cells_, [&](unsigned own) { return (own & sides) != 0; }))
      fewest = sides;
  }
  if (std::ranges::all_of(edge_cells_, [](unsigned own) { return std::popcount(own) > 1; }))
    return "right in the interior; wrong only in the corners";
  return formatted("right in the interior; wrong only in the {}",
                   fewest == FaultyProgram::kAllSides ? "outermost cells"
                                                      : join(side_names(fewest), " and the "));
}

Marks Findings::marks(const Grade& grade) const {
  const std::vector<Mistake>& mistakes = grade.mistakes;
  const auto if_tested = [](const Tally& tally) {
    return tally.right + tally.failed > 0 ? std::optional(true) : std::nullopt;
  };
  Marks marks{broken_squares_ == 0, true, true, if_tested(oblong_), if_tested(longer_)};
  // Nothing can be said for a program that gives no answers, or has no rule that we can tell.
  const Marks none{marks.runs, false, false, false, false};
  const int answers = square_.right + square_.failed + oblong_.right + longer_.failed +
                      (is_wrong_inside_ || errs_only_at_edges() ? 1 : 0);
  if (answers == 0) return {false, false, false, false, false};
  for (const Mistake& mistake : mistakes) {
    if (mistake.code == "no-change" || ignores_cells(grade)) return none;
    marks.*area_of(mistake) = false;
  }
  if (!mistakes.empty()) return marks;
  if (square_.failed > 0 || (square_.right == 0 && oblong_.failed > 0)) {
    if (!errs_only_at_edges()) return none;
    marks.edges = false;
  } else if (oblong_.failed > 0) {
    marks.shapes = false;
  } else if (longer_.failed > 0) {
    marks.generations = false;
  }
  return marks;
}

}  // namespace life
