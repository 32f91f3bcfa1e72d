#pragma once

#include <cstddef>
#include <iterator>
#include <string_view>

#include "io/line_reader.hpp"

namespace life {

/// The characters of a file for the JSON parser, with a line feed between lines. The parser does
/// not tell how far it has read, so this does.
class JsonText {
 public:
  /// Equal to any other at the end of the file.
  struct Iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    JsonText* text;

    reference operator*() const { return text->rest_.front(); }
    Iterator& operator++() {
      text->rest_.remove_prefix(1);
      return *this;
    }
    bool operator==(const Iterator& /*end*/) const { return text->at_end(); }
  };

  explicit JsonText(LineReader& lines) : lines_(lines) {}

  [[nodiscard]] Iterator iterator() noexcept { return {this}; }
  [[nodiscard]] bool at_end() { return rest_.empty() && !refill(); }
  /// Moves past any of these characters and line breaks, and returns what is left of that line.
  /// Empty at the end of the file.
  std::string_view skip(std::string_view blanks);
  void take(std::size_t size) noexcept { rest_.remove_prefix(size); }
  /// Has `text` read before the next character.
  void put_back(std::string_view text) noexcept;

  [[nodiscard]] std::string_view rest_of_line() const noexcept {
    return is_inserted_ ? queued_ : rest_;
  }
  /// Of the next character.
  [[nodiscard]] Place place();

 private:
  bool refill();

  LineReader& lines_;
  std::string_view rest_;
  std::string_view queued_;  // the line's own characters, while `rest_` is inserted
  bool is_inserted_ = false;
  const char* counted_ = nullptr;  // where `column_` is, so that a long line is counted only once
  std::uint64_t column_ = 1;
};

}  // namespace life
