#pragma once

#include <cstddef>
#include <cstdint>

#include "life/geometry.hpp"

namespace life {

/// 2^64 divided by the golden ratio: SplitMix64's increment.
inline constexpr std::uint64_t kGolden = 0x9E3779B97F4A7C15U;

/// SplitMix64's output function. Soups are defined by it, so it can never change.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t z) noexcept {
  z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9U;
  z = (z ^ z >> 27U) * 0x94D049BB133111EBU;
  return z ^ z >> 31U;
}

/// A hash of two words, for tables in memory.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t a, std::uint64_t b) noexcept {
  return mix(a * kGolden + b);
}

struct WordHasher {
  std::size_t operator()(std::uint64_t word) const noexcept { return mix(word); }
};

/// For an array or a vector of numbers.
struct WordsHasher {
  template <class Words>
  std::size_t operator()(const Words& words) const noexcept {
    std::uint64_t hash = 0;
    for (const auto word : words) hash = (hash + word) * kGolden + 1;
    return mix(hash);
  }
};

struct CellHasher {
  std::size_t operator()(const Cell& cell) const noexcept {
    return mix(static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y));
  }
};

}  // namespace life
