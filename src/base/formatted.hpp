#pragma once

#include <fmt/format.h>

#include <string>

#include "life/geometry.hpp"

template <>
struct fmt::formatter<life::Integer> : fmt::formatter<fmt::string_view> {
  auto format(const life::Integer& value, fmt::format_context& context) const
      -> fmt::format_context::iterator;
};

namespace life {

[[nodiscard]] std::string formatted_from(fmt::string_view format, fmt::format_args arguments);

/// `fmt::format`, with its machinery compiled in one file. fmt is used header-only so that the
/// command starts fast, and would otherwise cost every file seconds to build.
template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<Arguments...> format,
                                    Arguments&&... arguments) {
#if FMT_VERSION >= 110100
  return formatted_from(format.str, fmt::make_format_args(arguments...));
#else
  return formatted_from(format, fmt::make_format_args(arguments...));
#endif
}

}  // namespace life
