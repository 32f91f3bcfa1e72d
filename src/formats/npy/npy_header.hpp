#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "io/line_reader.hpp"

namespace life {

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

/// What a file of NumPy's says about its array.
struct NpyHeader {
  char kind = 0;            ///< `b`, `i`, `u` or `f`
  std::size_t bytes = 0;    ///< of each value
  bool is_swapped = false;  ///< against this machine's byte order
  bool is_fortran = false;  ///< the first index changes fastest
  std::vector<std::int64_t> shape;

  /// Throws `Error` for any array but one of real numbers.
  [[nodiscard]] static NpyHeader read(LineReader& file);
  void read_values(const char* data, std::span<double> values) const noexcept;
};

}  // namespace life
