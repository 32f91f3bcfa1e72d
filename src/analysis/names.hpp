#pragma once

#include <span>
#include <string_view>
#include <utility>

namespace life {

/// Apgcodes of B3/S23, and what people call them.
[[nodiscard]] std::span<const std::pair<std::string_view, std::string_view>>
common_names() noexcept;

}  // namespace life
