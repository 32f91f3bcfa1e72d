#pragma once

#include <optional>

#include "engines/hashlife/courses.hpp"
#include "engines/hashlife/node_list.hpp"
#include "engines/hashlife/solver.hpp"

namespace life {

/// Goucher's StreamLife: HashLife for streams of ships that pass each other.
///
/// To HashLife, two opposed streams are new at every relative position. Here ships that head west
/// or due north go into a second layer. Where both layers only travel, in lanes that cannot touch,
/// each is simply moved. Everywhere else the recursion is HashLife's, on pairs of squares. How
/// cells are shared between the layers changes only the speed.
class StreamSolver final : public Solver {
 public:
  StreamSolver(NodeStore& store, const Stepper& stepper);

 private:
  /// For each layer, some squares in reading order.
  template <std::size_t Count>
  using Grids = std::array<std::array<Id, Count>, 2>;

  Layers solve(Layers square, unsigned level, unsigned step) override;
  void list_roots(std::vector<Id>& roots) const override;
  void after_collection() override { courses_.forget(); }

  // A pair of layers is held as one number: the first square if the second is empty, or a note.
  [[nodiscard]] bool is_short(unsigned level) const noexcept { return step_ + 2 < level; }
  [[nodiscard]] Layers unpack(Id pair) const noexcept;
  Id pack(Layers square) noexcept;

  /// The result of each pair of squares. They stay safe from collections until the caller's end.
  template <std::size_t Count>
  Grids<Count> results_of(const Grids<Count>& squares, unsigned level);
  Id find_result(Id question, unsigned level);
  Layers step_in_parts(Layers square, unsigned level);
  Grids<9> middles_of_ninths(Layers square, unsigned level);
  Layers step_lowest(Layers square);
  std::optional<Layers> glide(Layers square, unsigned level);
  Id window(Id square, unsigned side, unsigned x, unsigned y);

  Stepper stepper_;
  Courses courses_;
  unsigned step_ = 0;
  std::vector<Id> held_;  // a stack of all that the recursion has in hand
  std::array<NodeList::Lookup, 18> room_{};
  NodeList list_{room_.data()};
};

}  // namespace life
