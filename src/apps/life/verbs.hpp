#pragma once

#include "apps/life/arguments.hpp"
#include "apps/life/backend.hpp"
#include "apps/life/console.hpp"

// One file a verb.
namespace life::cli {

ExitCode run_verb(const Arguments& arguments, Console& console, Backend& backend);
ExitCode check_verb(const Arguments& arguments, Console& console);
ExitCode diff_verb(const Arguments& arguments, Console& console);
ExitCode info_verb(const Arguments& arguments, Console& console);
ExitCode census_verb(const Arguments& arguments, Console& console, Backend& backend);
ExitCode patterns_verb(const Arguments& arguments, Console& console);
ExitCode play_verb(const Arguments& arguments, Console& console);

}  // namespace life::cli
