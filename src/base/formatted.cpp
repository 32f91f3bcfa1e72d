#include "base/formatted.hpp"

auto fmt::formatter<life::Integer>::format(const life::Integer& value,
                                           fmt::format_context& context) const
    -> fmt::format_context::iterator {
  return fmt::formatter<std::string>::format(value.get_str(), context);
}

std::string life::formatted_from(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}
