#include "pictures/lzw_encoder.hpp"

#include <algorithm>
#include <utility>

namespace life {

LzwEncoder::LzwEncoder(int bits, std::uint8_t transparent, BlockSink sink)
    : colour_bits_(std::max(bits, 2)),
      clear_code_(static_cast<Code>(1U << colour_bits_)),
      transparent_(transparent),
      sink_(std::move(sink)),
      longer_(std::size_t{kLastCode} << colour_bits_, kNone),
      tails_(kLastCode) {
  // After the colours come the codes that clear the table and end the image.
  for (Code code = 0; code < clear_code_ + 2; ++code) entries_.push_back({code, 0, 0});
}

void LzwEncoder::clear_table() {
  for (; entries_.size() > clear_code_ + 2U; entries_.pop_back()) {
    longer_[entries_.back().slot] = kNone;
    tails_[entries_.back().stem].clear();
  }
  code_bits_ = colour_bits_ + 1;
}

void LzwEncoder::begin_image() {
  clear_table();
  write(clear_code_);
}

void LzwEncoder::put(std::uint8_t colour) {
  const Code string = std::exchange(string_, colour);
  if (string == kNone) return;
  const std::size_t slot = (std::size_t{string} << colour_bits_) + colour;
  if (longer_[slot] != kNone) {
    string_ = longer_[slot];
    return;
  }
  write(string);
  if (entries_.size() == kLastCode) {
    write(clear_code_);
    return clear_table();
  }
  const Code code = longer_[slot] = static_cast<Code>(entries_.size());
  if (colour != transparent_) return entries_.push_back({code, 0, slot});
  std::vector<Code>& tail = tails_[entries_[string].stem];
  tail.push_back(code);
  entries_.push_back({entries_[string].stem, static_cast<Code>(tail.size()), slot});
}

void LzwEncoder::put_transparent(std::size_t pixels) {
  while (pixels > 0) {
    put(transparent_);
    --pixels;
    const Entry& entry = entries_[string_];
    const std::vector<Code>& tail = tails_[entry.stem];
    const std::size_t known = std::min(pixels, tail.size() - entry.depth);
    if (known > 0) string_ = tail[entry.depth + known - 1];
    pixels -= known;
  }
}

void LzwEncoder::end_image() {
  write(std::exchange(string_, kNone));
  write(clear_code_ + 1);
  if (waiting_bits_ > 0) block_[++block_[0]] = static_cast<std::uint8_t>(waiting_);
  waiting_ = 0;
  waiting_bits_ = 0;
  if (block_[0] > 0) send_block();
}

void LzwEncoder::write(Code code) {
  waiting_ |= std::uint32_t{code} << waiting_bits_;
  for (waiting_bits_ += code_bits_; waiting_bits_ >= 8; waiting_bits_ -= 8, waiting_ >>= 8U) {
    block_[++block_[0]] = static_cast<std::uint8_t>(waiting_);
    if (block_[0] == UINT8_MAX) send_block();
  }
  if (entries_.size() >> code_bits_ != 0) ++code_bits_;
}

void LzwEncoder::send_block() {
  sink_(block_.data());
  block_[0] = 0;
}

}  // namespace life
