#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "base/stop.hpp"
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

  /// It takes time for the live cells of this scene and the last, not for the whole picture.
  void draw(const Scene& scene);
  /// Calls `visit(index)`, in order, for each dot that the last `draw` may have changed.
  template <class Visit>
  void for_each_redrawn(Visit visit) const {
    for_each_dot_of(redrawn_, visit);
  }
  /// In reading order.
  [[nodiscard]] const std::vector<Palette::Index>& dots() const noexcept { return dots_; }
  /// Valid until the next call.
  [[nodiscard]] std::vector<Palette::Index>& pixel_row(std::size_t y);

 private:
  static constexpr std::size_t kBlock = 64;
  /// A bit for each block of dots.
  using Blocks = std::vector<std::uint64_t>;

  template <class Visit>
  void for_each_dot_of(const Blocks& blocks, Visit visit) const {
    for (std::size_t word = 0; word < blocks.size(); ++word) {
      for (std::uint64_t rest = blocks[word]; rest != 0; rest &= rest - 1) {
        const std::size_t first =
            (64 * word + static_cast<std::size_t>(std::countr_zero(rest))) * kBlock;
        stop_point(kBlock / 4);
        for (std::size_t dot = first, end = std::min(first + kBlock, dots_.size()); dot < end;
             ++dot)
          visit(dot);
      }
    }
  }
  void mark_drawn(std::size_t dot) noexcept {
    drawn_[dot / kBlock / 64] |= std::uint64_t{1} << (dot / kBlock % 64);
  }
  void paint(const Scene& scene);
  void shade(const Pattern& cells);

  DotLayout layout_;
  Palette palette_;
  std::vector<Palette::Index> dots_;
  Blocks drawn_;                // those that may hold other dots than dead ones
  Blocks redrawn_;              // with those that did before
  std::vector<double> counts_;  // for shading; all 0 between scenes
  std::vector<Palette::Index> row_;
};

/// For a format that holds one frame, which `encode` turns into bytes.
class StillWriter final : public PictureWriter {
 public:
  using Encode = void (*)(Raster&, const Sink&);

  StillWriter(const PictureSetup& setup, bool all_shades, Encode encode)
      : raster_(setup, all_shades), sink_(setup.sink), encode_(encode) {}
  void add(const Scene& scene) override {
    raster_.draw(scene);
    encode_(raster_, sink_);
  }

 private:
  Raster raster_;
  Sink sink_;
  Encode encode_;
};

}  // namespace life
