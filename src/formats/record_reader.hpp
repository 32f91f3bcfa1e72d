#pragma once

#include <optional>
#include <string>

#include "formats/table.hpp"

namespace life {

/// Reads the records of one input, in whatever format it has.
class RecordReader {
 public:
  /// `input` is named as for `Reader`.
  RecordReader(const std::string& input, ReadOptions options, Blocks blocks = Blocks::one_drawing);
  RecordReader(std::string bytes, const std::string& name, ReadOptions options,
               Blocks blocks = Blocks::one_drawing);

  [[nodiscard]] std::optional<Record> next();
  [[nodiscard]] Format format();
  [[nodiscard]] const ReadOptions& options() const noexcept { return options_; }
  [[nodiscard]] const std::string& name() const noexcept { return lines_.name(); }

 private:
  std::optional<Record> parse_next();

  LineReader lines_;
  ReadOptions options_;
  std::optional<Format> format_;
  Blocks blocks_;
  RuleFinder rules_;
  FormatReader reader_;
  bool started_ = false;
};

}  // namespace life
