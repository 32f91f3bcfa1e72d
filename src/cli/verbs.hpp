#pragma once

#include "cli/arguments.hpp"
#include "cli/console.hpp"

// One file a verb.
namespace life::cli {

ExitCode run_verb(const Arguments& arguments, Console& console);

}  // namespace life::cli
