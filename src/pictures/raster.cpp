#include "pictures/raster.hpp"

#include <utility>

#include "base/numbers.hpp"
#include "life/error.hpp"
#include "pattern/boxes.hpp"
#include "pattern/density.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

constexpr int kLargestSide = 2048;
constexpr std::size_t kComfortableSide = 640;
constexpr std::size_t kLargestCell = 24;
constexpr std::size_t kSmallestGridCell = 6;
constexpr int kLargestScaledSide = 65535;  // GIF's own limit
constexpr int kMostPixels = 1 << 28;

}  // namespace

Box choose_view(const PictureSetup& setup) {
  const Size size = setup.topology.size();
  if (setup.options.view) return *setup.options.view;
  if (setup.topology.is_finite()) return box_of(size);
  const Box box = setup.bounds.value_or(Box{0, 0, 1, 1});
  const Integer side = std::max(box.width, box.height);
  // The margin never pushes a picture that fits cell for cell over the limit.
  Integer margin = setup.options.scale ? Integer(0) : Integer(1 + side / 50);
  if (side <= kLargestSide) margin = std::min<Integer>(margin, (kLargestSide - side) / 2);
  return padded(box, margin);
}

DotLayout::DotLayout(const PictureSetup& setup) : view(choose_view(setup)) {
  if (view.width < 1 || view.height < 1 || setup.options.scale == 0U)
    throw Error("the picture would be empty; give a view and a scale of at least 1");
  const Integer side = std::max(view.width, view.height);
  if (setup.options.scale) {
    scale = *setup.options.scale;
    if (side * scale > kLargestScaledSide ||
        view.width * view.height * scale * scale > kMostPixels) {
      throw Error::limit(
          formatted("the picture would be {}x{} pixels, which is too large; lower <<scale>> or "
                    "leave it out, or use <<view>>",
                    Integer(view.width * scale), Integer(view.height * scale)));
    }
  } else if (side > kLargestSide) {
    shrink = bit_length((side - 1) / kLargestSide);
  } else {
    scale = std::clamp<std::size_t>(kComfortableSide / side.get_ui(), 1, kLargestCell);
    has_grid = scale >= kSmallestGridCell;
  }
  columns = Integer(((view.width - 1) >> shrink) + 1).get_ui();
  rows = Integer(((view.height - 1) >> shrink) + 1).get_ui();
}

Raster::Raster(const PictureSetup& setup, bool all_shades)
    : layout_(setup),
      palette_(setup.rule, setup.options.theme, all_shades || layout_.shrink > 0, setup.has_trail) {
}

void Raster::draw(const Scene& scene) {
  dots_.resize(layout_.columns * layout_.rows, Palette::kDead);
  drawn_.resize(dots_.size() / kBlock / 64 + 1);
  for_each_dot_of(drawn_, [this](std::size_t dot) { dots_[dot] = Palette::kDead; });
  redrawn_ = std::exchange(drawn_, Blocks(drawn_.size()));
  layout_.shrink > 0 ? shade(scene.cells.live_cells()) : paint(scene);
  std::ranges::transform(drawn_, redrawn_, redrawn_.begin(), std::bit_or<>());
}

void Raster::paint(const Scene& scene) {
  const auto add = [this](const Pattern& cells, std::size_t age) {
    const StateRows rows(cells.cropped(layout_.view), layout_.view.corner());
    rows.for_each_run([&](Cell first, int length, unsigned state) {
      auto dot =
          static_cast<std::size_t>(first.y) * layout_.columns + static_cast<std::size_t>(first.x);
      for (; length-- > 0; mark_drawn(dot++)) {
        if (dots_[dot] == Palette::kDead)
          dots_[dot] = age == 0 ? palette_.of_state(state) : palette_.of_age(age);
      }
    });
  };
  add(scene.cells, 0);
  for (const auto& [age, cells] : scene.trail) add(cells, age);
}

/// Shades are relative to the densest dot, and any live cell shows, however vast its dot.
void Raster::shade(const Pattern& cells) {
  counts_.resize(dots_.size());
  double most = 0;
  count_in_squares(cells.cropped(layout_.view), layout_.view.corner(), layout_.shrink,
                   layout_.columns, layout_.rows, [&](std::size_t dot, double count) {
                     mark_drawn(dot);
                     most = std::max(most, counts_[dot] += count);
                   });
  for_each_dot_of(drawn_, [&](std::size_t dot) {
    if (counts_[dot] > 0) dots_[dot] = Palette::of_density(std::exchange(counts_[dot], 0) / most);
  });
}

std::vector<Palette::Index>& Raster::pixel_row(std::size_t y) {
  const std::size_t scale = layout_.scale;
  stop_point(layout_.width());
  row_.assign(layout_.width(), Palette::kGrid);
  if (layout_.has_grid && y % scale == 0) return row_;
  for (std::size_t column = 0; column < layout_.columns; ++column) {
    std::fill_n(&row_[column * scale + layout_.border()], scale - layout_.border(),
                dots_[y / scale * layout_.columns + column]);
  }
  return row_;
}

}  // namespace life
