#pragma once

#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_mcell(std::string_view line);
[[nodiscard]] std::optional<Record> read_mcell(const ParseContext& context);

}  // namespace life
