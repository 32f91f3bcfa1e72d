#pragma once

#include <optional>
#include <string>

#include "formats/table.hpp"

namespace life {

/// Reads the records of one input, in whatever format it has.
class RecordReader : NonCopyable {
 public:
  /// `input` is named as for `Reader`.
  RecordReader(const std::string& input, ReadOptions options, Blocks blocks = Blocks::one_drawing);
  RecordReader(std::unique_ptr<ByteSource> bytes, const std::string& name, ReadOptions options,
               Blocks blocks = Blocks::one_drawing);

  /// Lets a file that could be read in several ways be read in the one that fits best.
  void use_judge(Judge judge) { context_.judge = std::move(judge); }

  void expect_program_output() noexcept { context_.is_program_output = true; }

  [[nodiscard]] std::optional<Record> next();
  [[nodiscard]] const ReadOptions& options() const noexcept { return options_; }
  [[nodiscard]] const std::string& name() const noexcept { return lines_.name(); }

 private:
  LineReader lines_;
  ReadOptions options_;
  RuleFinder rules_;
  ParseContext context_;
  FormatReader reader_;
};

}  // namespace life
