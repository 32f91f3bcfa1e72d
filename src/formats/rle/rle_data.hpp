#pragma once

#include <cstdint>
#include <string_view>

#include "formats/board.hpp"
#include "formats/frame_view.hpp"
#include "pattern/bit_rows.hpp"

// The run-length data of RLE, which JSON frames carry too.
namespace life {

class RleDecoder {
 public:
  explicit RleDecoder(RuleField rule) : rule_(std::move(rule)) {}

  /// Takes one line, up to and including a `!`; `line` keeps the rest. A count may go on in the
  /// next line. After an error, which has no place, `line` starts at the fault.
  void decode(std::string_view& line);

  [[nodiscard]] bool ended() const noexcept { return ended_; }
  [[nodiscard]] BitRows take() { return std::move(cells_); }

 private:
  void decode_other(std::string_view& line);
  void add_cells(bool live);
  std::int64_t take_count(std::int64_t position);

  RuleField rule_;
  BitRows cells_;
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  std::int64_t count_ = -1;  // -1 before any digit
  std::uint64_t bytes_ = 0;
  bool ended_ = false;
};

/// The cells' bounding box, up to the `!`, with line breaks if `wrapped`.
void encode_rle(const BitRows& cells, bool wrapped, TextOut& out);

}  // namespace life
