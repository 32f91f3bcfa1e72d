#pragma once

#include <span>

#include "apps/life/verbs.hpp"

namespace life::cli {

/// Call first of all. If stdin, stdout or stderr is closed, the next file to be opened would take
/// its place; this fills the place with one that fails just as a closed one does.
void reserve_standard_descriptors() noexcept;

/// All of `main`: parses, starts the watchdog, and turns any failure into a
/// message and an exit code.
[[nodiscard]] int run_program(std::span<char* const> words, Backend&& backend);

}  // namespace life::cli
