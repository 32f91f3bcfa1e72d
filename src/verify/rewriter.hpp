#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "io/line_reader.hpp"
#include "io/output_file.hpp"

namespace life {

/// Copies a file, putting right the frames and claims that it is given. Every other byte stays as
/// it was, and new lines get the encoding and the endings of those that they replace. The file is
/// replaced only by `commit`.
class Rewriter {
 public:
  explicit Rewriter(const std::string& path);

  /// Writes `truth` in the record's own format and style. Throws if the record cannot be replaced.
  void replace_frame(const Record& record, const Frame& truth);
  /// `terms` takes the place of all that follows `life-expect`.
  void replace_claim(const ClaimText& claim, std::string terms);
  /// Applies the replacements so far, which must all lie above those to come.
  void catch_up();
  void commit();

 private:
  struct FrameEdit {
    std::uint64_t first_line;
    std::uint64_t last_line;
    std::vector<std::uint64_t> note_lines;
    std::string text;
  };

  /// A line in three parts.
  struct Line {
    std::string mark;  ///< a byte-order mark, and indentation
    std::string text;
    std::string ending;
  };

  /// The next line, with its claim put right.
  Line take_line();
  void copy_until(std::uint64_t line_number);
  void write_frame(const FrameEdit& edit);
  void put(const Line& line);

  Encoding encoding_;
  LineReader lines_;
  OutputFile output_;
  std::optional<FrameEdit> frame_;
  std::map<std::uint64_t, std::string> claims_;  // by line
  std::string ending_ = "\n";                    // of the last line that had one
  bool is_latin1_ = false;
};

}  // namespace life
