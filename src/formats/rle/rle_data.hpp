#pragma once

#include <cstdint>
#include <string_view>

#include "io/text_out.hpp"
#include "pattern/state_rows.hpp"
#include "rules/rule_finder.hpp"

// The run-length data of RLE, which JSON frames carry too.
namespace life {

class RleDecoder {
 public:
  explicit RleDecoder(StatedRule rule) : rule_(std::move(rule)) {}

  /// Takes one line, up to and including a `!`; `line` keeps the rest. A count may go on in the
  /// next line. After an error, which has no place, `line` starts at the fault.
  void decode(std::string_view& line);

  [[nodiscard]] bool ended() const noexcept { return ended_; }
  [[nodiscard]] Pattern take() { return cells_.take(); }

 private:
  bool take_short_runs(std::string_view& line);
  void decode_other(std::string_view& line);
  void add_cells(unsigned state);
  std::int64_t take_count(std::int64_t position);

  StatedRule rule_;
  StateRowBuilder cells_;
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  std::int64_t count_ = -1;  // -1 before any digit
  std::uint64_t bytes_ = 0;
  bool ended_ = false;
};

/// For a line in a file that is not being read as RLE. Words and drawings do not pass.
[[nodiscard]] bool looks_like_rle_data(std::string_view line) noexcept;

/// The cells' bounding box, up to the `!`, with line breaks if `wrapped`. A rule of two states has
/// its own letters.
void encode_rle(const StateRows& cells, unsigned states, bool wrapped, TextOut& out);

}  // namespace life
