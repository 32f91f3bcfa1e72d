#include "pictures/camera.hpp"

#include "pattern/boxes.hpp"

namespace life {

Point Camera::offset_at(const Integer& generation) const {
  return {move.x * (generation - since) / period, move.y * (generation - since) / period};
}

Pattern Camera::see(const Pattern& cells, const Topology& topology,
                    const Integer& generation) const {
  const Point offset = offset_at(generation);
  if (offset == Point{}) return cells;
  if (!is_plain_torus(topology)) return cells.moved(Point{} - offset);
  const Box board = box_of(topology.size());
  Pattern seen;
  for (const int across : {-1, 0, 1}) {
    for (const int down : {-1, 0, 1})
      seen = seen | cells
                        .moved({across * board.width - offset.x % board.width,
                                down * board.height - offset.y % board.height})
                        .cropped(board);
  }
  return seen;
}

}  // namespace life
