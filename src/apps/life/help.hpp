#pragma once

#include <string>

#include "apps/life/interface.hpp"

namespace life::cli {

[[nodiscard]] std::string general_help();
[[nodiscard]] std::string verb_help(const VerbSpec& verb);

}  // namespace life::cli
