#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/format.hpp"

namespace life {

/// Like `.png` or `.mp4`, if the name promises a picture or a video. Otherwise empty.
[[nodiscard]] std::string picture_ending(std::string_view path);
/// The format to write under this name: what its extension says, or else text. Throws `Error` for
/// the name of a picture or a video that we cannot write.
[[nodiscard]] Format format_to_write(const std::string& path);
[[nodiscard]] std::optional<Format> find_format(std::string_view name);

}  // namespace life
