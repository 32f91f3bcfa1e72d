#include "formats/json/json_text.hpp"

#include <algorithm>
#include <utility>

#include "base/machine.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

namespace life {

bool JsonText::refill() {
  if (std::exchange(is_inserted_, false)) rest_ = queued_;
  if (!rest_.empty()) return true;
  const auto line = lines_.next();
  if (!line) {
    counted_ = rest_.data();  // the last line has gone, and its columns with it
    column_ = 0;
    return false;
  }
  if (lines_.bytes_in_pattern() > limits::kNoteBytes)
    require_memory("this JSON value", 4 * static_cast<double>(lines_.bytes_in_pattern()));
  rest_ = *line;
  counted_ = rest_.data();
  column_ = 1;
  put_back("\n");
  return true;
}

void JsonText::put_back(std::string_view text) noexcept {
  queued_ = std::exchange(rest_, text);
  is_inserted_ = true;
}

std::string_view JsonText::skip(std::string_view blanks) {
  while (!at_end() && (is_inserted_ || blanks.find(rest_.front()) != std::string_view::npos))
    take(1);
  return rest_;
}

Place JsonText::place() {
  const char* const here = rest_of_line().data();
  column_ += count_characters({std::exchange(counted_, here), here});
  return {lines_.name(), lines_.line_number(), column_};
}

}  // namespace life
