#include "pattern/transforms.hpp"

#include "pattern/cell_collector.hpp"
#include "pattern/rows.hpp"
#include "pattern/states.hpp"

namespace life {

Pattern transposed(const Pattern& pattern) {
  if (has_states(pattern)) return map_planes(pattern, transposed);
  const Point corner = pattern.bounds().value_or(Box{}).corner();
  CellCollector cells;
  rows_from(pattern, corner)->for_each_cell([&](Cell cell) { cells.add({cell.y, cell.x}); });
  return cells.take().moved({corner.y, corner.x});
}

}  // namespace life
