#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/error.hpp"

namespace life {

/// A value of JSON. So that a large frame stays small, an array keeps its scalars, and its arrays
/// of scalars, as lines of text.
struct JsonNode {
  enum class Kind { null, scalar, array, object };

  Kind kind = Kind::null;
  std::string key = {};
  Place place = {};  ///< just after its key; only members and whole values name their file
  /// A scalar, or a line for each item of an array, with commas between an inner array's scalars.
  std::string text = {};
  std::size_t items = 0;  ///< in `text`
  bool has_rows = false;  ///< some of them are inner arrays
  bool is_string = false;
  std::vector<std::pair<std::size_t, std::uint64_t>> item_lines =
      {};                               ///< where the file's line changes
  std::vector<JsonNode> children = {};  ///< members, or the items that are not in `text`

  [[nodiscard]] bool is_object() const noexcept { return kind == Kind::object; }
  [[nodiscard]] bool is_array() const noexcept { return kind == Kind::array; }
  [[nodiscard]] bool is_flat() const noexcept {
    return is_array() && !has_rows && children.empty();
  }
  /// The member, unless it is absent or null.
  [[nodiscard]] const JsonNode* find(std::string_view name) const;

  [[nodiscard]] std::uint64_t line_of(std::size_t item) const;

  /// `parse` applied to the scalar under `name`.
  template <class Parse>
  [[nodiscard]] auto get(std::string_view name, Parse parse) const
      -> std::optional<decltype(parse(std::string_view()))> {
    return get_array(name, 0,
                     [&](const std::vector<std::string_view>& values) { return parse(values[0]); });
  }

  /// `parse` applied to the array of `count` scalars under `name`.
  template <class Parse>
  [[nodiscard]] auto get_array(std::string_view name, std::size_t count, Parse parse) const
      -> std::optional<decltype(parse(std::vector<std::string_view>()))> {
    const JsonNode* const member = find(name);
    if (member == nullptr) return std::nullopt;
    try {
      return parse(member->values(count));
    } catch (const Error& error) {
      throw Error('"' + std::string(name) + "\": " + error.message(), member->place, error.kind());
    }
  }

  /// Throws unless it is an array of `count` scalars, or for 0, one scalar.
  [[nodiscard]] std::vector<std::string_view> values(std::size_t count) const;
};

/// Reads one object or array.
[[nodiscard]] JsonNode parse_json(class JsonStream& text);

}  // namespace life
