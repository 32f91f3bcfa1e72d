#pragma once

#include <string>
#include <string_view>

// Values as other languages need them. Whatever bytes come in, text stays text.
namespace life {

/// For an element's text or an attribute's value. Line feeds are kept.
[[nodiscard]] std::string xml_text(std::string_view bytes);
/// Quoted if need be.
[[nodiscard]] std::string csv_field(const std::string& text);
/// A field that can never start a spreadsheet formula.
[[nodiscard]] std::string csv_text(std::string_view bytes);

}  // namespace life
