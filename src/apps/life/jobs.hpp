#pragma once

#include "apps/life/arguments.hpp"
#include "apps/life/console.hpp"
#include "life/job.hpp"

// From the options to the library's jobs. life-mpi makes its own from the same words.
namespace life::cli {

[[nodiscard]] Inputs inputs(const Arguments& arguments, Console& console);
[[nodiscard]] VerifyOptions verify_options(const Arguments& arguments, Console& console);

// These also open the output, once the options are known to be good.
[[nodiscard]] RunJob prepare_run(const Arguments& arguments, Console& console);
[[nodiscard]] CensusJob prepare_census(const Arguments& arguments, Console& console);

}  // namespace life::cli
