#include "formats/json/json_stream.hpp"

#include "base/formatted.hpp"
#include "base/machine.hpp"
#include "base/text.hpp"
#include "formats/parse_context.hpp"
#include "io/limits.hpp"

namespace life {

bool JsonStream::read_line() {
  const auto line = lines_.next();
  if (lines_.bytes_in_pattern() > limits::kNoteBytes)
    require_memory("this JSON value", 4 * static_cast<double>(lines_.bytes_in_pattern()));
  rest_ = line.value_or("");
  counted_ = rest_.data();
  column_ = line ? 1 : 0;
  return owes_line_feed_ = line.has_value();
}

std::string_view JsonStream::peek() {
  while (take_any(rest_, in_array_ ? " \t," : " \t"), rest_.empty() && read_line()) continue;
  return rest_;
}

Place JsonStream::place() {
  column_ += count_characters({std::exchange(counted_, rest_.data()), rest_.data()});
  return {lines_.name(), lines_.line_number(), column_};
}

std::optional<JsonNode> JsonStream::next(const std::function<void(std::string_view)>& on_comment) {
  while (!peek().empty()) {
    const Place start = place();
    if (rest_[0] == '{' || (rest_[0] == '[' && in_array_)) {
      JsonNode value = parse_json(*this);
      value.place = {start.file, start.line};
      last_line_ = !in_array_ && start.column == 1 && trim(rest_).empty() ? line_number() : 0;
      return value;
    }
    if (take_prefix(rest_, in_array_ ? "]" : "[")) {
      in_array_ = !in_array_;
    } else if (has_comment_marker(rest_)) {
      on_comment(std::exchange(rest_, rest_.substr(rest_.size())));
    } else {
      throw Error(formatted("{} stands where a JSON frame should start; remove it", quote(rest_)),
                  start);
    }
  }
  if (in_array_) throw Error("the JSON array has no closing ]; the file may be cut short", place());
  return std::nullopt;
}

}  // namespace life
