#include "pattern/transforms.hpp"

#include "pattern/cell_collector.hpp"
#include "pattern/rows.hpp"

namespace life {

Pattern transposed(const Pattern& pattern) {
  const Point corner = pattern.bounds().value_or(Box{}).corner();
  CellCollector cells;
  rows_from(pattern, corner)->for_each_cell([&](Cell cell) { cells.add({cell.y, cell.x}); });
  return cells.take().moved({corner.y, corner.x});
}

}  // namespace life
