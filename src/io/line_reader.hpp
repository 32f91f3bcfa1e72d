#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/memory_meter.hpp"
#include "io/byte_source.hpp"
#include "life/error.hpp"

namespace life {

/// Splits a stream at LF, CRLF and CR, holding only the line in hand and what it was told to keep.
class LineReader {
 public:
  struct Position {
    std::uint64_t offset = 0;  ///< of the next byte
    std::uint64_t line = 0;    ///< the number of the last line read
    bool after_cr = false;
  };

  LineReader(std::unique_ptr<ByteSource> source, std::string name);

  /// Without its ending or a byte-order mark. Valid until the next call.
  [[nodiscard]] std::optional<std::string_view> next();
  /// The next line that is not blank, trimmed.
  [[nodiscard]] std::optional<std::string_view> next_filled();
  /// The next line with its byte-order mark and its ending, for copying. Do not mix with `next`.
  [[nodiscard]] std::optional<std::string_view> next_verbatim();
  // For a format that is not made of lines.
  /// The next `count` bytes, unless the stream ends first. Valid until the next call.
  [[nodiscard]] std::string_view peek(std::size_t count);
  /// Moves past bytes that `peek` has shown.
  void skip(std::size_t count) noexcept;

  /// From now on `next` gives only this part of each line.
  void cut_lines(std::function<std::string_view(std::string_view)> cut) { cut_ = std::move(cut); }
  [[nodiscard]] bool cuts_lines() const noexcept { return cut_ != nullptr; }
  /// Whether a CR ended the line in hand, with or without an LF.
  [[nodiscard]] bool is_after_return() const noexcept { return now_.after_cr; }

  /// Puts the last line back.
  void unread() noexcept { now_ = before_; }

  /// Keeps all from here on, until `rewind` comes back to it.
  void hold() noexcept { held_ = now_; }
  void rewind() noexcept;

  void start_pattern(std::size_t expected = 0);
  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return now_.offset; }
  [[nodiscard]] std::uint64_t bytes_in_pattern() const noexcept {
    return now_.offset - pattern_start_;
  }

  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  [[nodiscard]] std::uint64_t line_number() const noexcept { return now_.line; }

  /// The line in hand.
  [[nodiscard]] Place place() const { return {name_, now_.line}; }
  /// Where `piece`, a part of the line in hand, starts.
  [[nodiscard]] Place place_of(std::string_view piece) const;

  /// Returns `parse(piece)`, and gives its error the place of `piece`.
  template <class Parse>
  // NOLINTNEXTLINE(modernize-use-nodiscard): a parse may only be a check
  auto parse(std::string_view piece, Parse parse) const {
    try {
      return parse(piece);
    } catch (const Error& error) {
      throw error.within(place_of(piece));
    }
  }

 private:
  struct Free {
    void operator()(char* memory) const noexcept { std::free(memory); }
  };

  [[nodiscard]] char* at(std::uint64_t offset) const noexcept {
    return buffer_.get() + (offset - start_);
  }
  bool fill();

  std::unique_ptr<ByteSource> source_;
  std::string name_;
  std::unique_ptr<char, Free> buffer_;  // realloc can grow a long line without a second copy
  std::size_t capacity_ = 0;
  memory_meter::Charge charge_;
  std::uint64_t start_ = 0;  // the stream offsets that the buffer covers
  std::uint64_t end_ = 0;
  bool ended_ = false;
  Position now_;
  Position before_;
  std::optional<Position> held_;
  std::string_view line_;
  std::function<std::string_view(std::string_view)> cut_;
  std::uint64_t blank_lines_ = 0;
  std::uint64_t pattern_start_ = 0;
};

}  // namespace life
