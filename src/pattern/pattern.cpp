#include "life/pattern.hpp"

#include <algorithm>
#include <limits>
#include <variant>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "life/error.hpp"
#include "pattern/cell_hash.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"
#include "pattern/quadtree_rows.hpp"

namespace life {

struct Pattern::Body {
  std::variant<BitRows, Quadtree> cells;
  std::optional<Box> bounds;

  [[nodiscard]] const BitRows* rows() const { return std::get_if<BitRows>(&cells); }
  [[nodiscard]] const Quadtree& tree() const { return std::get<Quadtree>(cells); }
};

namespace {

bool fits_rows(const Box& box) {
  return box.width <= kMaxCoordinate && box.height <= kMaxCoordinate;
}

Box moved_box(const Box& box, const Point& offset) {
  return {box.x + offset.x, box.y + offset.y, box.width, box.height};
}

Quadtree window_on(const Pattern& pattern, const Box& box) {
  const auto [tree, origin] = PatternParts::quadtree(pattern);
  return window(*tree, box.corner() - origin, level_for(box));
}

}  // namespace

Pattern::Pattern() = default;

Pattern::Pattern(std::vector<Cell> cells) {
  for (const Cell& cell : cells) {
    if (std::max(cell.x, cell.y) > kMaxCoordinate || std::min(cell.x, cell.y) < -kMaxCoordinate) {
      throw Error("a cell lies beyond 10^18; build the pattern near the origin and move it");
    }
  }
  *this = PatternParts::make(BitRows::from_cells(std::move(cells)));
}

bool Pattern::empty() const noexcept { return !body_; }

Integer Pattern::population() const {
  if (empty()) return 0;
  return body_->rows() != nullptr ? Integer(body_->rows()->population())
                                  : body_->tree().population();
}

std::optional<Box> Pattern::bounds() const {
  if (empty()) return std::nullopt;
  return moved_box(*body_->bounds, origin_);
}

std::uint64_t Pattern::hash() const {
  if (empty()) return 0;
  const BitRows* rows = body_->rows();
  return cell_hash::multiply(rows != nullptr ? cell_hash::of_rows(*rows) : body_->tree().hash(),
                             cell_hash::factor(origin_));
}

bool Pattern::contains(const Point& point) const {
  return !cropped({point.x, point.y, 1, 1}).empty();
}

std::vector<Point> Pattern::cells() const {
  constexpr double kBytesPerPoint = 96;
  require_memory("a list of the cells", population().get_d() * kBytesPerPoint);
  const Placed<BitRows> placed = PatternParts::rows(*this);
  std::vector<Point> points;
  placed.cells->for_each_cell([&](Cell cell) {
    points.push_back({placed.origin.x + cell.x, placed.origin.y + cell.y});
  });
  return points;
}

Pattern Pattern::moved(const Point& offset) const {
  Pattern result = *this;
  if (!empty()) result.origin_ = origin_ + offset;
  return result;
}

Pattern Pattern::cropped(const Box& box) const {
  if (empty()) return {};
  const auto kept = intersect(*body_->bounds, moved_box(box, Point{} - origin_));
  if (!kept) return {};
  if (kept == body_->bounds) return *this;
  if (const BitRows* rows = body_->rows()) {
    const Cell corner{kept->x.get_si(), kept->y.get_si()};
    return PatternParts::make(rows->cropped({corner.x, corner.y, corner.x + kept->width.get_si(),
                                             corner.y + kept->height.get_si()}),
                              origin_);
  }
  return PatternParts::make(crop(body_->tree(), *kept), origin_ + kept->corner());
}

Pattern operator^(const Pattern& a, const Pattern& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const Box box = enclose(*a.bounds(), *b.bounds());
  if (a.body_->rows() != nullptr && b.body_->rows() != nullptr && fits_rows(box)) {
    const Point origin = a.origin_ == b.origin_ ? a.origin_ : box.corner();
    return PatternParts::make(
        *PatternParts::rows_from(a, origin) ^ *PatternParts::rows_from(b, origin), origin);
  }
  return PatternParts::make(symmetric_difference(window_on(a, box), window_on(b, box)),
                            box.corner());
}

bool operator==(const Pattern& a, const Pattern& b) {
  return a.bounds() == b.bounds() && (a ^ b).empty();
}

Pattern PatternParts::make(BitRows rows, Point origin) {
  Pattern pattern;
  if (const auto extent = rows.extent()) {
    Box bounds{extent->left, extent->top, extent->width(), extent->height()};
    pattern.body_ =
        std::make_shared<Pattern::Body>(Pattern::Body{std::move(rows), std::move(bounds)});
    pattern.origin_ = std::move(origin);
  }
  return pattern;
}

Pattern PatternParts::make(Quadtree tree, Point origin) {
  Pattern pattern;
  if (auto bounds = tree.bounds()) {
    pattern.body_ =
        std::make_shared<Pattern::Body>(Pattern::Body{std::move(tree), std::move(bounds)});
    pattern.origin_ = std::move(origin);
  }
  return pattern;
}

bool PatternParts::is_quadtree(const Pattern& pattern) noexcept {
  return !pattern.empty() && pattern.body_->rows() == nullptr;
}

double PatternParts::row_bytes(const Pattern& pattern) {
  if (pattern.empty()) return 0;
  if (const BitRows* rows = pattern.body_->rows()) return static_cast<double>(rows->bytes());
  if (!fits_rows(*pattern.body_->bounds)) return std::numeric_limits<double>::infinity();
  return flattened_bytes(pattern.body_->tree());
}

Placed<BitRows> PatternParts::rows(const Pattern& pattern) {
  if (pattern.empty()) return {std::make_shared<BitRows>(), {}};
  const Pattern::Body& body = *pattern.body_;
  if (body.rows() != nullptr) return {{pattern.body_, body.rows()}, pattern.origin_};
  constexpr std::string_view kRemedy = "use -f mc, --cells none or --view, and the hashlife engine";
  const Box& box = *body.bounds;
  if (!fits_rows(box)) {
    throw Error::limit(
        formatted("the pattern is over 10^18 cells across, too wide to spell out; {}", kRemedy));
  }
  // A growing array holds up to three times its contents for a moment.
  require_memory("spelling out the pattern", 3 * row_bytes(pattern), available_memory(), kRemedy);
  if (body.tree().level() < bit_length(kMaxCoordinate)) {
    return {std::make_shared<BitRows>(to_rows(body.tree())), pattern.origin_};
  }
  return {std::make_shared<BitRows>(to_rows(window(body.tree(), box.corner(), level_for(box)))),
          pattern.origin_ + box.corner()};
}

std::shared_ptr<const BitRows> PatternParts::rows_from(const Pattern& pattern,
                                                       const Point& origin) {
  const Placed<BitRows> placed = rows(pattern);
  if (pattern.empty() || placed.origin == origin) return placed.cells;
  const Point offset = placed.origin - origin;
  return std::make_shared<BitRows>(placed.cells->moved({offset.x.get_si(), offset.y.get_si()}));
}

Placed<Quadtree> PatternParts::quadtree(const Pattern& pattern) {
  if (pattern.empty()) return {std::make_shared<Quadtree>(), {}};
  const Pattern::Body& body = *pattern.body_;
  if (body.rows() == nullptr) return {{pattern.body_, &body.tree()}, pattern.origin_};
  // Rounding the corner coarsely keeps equal squares equal when a pattern is loaded twice.
  constexpr std::int64_t kAlignment = 256;
  const Cell corner{body.bounds->x.get_si() & -kAlignment, body.bounds->y.get_si() & -kAlignment};
  return {std::make_shared<Quadtree>(to_quadtree(*body.rows(), corner)),
          pattern.origin_ + Point{corner.x, corner.y}};
}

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
