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

/// Any B/S rule: counts the nine cells into four bits, then evaluates the rule as a polynomial in
/// them over GF(2), by Horner's method. Each coefficient is 0, 1, the cell or its opposite, and
/// choosing one of those by its address takes a load in place of two operations.
class TotalisticCircuit {
 public:
  using Line = LineSum;

  LIFE_INLINE TotalisticCircuit(const RuleProgram& program, Lines /*lines*/) noexcept {
#pragma GCC unroll 10
    for (std::size_t i = 0; i < terms_.size(); ++i) terms_[i] = &choices_[program.terms[i]];
  }

  LIFE_INLINE static Line line(Word a, Word b, Word c) noexcept { return sum_line(a, b, c); }

  [[nodiscard]] LIFE_INLINE WordPair next(const Line& before, const Line& a, const Line& b,
                                          const Line& after) const noexcept {
    const Word ones = a.low ^ b.low;
    const LineSum upper = sum_line(a.high, a.low & b.low, b.high);
    choices_[2] = {a.middle, b.middle};
    choices_[3] = {~a.middle, ~b.middle};
    const auto lives = [&](const Line& outer, Word WordPair::*own) LIFE_INLINE_LAMBDA {
      const LineSum twos = sum_line(upper.low, ones & outer.low, outer.high);
      const Word one = ones ^ outer.low;
      const auto linear = [&](std::size_t i) LIFE_INLINE_LAMBDA {
        return gate(kAndXor, one, terms_[i + 1]->*own, terms_[i]->*own);
      };
      const Word below_four = gate(kAndXor, twos.low, linear(2), linear(0));
      const Word from_four = gate(kAndXor, twos.low, linear(6), linear(4));
      const Word below_eight = gate(kAndXor, upper.high ^ twos.high, from_four, below_four);
      return gate(kAndXor, upper.high & twos.high, linear(8), below_eight);
    };
    return {lives(before, &WordPair::first), lives(after, &WordPair::second)};
  }

 private:
  mutable std::array<WordPair, 4> choices_{{{}, {~Word{}, ~Word{}}}};
  std::array<const WordPair*, 10> terms_{};
};

#if defined(__AVX2__)
/// Any B/S rule, as gates whose truth tables are parts of the rule. An instruction's table is a
/// constant, so there is one for each table. The jump to it always goes the same way, and so costs
/// less than the loads of `TotalisticCircuit`.
class GateCircuit {
 public:
  using Line = LineSum;

  GateCircuit(const RuleProgram& program, Lines /*lines*/) noexcept : tables_(program.gates) {}

  LIFE_INLINE static Line line(Word a, Word b, Word c) noexcept { return sum_line(a, b, c); }

  [[nodiscard]] LIFE_INLINE WordPair next(const Line& before, const Line& a, const Line& b,
                                          const Line& after) const noexcept {
    const Word ones = a.low ^ b.low;
    const LineSum upper = sum_line(a.high, a.low & b.low, b.high);
    const LineSum first = sum_line(upper.low, ones & before.low, before.high);
    const LineSum second = sum_line(upper.low, ones & after.low, after.high);
    const WordPair one{ones ^ before.low, ones ^ after.low};
    const auto by_table = [&](std::uint8_t table) LIFE_INLINE_LAMBDA -> WordPair {
#define LIFE_CASE(n) case (n): return {by_truth_table<(n)>(a.middle, first.low, one.first), by_truth_table<(n)>(b.middle, second.low, one.second)};
#define LIFE_4_CASES(n) LIFE_CASE(n) LIFE_CASE((n) + 1) LIFE_CASE((n) + 2) LIFE_CASE((n) + 3)
#define LIFE_16_CASES(n) LIFE_4_CASES(n) LIFE_4_CASES((n) + 4) LIFE_4_CASES((n) + 8) LIFE_4_CASES((n) + 12)
#define LIFE_64_CASES(n) LIFE_16_CASES(n) LIFE_16_CASES((n) + 16) LIFE_16_CASES((n) + 32) LIFE_16_CASES((n) + 48)
      switch (table) {
        LIFE_64_CASES(0) LIFE_64_CASES(64) LIFE_64_CASES(128) LIFE_64_CASES(192)
        default: __builtin_unreachable();
      }
    };
    const WordPair low = by_table(tables_[0]);
    const WordPair high = by_table(tables_[1]);
    WordPair lives{gate(kChoose, upper.high ^ first.high, high.first, low.first), gate(kChoose, upper.high ^ second.high, high.second, low.second)};
    if (tables_[2] == 0) return lives;
    const Word eight = Word{} - (tables_[2] & 1U);
    const Word nine = Word{} - (tables_[2] >> 5U & 1U);
    const auto corrected = [&](Word so_far, Word cell, Word odd, Word four) LIFE_INLINE_LAMBDA {
      return gate(kAndXor, upper.high & four, gate(kChoose, cell, odd & nine, eight), so_far);
    };
    return {corrected(lives.first, a.middle, one.first, first.high), corrected(lives.second, b.middle, one.second, second.high)};
  }

 private:
  std::array<std::uint8_t, 3> tables_;
};
using CountingCircuit = GateCircuit;
#else
using CountingCircuit = TotalisticCircuit;
#endif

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
