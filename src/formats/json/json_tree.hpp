#pragma once

#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "io/line_reader.hpp"

namespace life {

/// A value of JSON. So that a large frame stays small, an array keeps its scalars, and its arrays
/// of scalars, as lines of text.
struct JsonNode {
  enum class Kind { null, scalar, array, object };
  using Values = std::vector<std::string_view>;

  Kind kind = Kind::null;
  std::string key = {};
  Place place = {};  ///< just after its key; only members and whole values name their file
  /// A scalar, or a line for each item of an array, with commas between an inner array's scalars.
  std::string text = {};
  std::size_t items = 0;  ///< in `text`
  bool has_rows = false;  ///< some of them are inner arrays
  bool is_string = false;
  /// The items at which the file's line changes, and those lines.
  std::vector<std::pair<std::size_t, std::uint64_t>> item_lines = {};
  std::vector<JsonNode> children = {};  ///< members, or the items that are not in `text`

  [[nodiscard]] bool is_object() const noexcept { return kind == Kind::object; }
  [[nodiscard]] bool is_array() const noexcept { return kind == Kind::array; }
  [[nodiscard]] bool is_flat() const noexcept {
    return is_array() && !has_rows && children.empty();
  }
  /// The member, unless it is absent or null.
  [[nodiscard]] const JsonNode* find(std::string_view name) const;

  [[nodiscard]] std::string_view first_item() const {
    return std::string_view(text).substr(0, text.find('\n'));
  }
  [[nodiscard]] std::uint64_t line_of(std::size_t item) const;

  /// `parse` applied to the scalar under `name`.
  template <class Parse>
  [[nodiscard]] auto get(std::string_view name, Parse parse) const {
    return get_array(name, 0, [&](const Values& values) { return parse(values[0]); });
  }

  /// `parse` applied to the array of `count` scalars under `name`.
  template <class Parse>
  [[nodiscard]] auto get_array(std::string_view name, std::size_t count, Parse parse) const
      -> std::optional<decltype(parse(Values()))> {
    const JsonNode* const member = find(name);
    if (member == nullptr) return std::nullopt;
    try {
      return parse(member->values(count));
    } catch (const Error& error) {
      throw Error('"' + std::string(name) + "\": " + error.message(), member->place, error.kind());
    }
  }

  /// Throws unless it is an array of `count` scalars, or for 0, one scalar.
  [[nodiscard]] Values values(std::size_t count) const;
};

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

    char operator*() const { return stream->is_at_line_feed_ ? '\n' : stream->rest_.front(); }
    Iterator& operator++() {
      if (!std::exchange(stream->is_at_line_feed_, false)) stream->rest_.remove_prefix(1);
      return *this;
    }
    bool operator==(const Iterator& /*end*/) const {
      return !stream->is_at_line_feed_ && stream->rest_.empty() && !stream->read_line();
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
  bool is_at_line_feed_ = false;
  bool in_array_ = false;
};

}  // namespace life
