#pragma once

#include "apps/life/options.hpp"

namespace life::cli {

/// No output may destroy an input or another output, by whatever name it is reached. This is for
/// the files that the command line names, and standard input; `check` guards what it finds in
/// folders.
void refuse_overwrites(const Options& options);

}  // namespace life::cli
