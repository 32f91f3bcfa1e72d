#include "pattern/boxes.hpp"

#include <algorithm>

namespace life {

Box enclose(const Box& a, const Box& b) {
  const Integer x = std::min(a.x, b.x);
  const Integer y = std::min(a.y, b.y);
  return {x, y, std::max<Integer>(a.x + a.width, b.x + b.width) - x,
          std::max<Integer>(a.y + a.height, b.y + b.height) - y};
}

std::optional<Box> intersect(const Box& a, const Box& b) {
  const Integer x = std::max(a.x, b.x);
  const Integer y = std::max(a.y, b.y);
  Box box{x, y, std::min<Integer>(a.x + a.width, b.x + b.width) - x,
          std::min<Integer>(a.y + a.height, b.y + b.height) - y};
  if (box.width <= 0 || box.height <= 0) return std::nullopt;
  return box;
}

Point first_cell(const Pattern& pattern) {
  Box top_row = pattern.bounds().value();
  top_row.height = 1;
  return pattern.cropped(top_row).bounds().value().corner();
}

}  // namespace life
