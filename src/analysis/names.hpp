#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include "life/frame.hpp"

namespace life {

/// Apgcodes of B3/S23, and what people call them.
[[nodiscard]] std::span<const std::pair<std::string_view, std::string_view>>
common_names() noexcept;

/// The name of the built-in that has these very cells, turned or not, if that one has no apgcode.
[[nodiscard]] std::string built_in_name(const Frame& start);

}  // namespace life
