#pragma once

#include <cstdint>
#include <optional>

#include "apps/life/arguments.hpp"
#include "formats/table.hpp"
#include "life/job.hpp"
#include "life/picture.hpp"
#include "life/read.hpp"
#include "life/simulation.hpp"
#include "life/soup.hpp"
#include "life/write.hpp"

// From the text of the option groups to the library's types.
namespace life::cli {

/// The inputs, or standard input if there are none and it is no terminal.
[[nodiscard]] std::vector<std::string> inputs_or_stdin(const Arguments& arguments);
[[nodiscard]] Integer generations(const Arguments& arguments, const Integer& otherwise);
[[nodiscard]] PictureOptions picture_options(const Arguments& arguments);

/// Warnings about the options themselves go to `warn` too.
[[nodiscard]] ReadOptions read_options(const Arguments& arguments, WarningHandler warn = {});
[[nodiscard]] bool junit_times(const Arguments& arguments);
[[nodiscard]] std::optional<Soups> soups(const Arguments& arguments);
[[nodiscard]] std::optional<Haul> haul(const Arguments& arguments);
[[nodiscard]] std::vector<Addition> additions(const Arguments& arguments);
[[nodiscard]] Resources resources(const Arguments& arguments);
[[nodiscard]] WriteOptions write_options(const Arguments& arguments);
/// From `-f`, or else the extension of `-o`, or else text.
[[nodiscard]] Format output_format(const Arguments& arguments);

/// The value of `--from`, `--give` or `--format`.
[[nodiscard]] std::optional<Format> format_option(const Arguments& arguments,
                                                  std::string_view option);

[[nodiscard]] std::string checked_glyphs(std::string_view text);
[[nodiscard]] Integer parse_positive(std::string_view text);
/// An option that takes a count from 1 to `most`.
[[nodiscard]] std::optional<unsigned> small_option(const Arguments& arguments,
                                                   std::string_view option, unsigned most);
/// An option that takes a length of time.
[[nodiscard]] std::optional<double> seconds_option(const Arguments& arguments,
                                                   std::string_view option);

}  // namespace life::cli
