#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "life/picture.hpp"
#include "rules/wide_rule.hpp"

namespace life {

/// Dead, then the grid line, then shades from the faintest up to live.
inline constexpr std::size_t kColours = 32;
[[nodiscard]] std::array<Colour, kColours> palette() noexcept;

/// Turns cells into palette indices, through one fixed viewport.
class Raster {
 public:
  /// Throws a limit error if the picture would be too large.
  Raster(const Topology& topology, const std::optional<Box>& bounds, const PictureOptions& options);

  [[nodiscard]] std::size_t width() const noexcept { return columns_ * scale_ + border(); }
  [[nodiscard]] std::size_t height() const noexcept { return rows_ * scale_ + border(); }

  void draw(const Pattern& cells);
  /// Valid until the next call.
  [[nodiscard]] std::vector<std::uint8_t>& pixel_row(std::size_t y);

 private:
  [[nodiscard]] std::size_t border() const noexcept { return grid_ ? 1 : 0; }

  Box view_;
  unsigned shrink_ = 0;    // a dot stands for 2^shrink_ cells each way
  std::size_t scale_ = 1;  // and takes this many pixels
  bool grid_ = false;
  std::size_t columns_ = 0;
  std::size_t rows_ = 0;
  std::vector<std::uint8_t> dots_;
  std::vector<std::uint8_t> row_;
};

}  // namespace life
