#include "pattern/boxes.hpp"
#include "base/numbers.hpp"

#include <algorithm>

namespace life {

Box padded(const Box& box, const Integer& margin) {
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

Box enclose(const std::optional<Box>& a, const Box& b) {
  if (!a) return b;
  const Integer x = std::min(a->x, b.x);
  const Integer y = std::min(a->y, b.y);
  return {x, y, std::max<Integer>(a->x + a->width, b.x + b.width) - x,
          std::max<Integer>(a->y + a->height, b.y + b.height) - y};
}

std::optional<Box> intersect(const Box& a, const Box& b) {
  const Integer x = std::max(a.x, b.x);
  const Integer y = std::max(a.y, b.y);
  Box box{x, y, std::min<Integer>(a.x + a.width, b.x + b.width) - x,
          std::min<Integer>(a.y + a.height, b.y + b.height) - y};
  if (box.width <= 0 || box.height <= 0) return std::nullopt;
  return box;
}

Point corner_of(const Pattern& pattern) { return pattern.bounds().value_or(Box{}).corner(); }

Point first_cell(const Pattern& pattern) {
  Box top_row = pattern.bounds().value();
  top_row.height = 1;
  return pattern.cropped(top_row).bounds().value().corner();
}

Box board_around(const Box& bounds, Size board) {
  const auto [width, height] = board;
  return {width > 0 ? 0 : bounds.x, height > 0 ? 0 : bounds.y, width > 0 ? width : bounds.width,
          height > 0 ? height : bounds.height};
}

bool lies_on(const Box& bounds, Size board) {
  const auto along = [](std::int64_t side, const Integer& first, const Integer& length) {
    return side == 0 || (first >= 0 && first + length <= side);
  };
  return along(board.width, bounds.x, bounds.width) && along(board.height, bounds.y, bounds.height);
}

std::int64_t clearance(const Box& bounds, Size board) {
  const auto along = [](std::int64_t side, const Integer& first, const Integer& length) {
    return side == 0
               ? kMaxCoordinate
               : std::min<std::int64_t>(first.get_si(), side - first.get_si() - length.get_si());
  };
  return std::min(along(board.width, bounds.x, bounds.width),
                  along(board.height, bounds.y, bounds.height));
}

}  // namespace life
