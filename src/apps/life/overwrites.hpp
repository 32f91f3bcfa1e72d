#pragma once

#include <string>
#include <vector>

#include "apps/life/arguments.hpp"
#include "verify/check.hpp"

// No output may destroy an input or another output, by whatever name it is reached.
namespace life::cli {

/// For the files that the command line names, and standard input.
void refuse_overwrites(const Arguments& arguments);
/// For the files that `check` found in folders. Those that are its own earlier reports may be
/// replaced, and are marked so.
void refuse_overwrites(const Arguments& arguments, std::vector<CheckTarget>& targets);

}  // namespace life::cli
