#pragma once

#include "kernels/circuits.hpp"

// The dense engine's kernel. West and east are the neighbouring vectors, so it walks three rows
// side by side and never shifts, except for the two ghosts at the ends of each row.
// docs/architecture.md draws the layout.
namespace life {
namespace {

LIFE_INLINE void store_pair(Word* to, const WordPair& cells) noexcept {
  store(to, cells.first);
  store(to + 1, cells.second);
}

/// Rewrites the ghosts. In a loop of its own, it need not wait for the last cells of each row.
LIFE_INLINE void join_ends(const RowJob& job, std::size_t stride) noexcept {
  const std::size_t columns = job.columns;
  const std::size_t last_vector = job.last_vector;
  const Word last_bit = Word{} + job.last_bit;
  const Word joined = Word{} + (job.wraps ? 1U : 0U);
  const Word beyond = (Word{} + 1) << last_bit;
  auto* const top = static_cast<Word*>(job.first);
  Word* const end = top + job.count * stride;
  if (last_vector + 1 == columns && job.last_bit == 63) {  // the cells fill the words
    for (Word* row = top; row != end; row += stride) {
      const Word first = load(row + 1);
      const Word last = load(row + columns);
      store(row, last << 1 | (last >> 63 & joined));
      store(row + columns + 1, first >> 1 | (first & joined) << 63);
    }
    return;
  }
  for (Word* row = top; row != end; row += stride) {
    const Word first = load(row + 1);
    store(row, load(row + columns) << 1 | (load(row + 1 + last_vector) >> last_bit & joined));
    store(row + columns + 1, first >> 1);
    Word* const east_of_last = row + 2 + last_vector;
    store(east_of_last, (load(east_of_last) & ~beyond) | (first & joined) << last_bit);
  }
}

/// Generations. The circuit has written into `next` as if no cell were dying. Now the dying are
/// kept from being born, and they and those that have just died grow older by a ripple of carries.
/// `Planes` is 0 if it is known only at run time.
template <unsigned Planes>
LIFE_INLINE void age_row(const RowJob& job, Word* next, const Word* old) noexcept {
  const std::size_t columns = job.columns;
  const unsigned planes = Planes == 0 ? job.age_planes : Planes;
  const unsigned oldest = job.oldest;
  const Word* const end = old + 1 + columns;
  for (++old, ++next; old != end; ++old, ++next) {
    const auto age = [&](unsigned plane) LIFE_INLINE_LAMBDA { return (plane + 1) * columns + 1; };
    std::array<Word, Planes == 0 ? 8 : Planes> bits;
    Word dying{};
    Word is_young{};
#pragma GCC unroll 2
    for (unsigned plane = 0; plane < planes; ++plane) {
      bits[plane] = load(old + age(plane));
      dying |= bits[plane];
      is_young |= ~bits[plane] & (Word{} - (oldest >> plane & 1U));
    }
    const Word lives = load(next) & ~dying;
    Word carry = dying | (load(old) & ~lives);
    store(next, lives);
#pragma GCC unroll 2
    for (unsigned plane = 0; plane < planes; ++plane) {
      store(next + age(plane), (bits[plane] ^ carry) & is_young);
      carry &= bits[plane];
    }
  }
}

template <class Circuit, bool Ages>
void step_rows(const RuleProgram& program, const RowJob& job) noexcept {
  const Circuit circuit(program, Lines::columns);
  const std::size_t columns = job.columns;
  const std::size_t stride = columns + 2 + (Ages ? job.age_planes * columns : 0);
  const auto column_at = [stride](const Word* top) LIFE_INLINE_LAMBDA {
    return Circuit::line(load(top), load(top + stride), load(top + 2 * stride));
  };

  auto* const first = static_cast<Word*>(job.first);
  Word* const end = first + job.count * stride;
  for (Word* row = first; row != end; row += stride) {
    auto before = column_at(row);
    auto a = column_at(row + 1);
    // With an odd count, the last pair spills into the east ghost, which is rewritten later.
    // Two pairs a turn hand their lines back and forth, so that none is copied.
    Word* at = row + 1;
    for (; at + 2 <= row + columns; at += 4) {
      const auto b = column_at(at + 1);
      const auto c = column_at(at + 2);
      store_pair(at, circuit.next(before, a, b, c));
      before = column_at(at + 3);
      a = column_at(at + 4);
      store_pair(at + 2, circuit.next(b, c, before, a));
    }
    if (at <= row + columns)
      store_pair(at, circuit.next(before, a, column_at(at + 1), column_at(at + 2)));
    if constexpr (Ages) {
      if (job.age_planes == 1) age_row<1>(job, row, row + stride);
      if (job.age_planes == 2) age_row<2>(job, row, row + stride);
      if (job.age_planes > 2) age_row<0>(job, row, row + stride);
    }
  }
  if (job.fills_ghosts) join_ends(job, stride);
}

}  // namespace
}  // namespace life
