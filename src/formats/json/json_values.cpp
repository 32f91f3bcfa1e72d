#include "formats/json/json_values.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"

#include "base/text.hpp"
#include "formats/parse_context.hpp"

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

JsonField& JsonValue::array(std::string_view key) {
  JsonField& field = fields.find(key)->second;
  if (!field.is_array)
    throw Error(formatted("\"{}\" is no array; give an array of rows, or of [x,y] cells", key),
                field.place);
  return field;
}

/// Moves to the first bracket of the next value.
bool JsonValues::find_value(const std::function<void(std::string_view)>& on_comment) {
  for (JsonText& text = text_.value();;) {
    const std::string_view rest = text.skip(in_list_ ? " \t," : " \t");
    start_ = text.place();
    if (rest.empty()) {
      if (in_list_)
        throw Error("the JSON array has no closing ]; the file may be cut short", start_);
      return false;
    }
    if (rest[0] == '{' || (rest[0] == '[' && in_list_)) return true;
    if (rest[0] == '[') {
      text.take(1);
      // An array of objects, or of matrices, only wraps the frames.
      in_list_ = text.skip(" \t").starts_with('{');
      if (in_list_) continue;
      const bool has_rows = text.rest_of_line().starts_with('[');
      if (has_rows) text.take(1);
      in_list_ = has_rows && text.skip(" \t").starts_with('[');
      text.put_back(has_rows && !in_list_ ? "[[" : "[");
      return true;
    }
    if (in_list_ && rest[0] == ']') {
      in_list_ = false;
      text.take(1);
    } else if (has_comment_marker(rest)) {
      on_comment(rest);
      text.take(rest.size());
    } else {
      throw Error(formatted("{} stands where a JSON frame should start; remove it", quote(rest)),
                  start_);
    }
  }
}

bool JsonValues::is_at_end_of_list() {
  return is_at_end() || (in_list_ && text_->rest_of_line().starts_with(']'));
}

bool JsonValues::is_at_end() { return text_.value().skip(in_list_ ? " \t," : " \t").empty(); }

std::optional<JsonValue> JsonValues::next(LineReader& lines,
                                          const std::function<void(std::string_view)>& on_comment) {
  if (!text_) text_.emplace(lines);
  if (!find_value(on_comment)) return std::nullopt;
  JsonFields fields = parse_json_fields(*text_);
  const bool alone = !in_list_ && start_.column == 1 && trim(text_->rest_of_line()).empty();
  return JsonValue{std::move(fields), {start_.file, start_.line}, alone ? lines.line_number() : 0};
}

}  // namespace life
