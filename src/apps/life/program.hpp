#pragma once

#include <functional>
#include <span>

#include "apps/life/console.hpp"

namespace life::cli {

using Dispatch = std::function<void(const Arguments&, Console&)>;

/// Call first of all. If stdin, stdout or stderr is closed, the next file to be opened would take
/// its place; this fills the place with one that fails just as a closed one does.
void reserve_standard_descriptors() noexcept;

/// All of `main` but the choice of verb: parses, starts the watchdog, and turns any failure into a
/// message and an exit code.
[[nodiscard]] int run_program(std::span<char* const> words, const Dispatch& dispatch);

}  // namespace life::cli
