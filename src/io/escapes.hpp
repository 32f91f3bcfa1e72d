#pragma once

#include <string>
#include <string_view>

#include "life/geometry.hpp"

// Values as other languages need them. Whatever bytes come in, text stays text.
namespace life {

/// In quotes. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view bytes);
/// A number, or a decimal string where a double would round it.
[[nodiscard]] std::string json_integer(const Integer& value);
/// `[x,y,width,height]`.
[[nodiscard]] std::string json_box(const Box& box);
/// For an element's text or an attribute's value. Line feeds are kept.
[[nodiscard]] std::string xml_text(std::string_view bytes);
/// Quoted if need be.
[[nodiscard]] std::string csv_field(const std::string& text);
/// A field that can never start a spreadsheet formula.
[[nodiscard]] std::string csv_text(std::string_view bytes);

}  // namespace life
