#pragma once

#include <cstdint>

#include "life/frame.hpp"
#include "life/geometry.hpp"

namespace life {

/// A random start that is the same on every platform. docs/formats.md defines the generator.
struct Soup {
  Size size;
  std::uint64_t seed = 0;
  double density = 0.5;

  /// Rows `top` to `top + count - 1`, in place. No row depends on the rows before it.
  [[nodiscard]] Pattern rows(std::int64_t top, std::int64_t count) const;
  /// The whole soup under B3/S23, on a torus of its own size.
  [[nodiscard]] Frame frame() const;
};

/// Soups whose seeds follow each other.
struct Soups {
  Soup first;
  std::uint64_t count = 1;

  [[nodiscard]] Soup at(std::uint64_t index) const {
    return {first.size, first.seed + index, first.density};
  }
};

}  // namespace life
