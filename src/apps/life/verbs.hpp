#pragma once

#include "apps/life/console.hpp"
#include "jobs/backend.hpp"

namespace life::cli {

/// Turns the options into one call of the library. The console keeps the exit code.
void run_verb(const Options& options, Console& console, Backend&& backend);
void play_verb(const Options& options, Console& console);

}  // namespace life::cli
