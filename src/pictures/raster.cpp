#include "pictures/raster.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "life/error.hpp"
#include "pattern/density.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

constexpr std::uint8_t kDead = 0;
constexpr std::uint8_t kGrid = 1;
constexpr std::uint8_t kFaintest = 2;
constexpr std::uint8_t kLive = kColours - 1;

constexpr int kLargestSide = 2048;
constexpr std::size_t kComfortableSide = 640;
constexpr std::size_t kLargestCell = 24;
constexpr std::size_t kSmallestGridCell = 6;
constexpr int kLargestScaledSide = 65535;  // GIF's own limit
constexpr int kMostPixels = 1 << 28;

Box choose_view(const Topology& topology, const std::optional<Box>& bounds,
                const PictureOptions& options) {
  if (options.view) return *options.view;
  if (topology.is_finite()) return {0, 0, topology.size().width, topology.size().height};
  const Box box = bounds.value_or(Box{0, 0, 1, 1});
  const Integer side = std::max(box.width, box.height);
  // The margin never pushes a picture that fits cell for cell over the limit.
  Integer margin = options.scale ? Integer(0) : Integer(1 + side / 50);
  if (side <= kLargestSide) margin = std::min<Integer>(margin, (kLargestSide - side) / 2);
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

}  // namespace

std::array<Colour, kColours> palette() noexcept {
  constexpr Colour kLight{158, 192, 226};
  constexpr Colour kDark{17, 33, 62};
  std::array<Colour, kColours> colours{{{255, 255, 255}, {228, 232, 238}}};
  for (int shade = kFaintest; shade <= kLive; ++shade) {
    const auto blend = [shade](int light, int dark) {
      return static_cast<std::uint8_t>(light +
                                       (dark - light) * (shade - kFaintest) / (kLive - kFaintest));
    };
    colours[static_cast<std::size_t>(shade)] = {blend(kLight.red, kDark.red),
                                                blend(kLight.green, kDark.green),
                                                blend(kLight.blue, kDark.blue)};
  }
  return colours;
}

Raster::Raster(const Topology& topology, const std::optional<Box>& bounds,
               const PictureOptions& options)
    : view_(choose_view(topology, bounds, options)) {
  if (view_.width < 1 || view_.height < 1 || options.scale == 0U)
    throw Error("the picture would be empty; give a view and a scale of at least 1");
  const Integer side = std::max(view_.width, view_.height);
  if (options.scale) {
    scale_ = *options.scale;
    if (side * scale_ > kLargestScaledSide ||
        view_.width * view_.height * scale_ * scale_ > kMostPixels) {
      throw Error::limit(
          formatted("the picture would be {}x{} pixels, which is too large; lower --scale or leave "
                    "it out, or use --view",
                    Integer(view_.width * scale_), Integer(view_.height * scale_)));
    }
  } else if (side > kLargestSide) {
    shrink_ = bit_length((side - 1) / kLargestSide);
  } else {
    scale_ = std::clamp<std::size_t>(kComfortableSide / side.get_ui(), 1, kLargestCell);
    grid_ = scale_ >= kSmallestGridCell;
  }
  columns_ = Integer(((view_.width - 1) >> shrink_) + 1).get_ui();
  rows_ = Integer(((view_.height - 1) >> shrink_) + 1).get_ui();
}

void Raster::draw(const Pattern& cells) {
  dots_.assign(columns_ * rows_, kDead);
  const Pattern shown = cells.cropped(view_);
  if (shrink_ == 0) {
    rows_from(shown, view_.corner())->for_each_cell([&](Cell cell) {
      dots_[static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x)] = kLive;
    });
    return;
  }
  // Shades are relative to the densest dot, and any live cell shows, however vast its dot.
  const std::vector<double> counts =
      count_in_squares(shown, view_.corner(), shrink_, columns_, rows_);
  const double most = *std::max_element(counts.begin(), counts.end());
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0)
      dots_[i] = static_cast<std::uint8_t>(
          kFaintest + std::lround((kLive - kFaintest) * std::sqrt(counts[i] / most)));
  }
}

std::vector<std::uint8_t>& Raster::pixel_row(std::size_t y) {
  row_.assign(width(), kGrid);
  if (grid_ && y % scale_ == 0) return row_;
  for (std::size_t column = 0; column < columns_; ++column) {
    std::fill_n(&row_[column * scale_ + border()], scale_ - border(),
                dots_[y / scale_ * columns_ + column]);
  }
  return row_;
}

}  // namespace life
