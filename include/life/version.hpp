#pragma once

#include <string_view>

namespace life {

/// Like `1.1.0`.
[[nodiscard]] std::string_view version() noexcept;

}  // namespace life
