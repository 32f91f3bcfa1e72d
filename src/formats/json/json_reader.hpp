#pragma once

#include "formats/json/json_values.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_json(std::string_view line);

/// Reads JSON frames, and bare matrices, which are drawings.
class JsonReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  JsonValues values_;
};

}  // namespace life
