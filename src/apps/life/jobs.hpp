#pragma once

#include "apps/life/options.hpp"

// From the options to the library's jobs, where one option depends on another.
namespace life::cli {

/// Warnings about the options themselves go to `warn` too.
[[nodiscard]] ReadOptions read_options(const Options& options, const WarningHandler& warn = {});
/// The inputs, or standard input if there are none and it is no terminal.
[[nodiscard]] std::vector<std::string> inputs_or_stdin(const Options& options);
[[nodiscard]] Inputs starts_of(const Options& options, const WarningHandler& warn);
/// From `-f`, or else the extension of `-o`, or else text.
[[nodiscard]] Format output_format(const Options& options);

[[nodiscard]] RunJob run_job_of(const Options& options, const WarningHandler& warn = {});
[[nodiscard]] InfoJob info_job_of(const Options& options, const WarningHandler& warn = {});
[[nodiscard]] CensusJob census_job_of(const Options& options, const WarningHandler& warn = {});
[[nodiscard]] ReverseJob reverse_job_of(const Options& options, const WarningHandler& warn);
[[nodiscard]] VerifyOptions verify_options(const Options& options, const WarningHandler& warn);

}  // namespace life::cli
