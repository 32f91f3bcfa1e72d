#pragma once

#include "kernels/circuits.hpp"

// The circuits for B/S rules other than Life.
namespace life {
namespace {

/// Any B/S rule: counts the nine cells into four bits, then evaluates the rule as a polynomial in
/// them over GF(2), by Horner's method. Each coefficient is 0, 1, the cell or its opposite, and
/// `term(i, own)` gives it for one of the pair.
template <class Term>
LIFE_INLINE WordPair evaluate(const LineSum& before, const LineSum& a, const LineSum& b,
                              const LineSum& after, Term term) noexcept {
  const Word ones = a.low ^ b.low;
  const LineSum upper = sum_line(a.high, a.low & b.low, b.high);
  const auto lives = [&](const LineSum& outer, Word WordPair::*own) LIFE_INLINE_LAMBDA {
    const LineSum twos = sum_line(upper.low, ones & outer.low, outer.high);
    const Word one = ones ^ outer.low;
    const auto linear = [&](std::size_t i) LIFE_INLINE_LAMBDA {
      return gate(kAndXor, one, term(i + 1, own), term(i, own));
    };
    const Word below_four = gate(kAndXor, twos.low, linear(2), linear(0));
    const Word from_four = gate(kAndXor, twos.low, linear(6), linear(4));
    const Word below_eight = gate(kAndXor, upper.high ^ twos.high, from_four, below_four);
    return gate(kAndXor, upper.high & twos.high, linear(8), below_eight);
  };
  return {lives(before, &WordPair::first), lives(after, &WordPair::second)};
}

/// A B/S rule for each bit.
class MixedCircuit {
 public:
  using Line = LineSum;

  MixedCircuit(const RuleProgram& program, Lines /*lines*/) noexcept
      : terms_(static_cast<const Word*>(program.term_words)) {}

  LIFE_INLINE static Line line(Word a, Word b, Word c) noexcept { return sum_line(a, b, c); }

  [[nodiscard]] LIFE_INLINE WordPair next(const Line& before, const Line& a, const Line& b,
                                          const Line& after) const noexcept {
    const WordPair cells{a.middle, b.middle};
    return evaluate(
        before, a, b, after, [&](std::size_t i, Word WordPair::*own) LIFE_INLINE_LAMBDA {
          return gate(kAndXor, cells.*own, load(terms_ + 2 * i + 1), load(terms_ + 2 * i));
        });
  }

 private:
  const Word* terms_;
};

#if defined(__AVX2__)
/// One B/S rule, as gates whose truth tables are parts of the rule. An instruction's table is a
/// constant, so there is one for each table. The jump to it always goes the same way, and so costs
/// less than the loads of `PolynomialCircuit`.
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
// clang-format off
#define LIFE_CASE(n) case (n): return {by_truth_table<(n)>(a.middle, first.low, one.first), \
                                       by_truth_table<(n)>(b.middle, second.low, one.second)};
#define LIFE_4_CASES(n) LIFE_CASE(n) LIFE_CASE((n) + 1) LIFE_CASE((n) + 2) LIFE_CASE((n) + 3)
#define LIFE_16_CASES(n) LIFE_4_CASES(n) LIFE_4_CASES((n) + 4) LIFE_4_CASES((n) + 8) LIFE_4_CASES((n) + 12)
#define LIFE_64_CASES(n) LIFE_16_CASES(n) LIFE_16_CASES((n) + 16) LIFE_16_CASES((n) + 32) LIFE_16_CASES((n) + 48)
      switch (table) {
        LIFE_64_CASES(0) LIFE_64_CASES(64) LIFE_64_CASES(128) LIFE_64_CASES(192)
        default: __builtin_unreachable();
      }
      // clang-format on
    };
    const WordPair low = by_table(tables_[0]);
    const WordPair high = by_table(tables_[1]);
    WordPair lives{gate(kChoose, upper.high ^ first.high, high.first, low.first),
                   gate(kChoose, upper.high ^ second.high, high.second, low.second)};
    if (tables_[2] == 0) return lives;
    const Word eight = Word{} - (tables_[2] & 1U);
    const Word nine = Word{} - (tables_[2] >> 5U & 1U);
    const auto corrected = [&](Word so_far, Word cell, Word odd, Word four) LIFE_INLINE_LAMBDA {
      return gate(kAndXor, upper.high & four, gate(kChoose, cell, odd & nine, eight), so_far);
    };
    return {corrected(lives.first, a.middle, one.first, first.high),
            corrected(lives.second, b.middle, one.second, second.high)};
  }

 private:
  std::array<std::uint8_t, 3> tables_;
};
using TotalisticCircuit = GateCircuit;
#else
/// One B/S rule. Choosing a coefficient by its address takes a load in place of two operations.
class PolynomialCircuit {
 public:
  using Line = LineSum;

  LIFE_INLINE PolynomialCircuit(const RuleProgram& program, Lines /*lines*/) noexcept {
#pragma GCC unroll 10
    for (std::size_t i = 0; i < terms_.size(); ++i) terms_[i] = &choices_[program.terms[i]];
  }

  LIFE_INLINE static Line line(Word a, Word b, Word c) noexcept { return sum_line(a, b, c); }

  [[nodiscard]] LIFE_INLINE WordPair next(const Line& before, const Line& a, const Line& b,
                                          const Line& after) const noexcept {
    choices_[2] = {a.middle, b.middle};
    choices_[3] = {~a.middle, ~b.middle};
    return evaluate(before, a, b, after,
                    [this](std::size_t i, Word WordPair::*own)
                        LIFE_INLINE_LAMBDA { return terms_[i]->*own; });
  }

 private:
  mutable std::array<WordPair, 4> choices_{{{}, {~Word{}, ~Word{}}}};
  std::array<const WordPair*, 10> terms_{};
};

using TotalisticCircuit = PolynomialCircuit;
#endif

}  // namespace
}  // namespace life
