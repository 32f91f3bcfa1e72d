#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json_fields.hpp"
#include "io/line_reader.hpp"

namespace life {

/// One top-level JSON value.
struct JsonValue {
  JsonFields fields;
  Place place;
  std::uint64_t last_line;  ///< 0 if it shares a line with something else

  [[nodiscard]] bool has(std::string_view key) const;

  /// The array under `key`, which must be there.
  [[nodiscard]] JsonField& array(std::string_view key);

  /// `parse` applied to the scalar under `key`. None if the key is absent or null.
  template <class Parse>
  [[nodiscard]] auto get(std::string_view key, Parse parse) const
      -> std::optional<decltype(parse(std::string_view()))> {
    return get_array(key, 0,
                     [&](const std::vector<std::string>& values) { return parse(values[0]); });
  }

  /// `parse` applied to the array of `count` scalars under `key`.
  template <class Parse>
  [[nodiscard]] auto get_array(std::string_view key, std::size_t count, Parse parse) const
      -> std::optional<decltype(parse(std::vector<std::string>()))> {
    if (!has(key)) return std::nullopt;
    const JsonField& field = fields.find(key)->second;
    try {
      require_shape(field, count);
      return parse(field.values);
    } catch (const Error& error) {
      throw Error('"' + std::string(key) + "\": " + error.message(), field.place, error.kind());
    }
  }

 private:
  static void require_shape(const JsonField& field, std::size_t count);
};

/// Cuts a stream into its values: JSON lines, pretty-printed objects, or one array of objects.
class JsonValues {
 public:
  /// Comment lines between values go to `on_comment`.
  [[nodiscard]] std::optional<JsonValue> next(
      LineReader& lines, const std::function<void(std::string_view)>& on_comment);

  /// Whether the array that holds the last value has ended, or else the file.
  [[nodiscard]] bool is_at_end_of_list();
  [[nodiscard]] bool is_at_end();

 private:
  bool find_value(const std::function<void(std::string_view)>& on_comment);

  std::optional<JsonText> text_;
  Place start_;
  bool in_list_ = false;  // inside an array of objects
};

}  // namespace life
