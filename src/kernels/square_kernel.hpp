#pragma once

#include "kernels/circuits.hpp"

// A 32x32 square in four vectors: the unit of work of both the sparse engine and HashLife.
namespace life {
namespace {

/// Lane l of vector j is row 4l + j, and bit x of a lane is column x:
///
///     lane       0   1   2   3   4   5   6   7
///     vector 0   0   4   8  12  16  20  24  28
///     vector 1   1   5   9  13  17  21  25  29
///     vector 2   2   6  10  14  18  22  26  30
///     vector 3   3   7  11  15  19  23  27  31
///
/// So the rows above and below a vector are simply the vectors before and after it. Only the first
/// and the last need a shuffle: above vector 0 is vector 3, taken from the lane before.
///
/// A wide word holds two of those vectors.
using Square = std::array<Ints, 16 / kLanes>;

inline constexpr bool kIsWide = kLanes == 8;

/// `source(i)` counts through the lanes of `a`, and then those of `b`.
template <class Source>
LIFE_INLINE Ints mix_lanes(Ints a, Ints b, Source /*source*/) noexcept {
  return [&]<std::size_t... I>(std::index_sequence<I...>) LIFE_INLINE_LAMBDA {
    return __builtin_shufflevector(a, b, Source{}(I)...);
  }
  (std::make_index_sequence<2 * kLanes>{});
}

/// Wide words are stepped as vectors 0 and 2, and 1 and 3. This goes there, and back again.
LIFE_INLINE Square paired(const Square& square) noexcept {
#if LIFE_LANES == 8
  return {mix_lanes(square[0], square[1], [](std::size_t i) { return i / 8 * 16 + i % 8; }),
          mix_lanes(square[0], square[1], [](std::size_t i) { return i / 8 * 16 + i % 8 + 8; })};
#else
  return {square[0], square[1], square[2], square[3]};  // a whole copy would go through memory
#endif
}

// From the last word of a square, the rows above the first; and from the first, those below the
// last.
LIFE_INLINE Word from_lane_before(Word word) noexcept {
  return as<Word>(shuffle(
      as<Ints>(word), [](std::size_t i) { return i < 8 ? 2 * kLanes - 8 + (i + 7) % 8 : i - 8; }));
}

LIFE_INLINE Word from_lane_after(Word word) noexcept {
  return as<Word>(shuffle(as<Ints>(word),
                          [](std::size_t i) { return i + 8 < 2 * kLanes ? i + 8 : (i + 1) % 8; }));
}

template <Word (&Move)(Word) noexcept>
LIFE_INLINE LineSum move_line(const LineSum& line) noexcept {
  return {Move(line.low), Move(line.high), line.middle};  // an outer line's middle is never read
}

template <Word (&Move)(Word) noexcept>
LIFE_INLINE TableCircuit::Line move_line(const TableCircuit::Line& line) noexcept {
  return {Move(line[0]), Move(line[1]), Move(line[2]), Move(line[3])};
}

/// A generation turns one more of the outer rings of a `paired` square to rubbish.
template <class Circuit>
LIFE_INLINE Square stepped(const Circuit& circuit, const Square& square) noexcept {
  const auto line = [](Ints rows) LIFE_INLINE_LAMBDA {
    return Circuit::line(as<Word>(rows + rows), as<Word>(rows), as<Word>(rows >> 1));
  };
  const auto first = line(square.front());
  const auto last = line(square.back());
  const auto above = move_line<from_lane_before>(last);
  const auto below = move_line<from_lane_after>(first);
#if LIFE_LANES == 8
  const WordPair both = circuit.next(above, first, last, below);
  return {as<Ints>(both.first), as<Ints>(both.second)};
#else
  const auto second = line(square[1]);
  const auto third = line(square[2]);
  const WordPair upper = circuit.next(above, first, second, third);
  const WordPair lower = circuit.next(second, third, last, below);
  return {as<Ints>(upper.first), as<Ints>(upper.second), as<Ints>(lower.first),
          as<Ints>(lower.second)};
#endif
}

/// A generation is a long chain of dependent operations, so the squares take turns.
template <class Circuit>
LIFE_INLINE void advance_squares(const Circuit& circuit, Square* squares, std::size_t count,
                                 unsigned generations) noexcept {
  for (unsigned generation = 0; generation < generations; ++generation) {
    for (Square* square = squares; square != squares + count; ++square)
      *square = stepped(circuit, *square);
  }
}

/// Lays two leaves side by side, so that each pair of 16-bit rows becomes one 32-bit row:
///
///     a leaf      0 4 8 12   1 5 9 13   2 6 10 14   3 7 11 15
///     result 0    0 4 8 12   2 6 10 14
///     result 1    1 5 9 13   3 7 11 15
///
/// Each half of a result is then the upper or the lower half of one vector of a `Square`.
LIFE_INLINE std::array<Rows32, 2> side_by_side(const Leaf& west, const Leaf& east) noexcept {
  const auto w = load<Rows16>(&west);
  const auto e = load<Rows16>(&east);
  return {as<Rows32>(__builtin_shufflevector(w, e, 0, 16, 1, 17, 2, 18, 3, 19, 8, 24, 9, 25, 10, 26,
                                             11, 27)),
          as<Rows32>(__builtin_shufflevector(w, e, 4, 20, 5, 21, 6, 22, 7, 23, 12, 28, 13, 29, 14,
                                             30, 15, 31))};
}

/// It comes `paired`.
LIFE_INLINE Square square_of(const LeafBlock& block) noexcept {
  const auto north = side_by_side(*block[0], *block[1]);
  const auto south = side_by_side(*block[2], *block[3]);
#if LIFE_LANES == 8
  return {__builtin_shufflevector(north[0], south[0], 0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13,
                                  14, 15),
          __builtin_shufflevector(north[1], south[1], 0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13,
                                  14, 15)};
#else
  return {__builtin_shufflevector(north[0], south[0], 0, 1, 2, 3, 8, 9, 10, 11),
          __builtin_shufflevector(north[1], south[1], 0, 1, 2, 3, 8, 9, 10, 11),
          __builtin_shufflevector(north[0], south[0], 4, 5, 6, 7, 12, 13, 14, 15),
          __builtin_shufflevector(north[1], south[1], 4, 5, 6, 7, 12, 13, 14, 15)};
#endif
}

/// Rows and columns 8 to 23, which are lanes 2 to 5, and the middle 16 bits of each.
LIFE_INLINE Rows16 middle_of(const Square& square) noexcept {
  const auto vectors = as<std::array<Rows32, 4>>(square);
  const auto middle = [](Rows32 a, Rows32 b) LIFE_INLINE_LAMBDA {
    return as<Rows16>(
        as<Rows32>(__builtin_shufflevector(as<Rows64>(a), as<Rows64>(b), 1, 2, 5, 6)) >> 8);
  };
  return __builtin_shufflevector(middle(vectors[0], vectors[kIsWide ? 1 : 2]),
                                 middle(vectors[kIsWide ? 2 : 1], vectors[3]), 0, 2, 4, 6, 16, 18,
                                 20, 22, 8, 10, 12, 14, 24, 26, 28, 30);
}

template <class Circuit>
void step_leaves(const RuleProgram& program, const LeafJob& job) noexcept {
  constexpr std::size_t kTurns = 2 * kLanes;
  const Circuit circuit(program, Lines::rows);
  std::array<Square, kTurns> squares;
  for (std::size_t first = 0; first < job.count; first += kTurns) {
    const std::size_t count = job.count - first < kTurns ? job.count - first : kTurns;
    for (std::size_t i = 0; i < count; ++i) squares[i] = square_of(job.blocks[first + i]);
    advance_squares(circuit, &squares[0], count, job.generations);
    for (std::size_t i = 0; i < count; ++i) store(&job.middles[first + i], middle_of(squares[i]));
  }
}

}  // namespace
}  // namespace life
