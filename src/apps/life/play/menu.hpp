#pragma once

#include <optional>

#include "apps/life/play/terminal.hpp"
#include "life/read.hpp"

namespace life::cli {

/// Offers an empty board, a soup and the built-ins, with a preview. None if the user quits.
[[nodiscard]] std::optional<Frame> choose_from_menu(const Terminal& terminal,
                                                    const BoardOptions& board);

}  // namespace life::cli
