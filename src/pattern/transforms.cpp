#include "pattern/transforms.hpp"

#include "base/numbers.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

/// Where a symmetry takes a position in a square whose side is `last + 1`.
Cell within_square(const Symmetry& map, Cell cell, std::int64_t last) {
  const Cell image = map(cell);
  return {image.x + (map.xx + map.xy < 0 ? last : 0), image.y + (map.yx + map.yy < 0 ? last : 0)};
}

Quadtree mapped_tree(const Quadtree& tree, const Symmetry& map) {
  Quadtree result;
  std::vector<Quadtree::Id> images(tree.size());
  for (Quadtree::Id id = 1; id < tree.size(); ++id) {
    if (tree.level_of(id) == Quadtree::kLeafLevel) {
      std::uint64_t bits = 0;
      for (std::uint64_t rest = tree.bits(id); rest != 0; rest &= rest - 1) {
        const Cell image =
            within_square(map, {std::countr_zero(rest) % 8, std::countr_zero(rest) / 8}, 7);
        bits |= std::uint64_t{1} << (8 * image.y + image.x);
      }
      images[id] = result.leaf(bits);
      continue;
    }
    Quadtree::Quadrants children{};
    for (int i = 0; i < 4; ++i) {
      const Cell image = within_square(map, {i % 2, i / 2}, 1);
      children[static_cast<std::size_t>(2 * image.y + image.x)] =
          images[tree.children(id)[static_cast<std::size_t>(i)]];
    }
    images[id] = result.join(tree.level_of(id), children);
  }
  result.set_root(images[tree.root()], tree.level());
  return result;
}

/// The top-left cell of a box's image.
Point mapped_corner(const Box& box, const Symmetry& map) {
  const auto least = [&](int by_x, int by_y) -> Integer {
    return by_x * box.x + by_y * box.y + std::min(by_x, 0) * (box.width - 1) +
           std::min(by_y, 0) * (box.height - 1);
  };
  return {least(map.xx, map.xy), least(map.yx, map.yy)};
}

}  // namespace

Pattern mapped(const Pattern& pattern, const Symmetry& map) {
  return map_planes(pattern, [&](const Pattern& plane) {
    if (plane.empty()) return plane;
    const auto [tree, origin] = PatternParts::quadtree(plane);
    const Integer side = power_of_two(tree->level());
    Pattern image = PatternParts::make(mapped_tree(*tree, map),
                                       mapped_corner({origin.x, origin.y, side, side}, map));
    if (is_compressed(plane)) return image;
    const Placed<BitRows> rows = rows_of(image);
    return pattern_of(*rows.cells, rows.origin);
  });
}

Pattern turned(const Pattern& pattern, Turn turn, const Box& box) {
  constexpr std::array<Symmetry, 5> kMaps{
      {{0, -1, 1, 0}, {-1, 0, 0, -1}, {0, 1, -1, 0}, {-1, 0, 0, 1}, {1, 0, 0, -1}}};
  const Symmetry& map = kMaps[static_cast<std::size_t>(turn)];
  return mapped(pattern, map).moved(box.corner() - mapped_corner(box, map));
}

Pattern turned(const Pattern& pattern, Turn turn) {
  return turned(pattern, turn, pattern.bounds().value_or(Box{}));
}

}  // namespace life
