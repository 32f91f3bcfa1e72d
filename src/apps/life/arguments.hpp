#pragma once

#include "apps/life/options.hpp"

namespace life::cli {

/// With no verb, `answer` holds the help or the version that was asked for.
[[nodiscard]] Options parse_arguments(std::span<char* const> words, std::string& answer);

}  // namespace life::cli
