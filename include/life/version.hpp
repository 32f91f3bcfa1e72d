#pragma once

#include <string_view>

namespace life {

/// Like `1.2.0`.
[[nodiscard]] std::string_view version() noexcept;

}  // namespace life
