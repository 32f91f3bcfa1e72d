#include "life/version.hpp"

std::string_view life::version() noexcept { return LIFE_VERSION; }
