#pragma once

#include "formats/json/json_values.hpp"
#include "formats/parsers.hpp"

namespace life {

/// Reads JSON frames, and bare matrices, which are drawings.
class JsonReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  JsonValues values_;
};

}  // namespace life
