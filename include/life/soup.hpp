#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

/// A soup as Catagolue and apgsearch make it, from the SHA-256 of any text.
struct CatagolueSoup {
  std::string symmetry = "C1";
  std::string seed;

  /// Throws `Error` if the symmetry is none of `catagolue_symmetries`.
  [[nodiscard]] Pattern cells() const;
};

[[nodiscard]] std::vector<std::string_view> catagolue_symmetries();

/// Soups whose seeds follow each other.
struct Soups {
  Soup first;
  std::uint64_t count = 1;

  [[nodiscard]] Soup at(std::uint64_t index) const {
    return {first.size, first.seed + index, first.density};
  }
};

}  // namespace life
