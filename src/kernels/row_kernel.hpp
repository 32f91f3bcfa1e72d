#pragma once

#include "kernels/circuits.hpp"

// The dense engine's kernel. West and east are the neighbouring vectors, so it walks three rows
// side by side and never shifts, except for the two ghosts at the ends of each row.
namespace life {
namespace {

template <class Circuit>
void step_rows(const RuleProgram& program, const RowJob& job) noexcept {
  const Circuit circuit(program, Lines::columns);
  const std::size_t columns = job.columns;
  const std::size_t stride = columns + 2;
  const std::size_t last_vector = job.last_vector;
  const Word last_bit = Word{} + job.last_bit;
  const Word joined = Word{} + (job.wraps ? 1U : 0U);
  const Word beyond = (Word{} + 1) << last_bit;
  const auto column_at = [stride](const Lanes* top) __attribute__((always_inline)) {
    return Circuit::line(load(top), load(top + stride), load(top + 2 * stride));
  };

  Lanes* const end = job.first + job.count * stride;
  for (Lanes* row = job.first; row != end; row += stride) {
    auto before = column_at(row);
    auto a = column_at(row + 1);
    // With an odd count, the last pair spills into the east ghost, which is rewritten below.
#pragma GCC unroll 2
    for (Lanes* at = row + 1; at <= row + columns; at += 2) {
      const auto b = column_at(at + 1);
      const auto after = column_at(at + 2);
      const WordPair cells = circuit.next(before, a, b, after);
      store(at, cells.first);
      store(at + 1, cells.second);
      before = b;
      a = after;
    }

    const Word first = load(row + 1);
    store(row, load(row + columns) << 1 | (load(row + 1 + last_vector) >> last_bit & joined));
    store(row + columns + 1, first >> 1);
    Lanes* const east_of_last = row + 2 + last_vector;
    store(east_of_last, (load(east_of_last) & ~beyond) | (first & joined) << last_bit);
  }
}

}  // namespace
}  // namespace life
