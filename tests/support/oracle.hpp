#pragma once

#include <cstdint>
#include <random>

#include "life/frame.hpp"

namespace life::test {

inline constexpr std::uint64_t kMemory = std::uint64_t{1} << 30U;

/// The reference that every engine is held to: one cell at a time, straight from the rule's table.
Pattern naive_advance(const Frame& start, int generations);

/// Seeded, and the same on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(int count) { return between(1, count) == 1; }

  Pattern cells(Size size, int percent = 40);
  Rule totalistic_rule(bool allow_b0);
  Rule table_rule(bool allow_b0);
  /// Life, a B/S rule or a whole table: one for each circuit.
  Rule rule(bool allow_b0);
  /// Any finite board of about this size, twisted or not.
  Topology board(Size size);

 private:
  std::mt19937_64 engine_;
};

Frame frame_of(Pattern pattern, const Rule& rule = {}, const Topology& topology = {});

}  // namespace life::test
