#include "base/formatted.hpp"

auto fmt::formatter<life::Integer>::format(const life::Integer& value,
                                           fmt::format_context& context) const
    -> fmt::format_context::iterator {
  using Text = fmt::formatter<fmt::string_view>;
  if (!value.fits_slong_p()) return Text::format(value.get_str(), context);
  const fmt::format_int digits(value.get_si());  // which takes no memory from the heap
  return Text::format({digits.data(), digits.size()}, context);
}

std::string life::formatted_from(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}
