#include "formats/cell_list.hpp"

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/captions.hpp"
#include "formats/glyphs.hpp"
#include "life/error.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

/// Removes the marks before a word or a number, and then that.
std::string_view take_item(std::string_view& text, std::string_view& marks) {
  const auto is_mark = [](char c) { return !is_digit(c) && contains(" \t,;:=\"'|", c); };
  marks = {text.begin(), std::ranges::find_if_not(text, is_mark)};
  const std::string_view item(marks.end(), std::find_if(marks.end(), text.end(), is_mark));
  text = {item.end(), text.end()};
  return item;
}

/// Without a `+` or a `.0`. Empty if it is no whole number, as `007` is more likely a row.
std::string_view whole_number(std::string_view item) {
  take_prefix(item, "+");
  if (item.ends_with(".0")) item.remove_suffix(2);
  const std::string_view digits = item.substr(item.starts_with('-') ? 1 : 0);
  const bool is_padded = digits.size() > 1 && digits[0] == '0';
  return !digits.empty() && std::ranges::all_of(digits, is_digit) && !is_padded ? item : "";
}

}  // namespace

bool read_listed_cells(std::string_view line, std::span<const ListField> columns,
                       std::vector<ListedCell>& cells) {
  static constexpr std::array kUsual{ListField::x, ListField::y};
  if (columns.empty()) columns = kUsual;
  cells.clear();
  std::array<std::string_view, 2> gaps;  // the marks within a cell, and between two
  std::string_view marks;
  std::size_t count = 0;
  for (std::string_view item; !(item = take_item(line, marks)).empty();) {
    stop_point(2);
    const bool is_named =
        is_letter(item[0]) && count == 0 && trim(line.substr(0, 8)).find_first_of(":=\"'") == 0;
    const ListField field = is_named ? field_named(item) : columns[count % columns.size()];
    const bool starts_cell =
        cells.empty() || (is_named ? !cells.back()[field].empty() : count % columns.size() == 0);
    if (is_named) item = field == ListField::other ? "" : take_item(line, marks);
    if (field != ListField::state && field != ListField::other) item = whole_number(item);
    if (item.empty() || (field == ListField::state && !state_named(item))) return false;
    (starts_cell ? cells.emplace_back() : cells.back())[field] = item;
    if (is_named) continue;
    // Several cells on a line need two kinds of mark, or they are a row.
    const bool is_other_gap = std::exchange(gaps[starts_cell ? 1 : 0], trim(marks)) != trim(marks);
    if (has_any(marks, ":=") || (count > columns.size() && is_other_gap) ||
        (count++ == columns.size() && gaps[0] == gaps[1]))
      return false;
  }
  return !cells.empty() && count % columns.size() == 0 &&
         std::ranges::all_of(cells, &ListedCell::has_position);
}

ListField field_named(std::string_view name) {
  const auto words = words_of_name(name, "pos position coord coordinate cell grid index idx is");
  if (words.size() != 1) return ListField::other;
  if (has_word("x c j col cols column columns xpos posx", words[0])) return ListField::x;
  if (has_word("y r i row rows ypos posy", words[0])) return ListField::y;
  if (has_word("alive isalive live living active on state status value", words[0]))
    return ListField::state;
  return label_rank(words[0]) && words[0] != "time" ? ListField::label : ListField::other;
}

std::optional<unsigned> state_named(std::string_view word) {
  const std::string plain = plain_word(word);
  if (const auto state = as_number<std::uint8_t>(plain); state && plain.size() <= 3) return state;
  const Meaning meaning = meaning_of(plain);
  if (meaning == Meaning::live) return 1;
  return meaning >= Meaning::dead ? std::optional(0U) : std::nullopt;
}

std::int64_t CellList::offset_of(std::string_view text, std::size_t axis) {
  std::optional<Integer>& origin = origin_.at(axis);
  const auto small = as_number<std::int64_t>(text);
  if (origin == 0 && small && *small <= kMaxCoordinate && *small >= -kMaxCoordinate) return *small;
  const Integer position = parse_integer(text);
  if (!origin) origin = to_coordinate(position * 1'000'000) ? Integer(0) : position;
  if (const auto offset = to_coordinate(position - *origin)) return *offset;
  throw Error("the cells lie over 10^18 apart; use a macrocell file for a pattern so wide");
}

void CellList::add(const ListedCell& cell) {
  stop_point(4);
  const Cell position{offset_of(cell.x, 0), offset_of(cell.y, 1)};
  const auto state = cell.state.empty() ? 1U : state_named(cell.state);
  if (!state) throw Error(formatted("{} is no state; give one from 0 to 255", quote(cell.state)));
  for (std::size_t plane = 0; *state >> plane != 0; ++plane) {
    if (plane == planes_.size()) planes_.emplace_back();
    if ((*state >> plane & 1U) != 0) planes_[plane].add(position);
  }
}

Pattern CellList::take() {
  Planes planes;
  for (CellCollector& plane : planes_) planes.push_back(plane.take());
  return from_planes(std::move(planes)).moved({origin_[0].value_or(0), origin_[1].value_or(0)});
}

}  // namespace life
