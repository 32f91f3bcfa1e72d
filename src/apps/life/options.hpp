#pragma once

#include <cstdint>

#include <optional>

#include "apps/life/arguments.hpp"
#include "formats/file_names.hpp"
#include "life/read.hpp"
#include "life/simulation.hpp"
#include "life/soup.hpp"
#include "life/write.hpp"

// From the text of the option groups to the library's types.
namespace life::cli {

struct Soups {
  Soup first;
  std::uint64_t count = 1;

  [[nodiscard]] Soup at(std::uint64_t index) const {
    return {first.size, first.seed + index, first.density};
  }
};

[[nodiscard]] ReadOptions read_options(const Arguments& arguments);
[[nodiscard]] std::optional<Soups> soups(const Arguments& arguments);
[[nodiscard]] Resources resources(const Arguments& arguments);
[[nodiscard]] WriteOptions write_options(const Arguments& arguments);
/// From `-f`, or else the extension of `-o`, or else text. For the verbs that print reports.
[[nodiscard]] Format report_format(const Arguments& arguments);

[[nodiscard]] Integer parse_positive(std::string_view text);
/// A count from 1 to `most`.
[[nodiscard]] unsigned parse_small(std::string_view text, unsigned most);

}  // namespace life::cli
