#pragma once

#include <functional>
#include <span>

#include "cli/console.hpp"

namespace life::cli {

using Dispatch = std::function<ExitCode(const Arguments&, Console&)>;

/// All of `main` but the choice of verb: parses, starts the watchdog, and turns any failure into a
/// message and an exit code.
[[nodiscard]] int run_program(std::span<char* const> words, const Dispatch& dispatch);

}  // namespace life::cli
