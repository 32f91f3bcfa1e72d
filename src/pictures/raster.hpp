#pragma once

#include <span>
#include <vector>

#include "pictures/palette.hpp"
#include "pictures/picture_writer.hpp"

namespace life {

/// The cells that a picture shows.
[[nodiscard]] Box choose_view(const PictureSetup& setup);

/// How the cells of a view become pixels.
struct DotLayout {
  /// Throws a limit error if the picture would be too large.
  explicit DotLayout(const PictureSetup& setup);

  [[nodiscard]] std::size_t border() const noexcept { return has_grid ? 1 : 0; }
  [[nodiscard]] std::size_t width() const noexcept { return columns * scale + border(); }
  [[nodiscard]] std::size_t height() const noexcept { return rows * scale + border(); }

  Box view;
  unsigned shrink = 0;    ///< a dot stands for 2^shrink cells each way
  std::size_t scale = 1;  ///< and takes this many pixels
  bool has_grid = false;
  std::size_t columns = 0;
  std::size_t rows = 0;
};

/// Turns cells into palette indices, through one fixed viewport.
class Raster {
 public:
  /// Without `all_shades`, the palette has only the colours that can be drawn.
  Raster(const PictureSetup& setup, bool all_shades);

  [[nodiscard]] const DotLayout& layout() const noexcept { return layout_; }
  [[nodiscard]] std::span<const Colour> colours() const noexcept { return palette_.colours(); }

  void draw(const Scene& scene);
  /// In reading order.
  [[nodiscard]] const std::vector<Palette::Index>& dots() const noexcept { return dots_; }
  /// Valid until the next call.
  [[nodiscard]] std::vector<Palette::Index>& pixel_row(std::size_t y);

 private:
  void shade(const Pattern& cells);
  template <class Visit>
  void for_each_dot(const Pattern& cells, Visit visit);

  DotLayout layout_;
  Palette palette_;
  std::vector<Palette::Index> dots_;
  std::vector<Palette::Index> row_;
};

}  // namespace life
