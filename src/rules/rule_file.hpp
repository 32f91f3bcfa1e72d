#pragma once

#include <string>

#include "io/line_reader.hpp"
#include "life/rule.hpp"

namespace life {

/// Reads a rule from its `@RULE` line on, up to the end or to the start of another pattern. It is
/// called `name`, or if that is empty, what the file calls it. With `travels`, it keeps its text.
[[nodiscard]] Rule read_rule_file(LineReader& lines, const std::string& name, bool travels);

}  // namespace life
