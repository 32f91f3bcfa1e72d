#pragma once

#include <span>

#include "life/soup.hpp"

namespace life {

/// Fills `words` with whole rows from `top` on. Throws `Error` for a density that is no share.
void fill_soup_rows(const Soup& soup, std::int64_t top, std::span<std::uint64_t> words);

}  // namespace life
