#pragma once

#include <gmpxx.h>
#include <cstdint>

#if !defined(__APPLE__)

namespace life {

/// An exact integer of any size: generations, populations and positions are unbounded.
using Integer = mpz_class;

}  // namespace life

#else

#include <concepts>
#include <type_traits>
#include <utility>

// Here `std::int64_t` is `long long`, which GMP's classes do not take. It is no wider than `long`.
namespace life {

template <class Number>
concept LongLong = std::same_as<Number, long long> || std::same_as<Number, unsigned long long>;
template <LongLong Number>
using LongFor = std::conditional_t<std::is_signed_v<Number>, long, unsigned long>;

class Integer : public mpz_class {
 public:
  using mpz_class::mpz_class;
  Integer() = default;
  Integer(mpz_class number) : mpz_class(std::move(number)) {}
  template <LongLong Number>
  Integer(Number number) : mpz_class(static_cast<LongFor<Number>>(number)) {}
};

}  // namespace life

#define LIFE_OPERATOR(op)                                       \
  template <class Tag, class Value, life::LongLong Number>      \
  auto operator op(const __gmp_expr<Tag, Value>& a, Number b) { \
    return a op static_cast<life::LongFor<Number>>(b);          \
  }                                                             \
  template <class Tag, class Value, life::LongLong Number>      \
  auto operator op(Number a, const __gmp_expr<Tag, Value>& b) { \
    return static_cast<life::LongFor<Number>>(a) op b;          \
  }
#define LIFE_ARITHMETIC(op)                                \
  LIFE_OPERATOR(op)                                        \
  template <life::LongLong Number>                         \
  mpz_class& operator op##=(mpz_class& a, Number b) {      \
    return a op## = static_cast<life::LongFor<Number>>(b); \
  }
   // clang-format off
LIFE_ARITHMETIC(+) LIFE_ARITHMETIC(-) LIFE_ARITHMETIC(*) LIFE_ARITHMETIC(/) LIFE_ARITHMETIC(%) LIFE_ARITHMETIC(&)
LIFE_OPERATOR(<) LIFE_OPERATOR(<=) LIFE_OPERATOR(>) LIFE_OPERATOR(>=)
   // clang-format on
#undef LIFE_ARITHMETIC
#undef LIFE_OPERATOR

        template <class Tag, class Value, life::LongLong Number>
        bool operator==(const __gmp_expr<Tag, Value>& a, Number b) {
  return a == static_cast<life::LongFor<Number>>(b);
}

#endif
