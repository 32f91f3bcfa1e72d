#include "formats/json/json_cells.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/tally.hpp"
#include "life/error.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

constexpr const char* kNoPair = "a cell is not a pair; write it as [x,y]";

}  // namespace

Fault JsonMatrix::add_item(const JsonScalar& item) {
  std::string_view glyphs = item.text;
  if (item.number || glyphs == "true" || glyphs == "false") {
    row_.emplace(rows_, size_.height);
    if (Fault fault = add(item)) return fault;
    return end_row();
  }
  for (row_.emplace(rows_, size_.height);
       !(glyphs = row_->add_glyphs(glyphs, live_, dead_)).empty();) {
    const std::size_t size = first_character(glyphs).size;
    if (auto fault = add_cell(glyphs.substr(0, size))) return fault;
    glyphs.remove_prefix(size);
  }
  return end_row();
}

Fault JsonMatrix::add(const JsonScalar& value) { return add_cell(value.spelt()); }

/// Any of the drawings' glyphs will do, but only one for each state.
Fault JsonMatrix::add_cell(std::string_view value) {
  bool live = !value.empty() && value == live_;
  if (!live && (value.empty() || value != dead_)) {
    const auto glyph =
        count_characters(value) == 1 ? find_glyph(first_character(value).code) : std::nullopt;
    live = glyph ? is_live_glyph(*glyph) : value == "true";
    std::string& known = live ? live_ : dead_;
    if (!known.empty() || (!glyph && !live && value != "false"))
      return formatted(
          "{} is not a cell here; use one value for live cells and one for dead, like 1 and 0",
          quote(value));
    known = value;
  }
  row_->add(live);
  return {};
}

Fault JsonMatrix::end_row() {
  const std::int64_t width = row_->finish();
  if (width != size_.width && size_.height > 0)
    return formatted("row {} has {} cells, but the first has {}; make the rows equally long",
                     size_.height + 1, width, size_.width);
  size_ = {width, size_.height + 1};
  return {};
}

Pattern JsonMatrix::take(const Point& origin) { return pattern_of(std::move(rows_), origin); }

Fault JsonCellList::add(const JsonScalar& value) {
  if (count_ == 2) return kNoPair;
  const std::size_t axis = count_++;
  std::optional<std::int64_t> offset;
  if (value.number && small_origin_[axis]) {
    offset = *value.number - *small_origin_[axis];
  } else {
    try {
      const Integer position = parse_integer(value.spelt());
      if (cells_.empty()) small_origin_[axis] = to_coordinate(origin_[axis] = position);
      offset = to_coordinate(position - origin_[axis]);
    } catch (const Error& error) {
      return error.message();
    }
  }
  if (!offset || std::abs(*offset) > kMaxCoordinate)
    return "the cells lie over 10^18 apart; use a macrocell file for a pattern so wide";
  cell_[axis] = *offset;
  return {};
}

void JsonCellObject::set(std::string_view key, const std::string& value) {
  const std::string name = to_lower(key);
  if (has_word("x c j col column", name)) x = value;
  if (has_word("y r i row", name)) y = value;
  if (has_word("alive live state value isalive is_alive", name))
    is_live = !has_word("0 false dead null", to_lower(value));
}

Fault JsonCellList::add(const JsonCellObject& cell) {
  if (!cell.x || !cell.y)
    return R"(an object among the cells has no "x" and "y"; give rows, pairs, or objects with both)";
  names_axes_ = true;
  if (!cell.is_live) return {};
  begin_cell();
  if (Fault fault = add(JsonScalar{*cell.x, {}})) return fault;
  if (Fault fault = add(JsonScalar{*cell.y, {}})) return fault;
  return end_cell();
}

Fault JsonCellList::end_cell() {
  if (count_ != 2) return kNoPair;
  cells_.add({cell_[0], cell_[1]});
  return {};
}

}  // namespace life
