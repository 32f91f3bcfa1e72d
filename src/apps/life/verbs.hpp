#pragma once

#include "apps/life/arguments.hpp"
#include "apps/life/console.hpp"

// A verb turns options into one call of the library. The console keeps the exit code.
namespace life::cli {

void run_verb(const Arguments& arguments, Console& console);
void check_verb(const Arguments& arguments, Console& console);
void grade_verb(const Arguments& arguments, Console& console);
void diff_verb(const Arguments& arguments, Console& console);
void info_verb(const Arguments& arguments, Console& console);
void census_verb(const Arguments& arguments, Console& console);
void patterns_verb(const Arguments& arguments, Console& console);
void play_verb(const Arguments& arguments, Console& console);

}  // namespace life::cli
