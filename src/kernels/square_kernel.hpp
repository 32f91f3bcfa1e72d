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
using Square = std::array<Rows32, 4>;

LIFE_INLINE Word from_lane_before(Word word) noexcept {
  return as<Word>(shuffle(as<Ints>(word), [](std::size_t i) { return i / 8 * 8 + (i + 7) % 8; }));
}

LIFE_INLINE Word from_lane_after(Word word) noexcept {
  return as<Word>(shuffle(as<Ints>(word), [](std::size_t i) { return i / 8 * 8 + (i + 1) % 8; }));
}

template <Word (&Move)(Word) noexcept>
LIFE_INLINE LineSum move_line(const LineSum& line) noexcept {
  return {Move(line.low), Move(line.high), line.middle};  // an outer line's middle is never read
}

template <Word (&Move)(Word) noexcept>
LIFE_INLINE TableCircuit::Line move_line(const TableCircuit::Line& line) noexcept {
  return {Move(line[0]), Move(line[1]), Move(line[2]), Move(line[3])};
}

/// Squares that advance together. A wide word holds the same vector of two of them.
template <std::size_t Capacity>
class SquareBatch {
 public:
  [[nodiscard]] LIFE_INLINE Square get(std::size_t index) const noexcept {
    const Group& group = groups_[index / kEach];
    const std::size_t place = index % kEach;
    return {group[0][place], group[1][place], group[2][place], group[3][place]};
  }

  LIFE_INLINE void set(std::size_t index, const Square& square) noexcept {
#pragma GCC unroll 4
    for (std::size_t j = 0; j < 4; ++j) groups_[index / kEach][j][index % kEach] = square[j];
  }

  /// Each generation turns one more of a square's outer rings to rubbish. It is a long chain of
  /// dependent operations, so the squares take turns.
  template <class Circuit>
  LIFE_INLINE void advance(const Circuit& circuit, std::size_t count,
                           unsigned generations) noexcept {
    for (; count % kEach != 0; ++count) set(count, {});
    Group* const first = &groups_[0];
    for (unsigned generation = 0; generation < generations; ++generation) {
      for (Group* group = first; group != first + count / kEach; ++group) step(circuit, *group);
    }
  }

 private:
  static constexpr std::size_t kEach = kLanes / 4;
  static_assert(Capacity % kEach == 0);
  using Group = std::array<std::array<Rows32, kEach>, 4>;

  template <class Circuit>
  LIFE_INLINE static void step(const Circuit& circuit, Group& group) noexcept {
    const auto line = [&](std::size_t j) LIFE_INLINE_LAMBDA {
      const auto rows = load<Ints>(&group[j]);
      return Circuit::line(as<Word>(rows + rows), as<Word>(rows), as<Word>(rows >> 1));
    };
    const auto first = line(0);
    const auto last = line(3);
    const auto second = line(1);
    const auto third = line(2);
    const WordPair upper = circuit.next(move_line<from_lane_before>(last), first, second, third);
    const WordPair lower = circuit.next(second, third, last, move_line<from_lane_after>(first));
    store(&group[0], upper.first);
    store(&group[1], upper.second);
    store(&group[2], lower.first);
    store(&group[3], lower.second);
  }

  alignas(sizeof(Word)) std::array<Group, Capacity / kEach> groups_;
};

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

LIFE_INLINE Square square_of(const LeafBlock& block) noexcept {
  const auto north = side_by_side(*block[0], *block[1]);
  const auto south = side_by_side(*block[2], *block[3]);
  return {__builtin_shufflevector(north[0], south[0], 0, 1, 2, 3, 8, 9, 10, 11),
          __builtin_shufflevector(north[1], south[1], 0, 1, 2, 3, 8, 9, 10, 11),
          __builtin_shufflevector(north[0], south[0], 4, 5, 6, 7, 12, 13, 14, 15),
          __builtin_shufflevector(north[1], south[1], 4, 5, 6, 7, 12, 13, 14, 15)};
}

/// Rows and columns 8 to 23, which are lanes 2 to 5, and the middle 16 bits of each.
LIFE_INLINE Rows16 middle_of(const Square& square) noexcept {
  const auto middle = [](Rows32 a, Rows32 b) LIFE_INLINE_LAMBDA {
    return as<Rows16>(
        as<Rows32>(__builtin_shufflevector(as<Rows64>(a), as<Rows64>(b), 1, 2, 5, 6)) >> 8);
  };
  return __builtin_shufflevector(middle(square[0], square[2]), middle(square[1], square[3]), 0, 2,
                                 4, 6, 16, 18, 20, 22, 8, 10, 12, 14, 24, 26, 28, 30);
}

template <class Circuit>
void step_leaves(const RuleProgram& program, const LeafJob& job) noexcept {
  constexpr std::size_t kTurns = 2 * kLanes;
  const Circuit circuit(program, Lines::rows);
  SquareBatch<kTurns> squares;
  for (std::size_t first = 0; first < job.count; first += kTurns) {
    const std::size_t count = job.count - first < kTurns ? job.count - first : kTurns;
    for (std::size_t i = 0; i < count; ++i) squares.set(i, square_of(job.blocks[first + i]));
    squares.advance(circuit, count, job.generations);
    for (std::size_t i = 0; i < count; ++i)
      store(&job.middles[first + i], middle_of(squares.get(i)));
  }
}

}  // namespace
}  // namespace life
