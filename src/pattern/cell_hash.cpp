#include "pattern/cell_hash.hpp"

#include <array>

#include "base/numbers.hpp"
#include "base/stop.hpp"

namespace life::cell_hash {
namespace {

/// The hash of each value of each byte of a word, where each byte lies `step` times further on.
using ByteTables = std::array<std::array<std::uint64_t, 256>, 8>;

constexpr ByteTables make_tables(std::uint64_t step) {
  ByteTables tables{};
  for (unsigned byte = 0; byte < 8; ++byte) {
    std::uint64_t cell = power(step, byte);
    for (unsigned bit = 1; bit < 256; bit *= 2, cell = multiply(cell, kA)) {
      for (unsigned low = 0; low < bit; ++low) {
        tables[byte][bit + low] = reduce(tables[byte][low] + cell);
      }
    }
  }
  return tables;
}

constexpr ByteTables kAlongRow = make_tables(power(kA, 8));
constexpr ByteTables kDownSquare = make_tables(kB);
constexpr std::uint64_t kNextWord = power(kA, 64);
constexpr std::uint64_t kWordAfterNext = power(kA, 128);

std::uint64_t look_up(const ByteTables& tables, std::uint64_t bits) noexcept {
  std::uint64_t sum = 0;  // eight terms below 2^61 cannot overflow
#pragma GCC unroll 8
  for (const auto& table : tables) {
    sum += table[bits & 0xFFU];
    bits >>= 8U;
  }
  return reduce(sum);
}

/// Powers of one base, where each exponent is usually near the one before.
class PowerWalk {
 public:
  constexpr explicit PowerWalk(std::uint64_t base)
      : base_(base), inverse_(power(base, kPrime - 2)) {}

  std::uint64_t at(std::int64_t exponent) noexcept {
    const std::int64_t step = exponent - exponent_;
    value_ = multiply(value_, power(step < 0 ? inverse_ : base_,
                                    static_cast<std::uint64_t>(step < 0 ? -step : step)));
    exponent_ = exponent;
    return value_;
  }

 private:
  std::uint64_t base_;
  std::uint64_t inverse_;
  std::int64_t exponent_ = 0;
  std::uint64_t value_ = 1;
};

constexpr PowerWalk kColumns(kNextWord);
constexpr PowerWalk kRows(kB);

}  // namespace

std::uint64_t factor(const Point& offset) {
  // By Fermat's little theorem, exponents count modulo the prime less one.
  return multiply(power(kA, mpz_fdiv_ui(offset.x.get_mpz_t(), kPrime - 1)),
                  power(kB, mpz_fdiv_ui(offset.y.get_mpz_t(), kPrime - 1)));
}

std::uint64_t factor_of(Cell offset) noexcept {
  static constexpr PowerWalk kCells(kA);
  return multiply(PowerWalk(kCells).at(offset.x), PowerWalk(kRows).at(offset.y));
}

std::uint64_t of_word(std::uint64_t bits) noexcept { return look_up(kAlongRow, bits); }

std::uint64_t of_rows(const BitRows& rows) {
  PowerWalk across = kColumns;
  PowerWalk down = kRows;
  std::uint64_t total = 0;
  for (const BitRows::Span& span : rows.spans()) {
    const auto words = rows.words(span);
    stop_point(words.size());
    // Horner's method, two words a turn, since each turn must wait for a multiplication.
    std::size_t left = words.size();
    std::uint64_t sum = left % 2 == 0 ? 0 : look_up(kAlongRow, words[--left]);
    for (; left > 0; left -= 2) {
      sum = reduce(multiply(sum, kWordAfterNext) +
                   multiply(look_up(kAlongRow, words[left - 1]), kNextWord) +
                   look_up(kAlongRow, words[left - 2]));
    }
    total = reduce(total + multiply(sum, multiply(across.at(span.column), down.at(span.y))));
  }
  return total;
}

std::uint64_t of_square(std::uint64_t bits) noexcept { return look_up(kDownSquare, bits); }

}  // namespace life::cell_hash
