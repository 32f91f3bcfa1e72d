#include "life/pattern.hpp"

#include <algorithm>
#include <functional>
#include <variant>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "life/error.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_collector.hpp"
#include "pattern/cell_hash.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"
#include "pattern/quadtree_rows.hpp"
#include "pattern/states.hpp"

namespace life {

namespace {

Quadtree window_on(const Pattern& pattern, const Box& box) {
  const auto [tree, origin] = PatternParts::quadtree(pattern);
  return window(*tree, box.corner() - origin, level_for(box));
}

/// Applies an operation to each pair of planes.
template <class Operation>
Planes paired(const Pattern& a, const Pattern& b, Operation operation) {
  Planes planes = planes_of(a);
  Planes others = planes_of(b);
  planes.resize(std::max(planes.size(), others.size()));
  others.resize(planes.size());
  std::ranges::transform(planes, others, planes.begin(), operation);
  return planes;
}

/// Neither may be empty, or have a state above 1.
Pattern combined(const Pattern& a, const Pattern& b, Combination keep) {
  const Box box = enclose(*a.bounds(), *b.bounds());
  if (is_compressed(a) || is_compressed(b) || !to_cell({box.width, box.height}))
    return PatternParts::make(combine(window_on(a, box), window_on(b, box), keep), box.corner());
  const Point own = rows_of(a).origin;
  const Point origin = own == rows_of(b).origin ? own : box.corner();
  return pattern_of(combine(*rows_from(a, origin), *rows_from(b, origin), keep), origin);
}

}  // namespace

Pattern::Pattern() = default;

Pattern::Pattern(std::vector<Cell> cells) {
  CellCollector collector;
  for (const Cell& cell : std::exchange(cells, {})) {
    if (std::max(cell.x, cell.y) > kMaxCoordinate || std::min(cell.x, cell.y) < -kMaxCoordinate)
      throw Error("a cell lies beyond 10^18; build the pattern near the origin and move it");
    collector.add(cell);
  }
  *this = collector.take();
}

bool Pattern::empty() const noexcept { return !body_; }

Integer Pattern::population() const {
  if (empty()) return 0;
  if (has_states(*this)) return body_->live.population();
  return body_->rows() != nullptr ? Integer(body_->rows()->population())
                                  : body_->tree().population();
}

std::optional<Box> Pattern::bounds() const {
  if (empty()) return std::nullopt;
  return life::moved(*body_->bounds, origin_);
}

std::uint64_t Pattern::hash() const {
  if (empty()) return 0;
  if (has_states(*this)) {
    std::uint64_t sum = 0;
    for (std::size_t bit = body_->planes.size(); bit-- > 0;)
      sum = cell_hash::reduce(2 * sum + body_->planes[bit].hash());
    return cell_hash::multiply(sum, cell_hash::factor(origin_));
  }
  const BitRows* rows = body_->rows();
  return cell_hash::multiply(rows != nullptr ? cell_hash::of_rows(*rows) : body_->tree().hash(),
                             cell_hash::factor(origin_));
}

bool Pattern::contains(const Point& point) const {
  return !live_cells().cropped({point.x, point.y, 1, 1}).empty();
}

std::vector<Point> Pattern::cells() const {
  constexpr double kBytesPerPoint = 96;
  require_memory("a list of the cells", population().get_d() * kBytesPerPoint);
  const Placed<BitRows> placed = rows_of(*this);
  std::vector<Point> points;
  placed.cells->for_each_cell([&](Cell cell) {
    points.push_back({placed.origin.x + cell.x, placed.origin.y + cell.y});
  });
  return points;
}

Pattern Pattern::live_cells() const {
  return has_states(*this) ? body_->live.moved(origin_) : *this;
}

Pattern Pattern::moved(const Point& offset) const {
  Pattern result = *this;
  if (!empty()) result.origin_ = origin_ + offset;
  return result;
}

Pattern Pattern::cropped(const Box& box) const {
  if (empty()) return {};
  const auto kept = intersect(*body_->bounds, life::moved(box, Point{} - origin_));
  if (!kept) return {};
  if (kept == body_->bounds) return *this;
  if (has_states(*this))
    return map_planes(*this, [&](const Pattern& plane) { return plane.cropped(box); });
  if (const BitRows* rows = body_->rows()) {
    const Cell corner{kept->x.get_si(), kept->y.get_si()};
    return PatternParts::make(rows->cropped({corner.x, corner.y, corner.x + kept->width.get_si(),
                                             corner.y + kept->height.get_si()}),
                              origin_);
  }
  return PatternParts::make(crop(body_->tree(), *kept), origin_ + kept->corner());
}

Pattern Pattern::with_cell(const Point& point, bool live) const {
  const Pattern cell = Pattern({Cell{}}).moved(point);
  return live ? cell | *this : without(cell);
}

Pattern Pattern::without(const Pattern& other) const {
  if (empty() || other.empty()) return *this;
  if (has_states(*this))
    return map_planes(*this, [&](const Pattern& plane) { return plane.without(other); });
  return combined(*this, other.live_cells(), Combination::first_only);
}

Pattern operator|(const Pattern& a, const Pattern& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  if (has_states(a) || has_states(b))
    return from_planes(paired(a, b.without(a), std::bit_or<Pattern>()),
                       a.live_cells() | b.live_cells());
  return combined(a, b, Combination::either);
}

Pattern operator^(const Pattern& a, const Pattern& b) {
  if (a.empty() || b.empty()) return (a.empty() ? b : a).live_cells();
  if (has_states(a) || has_states(b))
    return from_planes(paired(a, b, std::bit_xor<Pattern>())).live_cells();
  return combined(a, b, Combination::just_one);
}

bool operator==(const Pattern& a, const Pattern& b) {
  if (a.bounds() != b.bounds()) return false;
  if (a.empty()) return true;
  if (has_states(a) || has_states(b)) return planes_of(a) == planes_of(b);
  const bool aligned =
      a.body_->rows() != nullptr && b.body_->rows() != nullptr && a.origin_ == b.origin_;
  return aligned ? *a.body_->rows() == *b.body_->rows() : (a ^ b).empty();
}

Pattern PatternParts::make(std::variant<BitRows, Quadtree> cells, Point origin) {
  std::optional<Box> bounds;
  if (const auto* tree = std::get_if<Quadtree>(&cells)) {
    bounds = tree->bounds();
  } else if (const auto extent = std::get<BitRows>(cells).extent()) {
    bounds = Box{extent->left, extent->top, extent->width(), extent->height()};
  }
  return bounds ? place({std::move(cells), std::move(bounds)}, std::move(origin)) : Pattern();
}

Placed<Quadtree> PatternParts::quadtree(const Pattern& pattern) {
  if (pattern.empty()) return {std::make_shared<Quadtree>(), {}};
  if (has_states(pattern)) return quadtree(pattern.live_cells());
  const Pattern::Body& body = *pattern.body_;
  if (body.rows() == nullptr) return {{pattern.body_, &body.tree()}, pattern.origin_};
  // Rounding the corner coarsely keeps equal squares equal when a pattern is loaded twice.
  constexpr std::int64_t kAlignment = 256;
  const Cell corner{body.bounds->x.get_si() & -kAlignment, body.bounds->y.get_si() & -kAlignment};
  return {std::make_shared<Quadtree>(to_quadtree(*body.rows(), corner)),
          pattern.origin_ + Point{corner.x, corner.y}};
}

}  // namespace life
