#pragma once

#include <string>

#include "io/line_reader.hpp"
#include "life/analysis.hpp"

// A census as JSON lines: what `--merge` reads, a checkpoint holds, and MPI ranks send.
namespace life {

[[nodiscard]] std::string to_json_lines(const Census& census);
[[nodiscard]] Census read_census(LineReader lines);
[[nodiscard]] Census read_census(std::string_view bytes, const std::string& name);

}  // namespace life
