#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/non_copyable.hpp"

namespace life {

/// A stream of bytes. Failures are thrown as an `Error` with no place.
class ByteSource : NonCopyable {
 public:
  virtual ~ByteSource() = default;

  /// Fills some of `buffer`, and returns how much. 0 means the end.
  virtual std::size_t read(std::span<char> buffer) = 0;
  /// A pattern was read whole, so limits on one pattern's size start afresh. `expected` is how many
  /// bytes the next is already known to need.
  virtual void start_pattern(std::size_t /*expected*/) {}
};

/// What messages call an input.
[[nodiscard]] inline std::string input_name(const std::string& input) {
  return input == "-" ? "<stdin>" : input;
}
/// A path that leads to the file behind an input.
[[nodiscard]] inline std::string input_path(const std::string& input) {
  return input == "-" ? "/dev/stdin" : input;
}

/// `-` is standard input.
[[nodiscard]] std::unique_ptr<ByteSource> open_file(const std::string& path);
[[nodiscard]] std::unique_ptr<ByteSource> open_bytes(std::string bytes);
/// The layers between a file's bytes and its text.
struct Encoding {
  bool gzipped = false;
  std::optional<std::endian> utf16;
};

/// Undoes gzip and UTF-16, where the first bytes show them, and says in `found` which it undid.
[[nodiscard]] std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> source,
                                                  Encoding* found = nullptr);
/// The way back, for whole characters of decoded text.
[[nodiscard]] std::string to_utf16(std::string_view text, std::endian order);

}  // namespace life
