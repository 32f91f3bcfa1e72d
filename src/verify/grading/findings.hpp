#pragma once

#include <set>

#include "life/grade.hpp"

namespace life {

/// Whether the program's answers are all empty, or all full, whatever it is given.
[[nodiscard]] bool ignores_cells(const Grade& grade);

/// Where and when a program goes wrong, for when no list of mistakes explains it, and for its
/// marks.
class Findings {
 public:
  void add_right(const Topology& board, std::int64_t generations);
  /// `cells` are those that are wrong in that generation, the first to be so as far as is known.
  void add_wrong(const Topology& board, std::int64_t generation, const Pattern& cells);
  void add_broken(const Topology& board);

  /// Such as `right in the interior; wrong only in the last column`. Empty if nothing is known.
  [[nodiscard]] std::string describe() const;
  /// Each mistake costs its own area. With none, an area is wrong if the first failures lie in it.
  [[nodiscard]] Marks marks(const Grade& grade) const;

 private:
  struct Tally {
    int right = 0;
    int failed = 0;
  };

  [[nodiscard]] bool errs_only_at_edges() const {
    return !is_wrong_inside_ && !edge_cells_.empty();
  }

  Tally square_;  // on these two, for one generation or with no answer
  Tally oblong_;
  Tally longer_;
  int broken_squares_ = 0;
  bool is_wrong_inside_ = false;
  std::set<unsigned> edge_cells_;  // the sides that each wrong one lies on
};

}  // namespace life
