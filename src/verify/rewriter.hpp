#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/io/line_reader.hpp"
#include "formats/io/output_file.hpp"
#include "formats/record.hpp"

namespace life {

/// Copies a file, putting right the frames and claims that it is given and leaving every other line
/// as it was. The file is replaced only by `commit`.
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
  struct Edit {
    std::uint64_t last_line;
    std::string text;
    bool is_claim;
  };

  void put_line(std::string_view line);

  LineReader lines_;
  OutputFile output_;
  std::map<std::uint64_t, Edit> edits_;  // by first line
  bool crlf_ = false;
};

}  // namespace life
