#include "formats/json/json_values.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "base/machine.hpp"
#include "base/text.hpp"
#include "formats/parsers.hpp"
#include "io/limits.hpp"

namespace life {

bool JsonValue::has(std::string_view key) const {
  const auto field = fields.find(key);
  return field != fields.end() && !field->second.is_null();
}

void JsonValue::require_shape(const JsonField& field, std::size_t count) {
  if (field.is_array == (count > 0) && field.values.size() == std::max<std::size_t>(count, 1))
    return;
  throw Error(count == 0
                  ? "this is not a single value; give a number or a string"
                  : formatted("this has the wrong shape; give an array of {} numbers", count));
}

/// Moves to the first bracket of the next value.
bool JsonValues::find_value(LineReader& lines,
                            const std::function<void(std::string_view)>& on_comment) {
  for (;;) {
    const std::size_t skipped =
        std::min(rest_.find_first_not_of(in_list_ ? " \t," : " \t"), rest_.size());
    rest_.remove_prefix(skipped);
    column_ += skipped;
    if (in_list_ && take_prefix(rest_, "]")) {
      in_list_ = false;
      ++column_;
    } else if (rest_.starts_with('{') || rest_.starts_with('[')) {
      return true;
    } else if (has_comment_marker(rest_)) {
      on_comment(std::exchange(rest_, {}));
    } else if (!rest_.empty()) {
      throw Error(formatted("{} stands where a JSON frame should start; remove it", quote(rest_)),
                  lines.place_of(rest_));
    } else if (const auto line = lines.next()) {
      rest_ = *line;
      column_ = 1;
    } else if (in_list_) {
      throw Error("the JSON array has no closing ]; the file may be cut short", lines.place());
    } else {
      return false;
    }
  }
}

/// Moves the line's share of the value into `text_`. True when the value is whole.
bool JsonValues::scan_line(const LineReader& lines) {
  std::size_t size = 0;
  bool whole = false;
  for (bool in_string = false; size < rest_.size() && !whole; ++size) {
    const char c = rest_[size];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\' && size + 1 < rest_.size()) ++size;
    } else if (c == '[' || c == '{') {
      if (c == '{' && depth_ == 1 && last_mark_ == '[' && !in_list_) {
        in_list_ = true;  // the outer array is only a wrapper, so the value starts here
        text_.clear();
        rest_.remove_prefix(size);
        column_ += std::exchange(size, 0);
        start_ = {lines.name(), lines.line_number(), column_};
      } else if (++depth_ > limits::kJsonDepth) {
        throw Error("the JSON is nested over 32 deep; a frame needs 3",
                    lines.place_of(rest_.substr(size)));
      }
    } else if (c == ']' || c == '}') {
      whole = --depth_ == 0;
    }
    if (!is_blank(c)) last_mark_ = c;
  }
  if (text_.size() + size > limits::kNoteBytes)
    require_memory("this JSON value", 4 * static_cast<double>(text_.size() + size));
  text_ += rest_.substr(0, size);
  column_ += whole && size < rest_.size() ? count_characters(rest_.substr(0, size)) : 0;
  rest_.remove_prefix(size);
  return whole;
}

Place JsonValues::place_at(std::size_t offset) const {
  const std::string_view before = std::string_view(text_).substr(0, offset);
  const auto breaks = static_cast<std::uint64_t>(std::count(before.begin(), before.end(), '\n'));
  return {
      start_.file, start_.line + breaks,
      (breaks == 0 ? start_.column : 1) + count_characters(before.substr(before.rfind('\n') + 1))};
}

std::optional<JsonValue> JsonValues::next(LineReader& lines,
                                          const std::function<void(std::string_view)>& on_comment) {
  if (!find_value(lines, on_comment)) return std::nullopt;
  start_ = {lines.name(), lines.line_number(), column_};
  text_.clear();
  depth_ = 0;
  while (!scan_line(lines)) {
    const auto line = lines.next();
    if (!line) break;  // the parser will say what is missing
    text_ += '\n';
    rest_ = *line;
    column_ = 1;
  }
  const PlaceFinder finder = [this](std::size_t offset) { return place_at(offset); };
  JsonFields fields = parse_json_fields(text_, finder);
  Place place{start_.file, start_.line};
  const bool alone = !in_list_ && start_.column == 1 && trim(rest_).empty();
  return JsonValue{std::move(fields), std::move(place), alone ? lines.line_number() : 0, finder};
}

}  // namespace life
