#include "formats/json/json_cells.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/tally.hpp"
#include "formats/state_glyphs.hpp"
#include "life/error.hpp"
#include "pattern/rows.hpp"
#include "pattern/state_rows.hpp"

namespace life {

namespace {

std::string uneven_row(std::int64_t width, Size above) {
  return formatted("row {} has {} cells, but the first has {}; make the rows equally long",
                   above.height + 1, width, above.width);
}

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
  if (width != size_.width && size_.height > 0) return uneven_row(width, size_);
  size_ = {width, size_.height + 1};
  return {};
}

Pattern JsonMatrix::take(const Point& origin) {
  return assigned_.empty() ? pattern_of(std::move(rows_), origin) : assigned_.moved(origin);
}

void JsonMatrix::assign(Pattern cells, Size size) {
  rows_ = {};
  assigned_ = std::move(cells);
  size_ = size;
  has_arrays_ = true;
}

void JsonStateRows::give_up() noexcept {
  has_given_up_ = true;
  rows_.clear();
}

void JsonStateRows::add_item(const JsonScalar& item) {
  if (has_given_up_ || item.number || item.text.find('*') != std::string_view::npos)
    return give_up();
  const std::size_t end = item.text.find_last_not_of('.') + 1;
  rows_.push_back({std::string(item.text.substr(0, end)), item.text.size() - end});
}

void JsonStateRows::begin_row() {
  if (!has_given_up_) rows_.push_back({{}, 0, true});
}

void JsonStateRows::add(const JsonScalar& value) {
  if (has_given_up_ || !value.number || *value.number < 0 || *value.number >= kMostStates)
    return give_up();
  rows_.back().cells += static_cast<char>(*value.number);
}

Fault JsonStateRows::decode(unsigned states, JsonMatrix& matrix) const {
  const StateGlyphs glyphs(states, ".");
  StateRowBuilder builder;
  Size size;
  for (const Row& row : rows_) {
    const std::string text = row.cells + std::string(row.dots, '.');
    std::vector<std::uint8_t> cells(text.begin(), row.is_numbers ? text.end() : text.begin());
    if (const std::string_view rest = row.is_numbers ? "" : glyphs.read(text, cells); !rest.empty())
      return formatted("in row {}, {}", size.height + 1, glyphs.fault_at(rest));
    if (size.height > 0 && std::ssize(cells) != size.width)
      return uneven_row(std::ssize(cells), size);
    builder.add_row(size.height, 0, cells);
    size = {std::ssize(cells), size.height + 1};
  }
  matrix.assign(builder.take(), size);
  return {};
}

Fault JsonCellList::wrong_count() const {
  return values_each_ == 2 ? "a cell is not a pair; write it as [x,y]"
                           : "a cell does not have three numbers; write it as [x,y,state]";
}

Pattern JsonCellList::take() {
  Planes planes;
  for (CellCollector& plane : planes_) planes.push_back(plane.take());
  return from_planes(std::move(planes)).moved({origin_[0], origin_[1]});
}

Fault JsonCellList::add(const JsonScalar& value) {
  if (count_ == values_each_) return wrong_count();
  const std::size_t axis = count_++;
  if (axis == 2) {
    if (!value.number || *value.number < 0 || *value.number >= kMostStates)
      return formatted("{} is no state; give one from 0 to 255", quote(value.spelt()));
    state_ = static_cast<unsigned>(*value.number);
    return {};
  }
  std::optional<std::int64_t> offset;
  if (value.number && small_origin_[axis]) {
    offset = *value.number - *small_origin_[axis];
  } else {
    try {
      const Integer position = parse_integer(value.spelt());
      if (!has_origin_) small_origin_[axis] = to_coordinate(origin_[axis] = position);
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
  if (count_ != values_each_) return wrong_count();
  has_origin_ = true;
  for (std::size_t plane = 0; state_ >> plane != 0; ++plane) {
    if (plane == planes_.size()) planes_.emplace_back();
    if ((state_ >> plane & 1U) != 0) planes_[plane].add({cell_[0], cell_[1]});
  }
  return {};
}

}  // namespace life
