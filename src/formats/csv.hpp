#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_csv(std::string_view line);

class CsvReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  std::string header_;
};

void write_csv_frame(const FrameView& view, TextOut& out);

}  // namespace life
