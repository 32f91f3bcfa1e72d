#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "life/geometry.hpp"

namespace life {

/// A JSON value, as its text. Keys keep their order, and whatever bytes come in, the text is valid.
class Json {
 public:
  using Member = std::pair<std::string_view, Json>;

  Json() : text_("null") {}
  /// Bytes that are not UTF-8 become U+FFFD.
  Json(std::string_view bytes);
  Json(const std::string& bytes) : Json(std::string_view(bytes)) {}
  Json(const char* bytes) : Json(std::string_view(bytes)) {}
  /// A number, or a decimal string where a double would round it.
  Json(const Integer& number);
  template <std::integral Number>
  Json(Number number)
      : text_(std::in_range<std::int32_t>(number) ? std::to_string(number)
                                                  : Json(Integer(number)).text_) {}
  Json(bool truth) : text_(truth ? "true" : "false") {}
  Json(const Point& point) : Json(array({point.x, point.y})) {}
  Json(const Box& box) : Json(array({box.x, box.y, box.width, box.height})) {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <class Value>
  Json(const std::vector<Value>& values) : text_("[]") {
    for (const Value& value : values) append({Json(value).text_});
  }

  [[nodiscard]] static Json array(std::initializer_list<Json> items);
  [[nodiscard]] static Json object(std::initializer_list<Member> members,
                                   std::string_view first = "{}");
  /// An object that opens with `"schema":1`, as each record of ours does.
  [[nodiscard]] static Json record(std::initializer_list<Member> members);
  /// To six significant digits. The number must be finite.
  [[nodiscard]] static Json decimal(double number);
  /// To nine decimals.
  [[nodiscard]] static Json share(double number);
  /// A string, or null for an empty one.
  [[nodiscard]] static Json unless_empty(std::string_view bytes) {
    return bytes.empty() ? Json() : Json(bytes);
  }

  /// Adds a member to an object. The key is one of our own, and needs no escapes.
  Json& add(std::string_view key, const Json& value);

  [[nodiscard]] const std::string& text() const noexcept { return text_; }
  [[nodiscard]] std::string line() const { return text_ + '\n'; }
  /// An object or an array without its closing bracket, for what is too large to hold.
  [[nodiscard]] std::string_view left_open() const noexcept {
    return std::string_view(text_).substr(0, text_.size() - 1);
  }

 private:
  void append(std::initializer_list<std::string_view> item);

  std::string text_;
};

}  // namespace life
