#include "engines/edge_engine.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "pattern/boxes.hpp"
#include "pattern/rows.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

/// A plain torus can take a border of any depth, because a moved copy evolves as the original does.
/// A deep one lets HashLife take long steps, and this share of a side adds at most half the cells.
constexpr std::int64_t kLeastTorusBorder = 32;
constexpr std::int64_t kSidesToBorder = 10;

/// The positions just off a twisted board that stand for `cell`. Every join maps an edge to an edge
/// by a mirror and a shift, so a few candidates cover them all, and `resolve` picks the true ones.
void add_images(const Topology& topology, Cell cell, std::vector<Cell>& images) {
  const auto [width, height] = topology.size();
  const auto along = [&](std::int64_t side, std::int64_t own, std::int64_t other,
                         std::int64_t shift) {
    return std::array{std::int64_t{-1}, side, other, floor_mod(own - shift, side),
                      floor_mod(shift - own, side)};
  };
  for (const std::int64_t y : {std::int64_t{-1}, height}) {
    for (const std::int64_t x : along(width, cell.x, cell.y, topology.resolve({0, y}).value().x)) {
      if (x <= width && topology.resolve({x, y}) == cell) images.push_back({x, y});
    }
  }
  for (const std::int64_t x : {std::int64_t{-1}, width}) {
    for (const std::int64_t y : along(height, cell.y, cell.x, topology.resolve({x, 0}).value().y)) {
      if (y <= height && topology.resolve({x, y}) == cell) images.push_back({x, y});
    }
  }
}

}  // namespace

EdgeEngine::EdgeEngine(Pattern start, const Topology& topology, PlaneFactory make_plane,
                       const Integer& horizon)
    : cells_(std::move(start)),
      topology_(topology),
      make_plane_(std::move(make_plane)),
      free_horizon_(
          std::min<Integer>(horizon, std::max(topology.size().width, topology.size().height))),
      plane_(make_plane_(cells_, free_horizon_)) {}

Pattern EdgeEngine::with_border(const Box& bounds, std::int64_t depth) const {
  if (topology_.kind() == Topology::Kind::bounded) return cells_;
  const auto [width, height] = topology_.size();
  if (topology_.is_twisted()) {
    const Pattern edges = cells_.without(cells_.cropped({1, 1, width - 2, height - 2}));
    return cells_ | map_planes(edges, [this](const Pattern& plane) {
             std::vector<Cell> images;
             rows_from(plane, {})->for_each_cell(
                 [&](Cell cell) { add_images(topology_, cell, images); });
             return Pattern(std::move(images));
           });
  }
  // Copies go across first and then down, so that the corners are copies of copies.
  Pattern cells = cells_;
  const Box box = board_around(bounds, topology_.size());
  if (width > 0) {
    cells = cells | (cells.cropped({0, box.y, depth, box.height}).moved({width, 0}) |
                     cells.cropped({width - depth, box.y, depth, box.height}).moved({-width, 0}));
  }
  if (height > 0) {
    cells = cells |
            (cells.cropped({box.x - depth, 0, box.width + 2 * depth, depth}).moved({0, height}) |
             cells.cropped({box.x - depth, height - depth, box.width + 2 * depth, depth})
                 .moved({0, -height}));
  }
  return cells;
}

Integer EdgeEngine::advance(const Integer& generations, const ProgressCallback& on_progress) {
  std::int64_t border = wraps_plainly(topology_) ? kMaxCoordinate : 1;
  for (const std::int64_t side : {topology_.size().width, topology_.size().height}) {
    if (side > 0)
      border = std::min({border, side, std::max(kLeastTorusBorder, side / kSidesToBorder)});
  }
  Integer done = 0;
  while (done < generations) {
    const auto bounds = cells_.bounds();
    if (!bounds) return generations;
    const std::int64_t free = clearance(*bounds, topology_.size());
    const bool near_edge = free < border && free < generations - done;
    const auto stride = static_cast<std::int64_t>(
        at_most(generations - done, static_cast<std::uint64_t>(near_edge ? border : free)));
    if (near_edge || !plane_is_current_) {
      plane_.reset();  // so that two engines never hold their memory at once
      plane_ = near_edge ? make_plane_(with_border(*bounds, stride), stride)
                         : make_plane_(cells_, free_horizon_);
    }
    const Integer taken =
        plane_->advance(stride, [&](const Integer& so_far) { return on_progress(done + so_far); });
    cells_ = plane_->snapshot().cropped(board_around(padded(*bounds, stride), topology_.size()));
    plane_is_current_ = !near_edge;
    done += taken;
    if (taken < stride || (done < generations && !on_progress(done))) break;
  }
  return done;
}

}  // namespace life
