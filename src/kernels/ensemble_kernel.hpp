#pragma once

#include "kernels/row_kernel.hpp"
#include "kernels/totalistic_circuits.hpp"

// An ensemble has a word for each cell, and a board in each bit. Its rows lie as the dense engine's
// do, so `step_rows` advances them, and these do the rest.
namespace life {
namespace {

inline void fill_ghosts(void* words, const GhostCell* ghosts, std::size_t count,
                        bool wraps) noexcept {
  auto* const first = static_cast<Word*>(words);
  const Word joined = wraps ? ~Word{} : Word{};
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; ++i)
    store(first + ghosts[i].ghost, load(first + ghosts[i].cell) & joined);
}

/// Swaps the off-diagonal quarters of each square, from the whole down to squares of two bits.
template <unsigned Half = 32>
void transpose_bits(void* words) noexcept {
  const Word low = Word{} + ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
  auto* const rows = static_cast<Word*>(words);
#pragma GCC unroll 4
  for (unsigned pair = 0; pair < 32; ++pair) {
    Word* const upper = rows + (pair + pair / Half * Half);
    const Word a = load(upper);
    const Word b = load(upper + Half);
    store(upper, gate(kChoose, low, a, b << Half));
    store(upper + Half, gate(kChoose, low, a >> Half, b));
  }
  if constexpr (Half > 1) transpose_bits<Half / 2>(words);
}

inline void copy_boards(void* to, const void* from, std::size_t words,
                        const BoardSet& boards) noexcept {
  const Word chosen = load(&boards);
  auto* const target = static_cast<Word*>(to);
#pragma GCC unroll 4
  for (std::size_t i = 0; i < words; ++i)
    store(target + i,
          gate(kChoose, chosen, load(static_cast<const Word*>(from) + i), load(target + i)));
}

inline void find_equal(const void* a, const void* b, std::size_t words, BoardSet& equal) noexcept {
  Word differ{};
#pragma GCC unroll 4
  for (std::size_t i = 0; i < words; ++i)
    differ |= load(static_cast<const Word*>(a) + i) ^ load(static_cast<const Word*>(b) + i);
  store(&equal, ~differ);
}

inline constexpr EnsembleKernels kEnsembleKernels{step_rows<MixedCircuit, false>, fill_ghosts,
                                                  transpose_bits<>, copy_boards, find_equal};

}  // namespace
}  // namespace life
