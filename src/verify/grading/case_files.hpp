#pragma once

#include <filesystem>

#include "verify/grading/suite.hpp"

// A case as the text that a program is given.
namespace life {

/// With its placeholders replaced.
[[nodiscard]] std::string filled_in(std::string_view text, const TestCase& test,
                                    const std::string& file);
/// Warns of any that `filled_in` does not know.
void warn_of_unknown_placeholders(const GradeJob& job);

/// The header and the board. `file` is where they will be.
[[nodiscard]] std::string input_text(const Suite& suite, const TestCase& test,
                                     const std::string& file);
/// Of a file that holds that.
[[nodiscard]] std::string_view input_extension(const GradeJob& job);

/// Writes `NAME.input.EXT` and `NAME.expected.EXT`.
void save_case(const Suite& suite, const TestCase& test, const std::filesystem::path& folder);
/// Makes its folder first.
void write_whole_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace life
