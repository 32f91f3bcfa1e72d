#pragma once

#include <optional>
#include <string>

#include "life/format.hpp"

namespace life::test {

/// Reads any bytes in one format, or as detected. Bad input may only throw `Error`, which is
/// swallowed. Returns false if a frame that was read does not survive being written and read again.
bool read_any(const std::string& bytes, std::optional<Format> format);

}  // namespace life::test
