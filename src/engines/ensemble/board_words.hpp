#pragma once

#include <vector>

#include "base/pages.hpp"
#include "kernels/stepper.hpp"
#include "life/topology.hpp"
#include "pattern/boards.hpp"

namespace life {

/// As many boards as a word has bits: a word for each cell, inside a ring of ghosts. Each ghost is
/// a copy of the cell beyond that edge, so no bit is ever shifted, and a twist is only an index.
/// Rows creep up through spare rows, as a `Slab`'s do.
class BoardWords {
 public:
  /// For each bit, which of some `Boards` it holds.
  using Places = std::span<const std::size_t>;

  BoardWords(const Topology& topology, const Stepper& stepper);
  [[nodiscard]] static std::size_t bytes_for(Size size) noexcept;

  /// Puts boards in the chosen bits, and rubbish in the others.
  void load(const Boards& from, Places places, const BoardSet& chosen);
  void unload(Boards& to, Places places, const BoardSet& chosen) const;
  void copy_from(const BoardWords& other, const BoardSet& chosen) noexcept;
  [[nodiscard]] BoardSet equal_to(const BoardWords& other) const noexcept;

  /// One generation. `rules` has a row of `term_bits` for each board, or is null.
  void step(const BoardWords* rules) noexcept;

 private:
  /// `y` and `x` count from the top-left ghost.
  [[nodiscard]] std::uint64_t* word(std::size_t y, std::size_t x = 0) const noexcept {
    return pages_.as<std::uint64_t>() + ((top_ + y) * (width_ + 2) + x) * stepper_.lanes();
  }
  void fill_ghosts() const noexcept;

  const Stepper& stepper_;
  const EnsembleKernels& kernels_;
  std::size_t width_;
  std::size_t height_;
  bool wraps_;
  std::vector<GhostCell> ghosts_;
  std::size_t top_;  // the spare rows that are left
  Pages pages_;
};

/// Calls `visit(bit)` for each board of a set.
template <class Visit>
void for_each_bit(const BoardSet& boards, Visit visit) {
  for (std::size_t lane = 0; lane < boards.lanes.size(); ++lane) {
    for (std::uint64_t bits = boards.lanes[lane]; bits != 0; bits &= bits - 1)
      visit(64 * lane + static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

}  // namespace life
