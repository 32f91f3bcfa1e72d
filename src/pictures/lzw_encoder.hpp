#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace life {

/// Compresses the pixels of GIF images, to the same codes as giflib. Unlike giflib, it takes a run
/// of the transparent colour in time for its codes rather than its pixels. Two gliders far apart
/// make every frame millions of such pixels.
class LzwEncoder {
 public:
  /// Gets each of the data's blocks, whose first byte is the number of those that follow.
  using BlockSink = std::function<void(const std::uint8_t* block)>;

  /// For a palette of 2^bits colours.
  LzwEncoder(int bits, std::uint8_t transparent, BlockSink sink);

  void begin_image();
  void put(std::uint8_t colour);
  void put_transparent(std::size_t pixels);
  void end_image();

 private:
  using Code = std::uint16_t;
  static constexpr Code kNone = UINT16_MAX;
  static constexpr Code kLastCode = 4095;

  /// A string of pixels is a stem, and then `depth` transparent ones.
  struct Entry {
    Code stem;
    Code depth;
    std::size_t slot;  // its place in `longer_`
  };

  void clear_table();
  void write(Code code);
  void send_block();

  int colour_bits_;
  Code clear_code_;
  std::uint8_t transparent_;
  BlockSink sink_;
  std::vector<Entry> entries_;            // by code
  std::vector<Code> longer_;              // by code and colour
  std::vector<std::vector<Code>> tails_;  // by stem: the codes of 1, 2, ... more transparent pixels
  Code string_ = kNone;                   // the pixels that are not yet written
  int code_bits_ = 0;
  std::uint32_t waiting_ = 0;
  int waiting_bits_ = 0;
  std::array<std::uint8_t, 256> block_{};
};

}  // namespace life
