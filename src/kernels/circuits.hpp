#pragma once

#include <array>

#include "kernels/word.hpp"

// Rules as logic on whole words: each bit is another cell.
//
// A neighbourhood is three parallel lines of three cells. `line` sums one up, and each sum is then
// used by three cells. `next` takes four lines and gives the middle cells of the inner two, which
// share the work on their common pair. Lines may be rows or columns.
namespace life {
namespace {

enum class Lines { rows, columns };

struct WordPair {
  Word first;
  Word second;
};

/// The count of a line's three cells in two bits, and its middle cell.
struct LineSum {
  Word low;
  Word high;
  Word middle;
};

// Formulas for `gate`. Without AVX-512, the compiler shares the a ^ c that three of them have.
#define LIFE_FORMULA(formula) [](auto a, auto b, auto c) LIFE_INLINE_LAMBDA { return formula; }
inline constexpr auto kParity = LIFE_FORMULA(a ^ c ^ b);
inline constexpr auto kMajority = LIFE_FORMULA((a & c) | ((a ^ c) & b));
inline constexpr auto kMixed = LIFE_FORMULA((a ^ c) | (a ^ b));
inline constexpr auto kAndXor = LIFE_FORMULA((a & b) ^ c);
inline constexpr auto kXorOr = LIFE_FORMULA((a ^ b) | c);
inline constexpr auto kChoose = LIFE_FORMULA(((b ^ c) & a) ^ c);
inline constexpr auto kAndButNot = LIFE_FORMULA(a & (b & ~c));

LIFE_INLINE LineSum sum_line(Word a, Word b, Word c) noexcept {
  return {gate(kParity, a, b, c), gate(kMajority, a, b, c), b};
}

/// B3/S23 in 17 operations a word: 5 for the line, 3 for half of a pair and 9 for the rest.
/// With three-input gates it is 2 + 2 + 5.
struct LifeCircuit {
  using Line = LineSum;

  LifeCircuit(const RuleProgram& /*program*/, Lines /*lines*/) noexcept {}

  LIFE_INLINE static Line line(Word a, Word b, Word c) noexcept { return sum_line(a, b, c); }

  LIFE_INLINE static WordPair next(const Line& before, const Line& a, const Line& b,
                                   const Line& after) noexcept {
    // The pair's count is `ones` plus twice the number set among a.high, b.high and `carry`.
    const Word ones = a.low ^ b.low;
    const Word carry = a.low & b.low;
    const Word odd = gate(kParity, a.high, carry, b.high);
    const Word mixed = gate(kMixed, a.high, carry, b.high);
    // A cell lives if all nine add up to 3, or to 4 with itself. Rounded up, half the sum is 2.
    const auto lives = [&](const Line& outer, Word cell) LIFE_INLINE_LAMBDA {
      const Word rounding = ones | outer.low;
      const Word half_is_odd = gate(kParity, odd, rounding, outer.high);
      return gate(kAndButNot, gate(kXorOr, ones, outer.low, cell),
                  gate(kAndXor, rounding, outer.high, mixed), half_is_odd);
    };
    return {lives(before, a.middle), lives(after, b.middle)};
  }
};

/// Any table at all, at a cost that does not depend on the rule: cells are spread out to a byte
/// each, and looked up a word at a time.
class TableCircuit {
 public:
  /// The two nibbles of each byte of entry p are the three-bit numbers that the line has at bits p
  /// and p + 4 of that byte.
  using Line = std::array<Word, 4>;

  TableCircuit(const RuleProgram& program, Lines lines) noexcept
      : tables_(lines == Lines::rows ? program.by_rows : program.by_columns) {}

  LIFE_INLINE static Line line(Word a, Word b, Word c) noexcept {
    constexpr std::uint64_t kEven = 0x5555555555555555U;
    constexpr std::uint64_t kPairs = 0x3333333333333333U;
    constexpr std::uint64_t kThird = 0x4444444444444444U;

    const Word even = (b & kEven) << 1 | (c & kEven);
    const Word odd = (b & ~kEven) | (c >> 1 & kEven);
    return {(a << 2 & kThird) | (even & kPairs), (a << 1 & kThird) | (odd & kPairs),
            (a & kThird) | (even >> 2 & kPairs), (a >> 1 & kThird) | (odd >> 2 & kPairs)};
  }

  [[nodiscard]] LIFE_INLINE WordPair next(const Line& before, const Line& a, const Line& b,
                                          const Line& after) const noexcept {
    constexpr std::uint64_t kNumber = 0x0707070707070707U;
    Bytes first{};
    Bytes second{};
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < 8; ++bit) {
      const auto number = [bit](const Line& line)
                              LIFE_INLINE_LAMBDA { return line[bit % 4] >> (bit / 4 * 4); };
      const auto pair = as<Bytes>((number(a) & kNumber) << 3 | (number(b) & kNumber));
      first = shift_in(first, look_up(tables_.before, pair), as<Bytes>(number(before)));
      second = shift_in(second, look_up(tables_.after, pair), as<Bytes>(number(after)));
    }
    return {as<Word>(first), as<Word>(second)};
  }

 private:
  const LineTables& tables_;
};

}  // namespace
}  // namespace life
