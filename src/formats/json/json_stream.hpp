#pragma once

#include <iterator>

#include "formats/json/json_tree.hpp"
#include "io/line_reader.hpp"

namespace life {

/// Cuts a file into its values: JSON lines, pretty-printed objects, or the items of an array.
class JsonStream {
 public:
  explicit JsonStream(LineReader& lines) : lines_(lines) {}

  /// Comment lines between values go to `on_comment`.
  [[nodiscard]] std::optional<JsonNode> next(
      const std::function<void(std::string_view)>& on_comment);
  /// Of the last value. 0 if that shares a line with something else.
  [[nodiscard]] std::uint64_t last_line() const noexcept { return last_line_; }
  [[nodiscard]] bool is_in_array() const noexcept { return in_array_; }
  /// What is left of the line that has the next value or bracket. Empty at the end of the file.
  [[nodiscard]] std::string_view peek();

  /// Gives the parser the characters, and equals any other at the end of the file.
  struct Iterator : std::iterator_traits<std::istream_iterator<char>> {
    JsonStream* stream;

    char operator*() const { return stream->owes_line_feed_ ? '\n' : stream->rest_.front(); }
    Iterator& operator++() {
      if (!std::exchange(stream->owes_line_feed_, false)) stream->rest_.remove_prefix(1);
      return *this;
    }
    bool operator==(const Iterator& /*end*/) const {
      return !stream->owes_line_feed_ && stream->rest_.empty() && !stream->read_line();
    }
  };

  /// Of the next character, since the parser does not tell how far it has read.
  [[nodiscard]] Place place();
  [[nodiscard]] std::uint64_t line_number() const noexcept { return lines_.line_number(); }

 private:
  bool read_line();

  LineReader& lines_;
  std::string_view rest_;
  const char* counted_ = nullptr;  // where `column_` is, so that a long line is counted only once
  std::uint64_t column_ = 1;
  std::uint64_t last_line_ = 0;
  bool owes_line_feed_ = false;
  bool in_array_ = false;
};

}  // namespace life
