#pragma once

#include <array>
#include <iterator>
#include <string>
#include <string_view>

#include "base/formatted.hpp"
#include "formats/record.hpp"
#include "life/write.hpp"

// One function a format. Each makes all its checks before it writes its first byte.
namespace life {

/// Gathers small pieces into blocks for a sink.
class TextOut {
 public:
  explicit TextOut(Sink sink) : sink_(std::move(sink)) {}

  /// Room for `size` more bytes, of which `advance_to` keeps those that were used.
  char* reserve(std::size_t size) {
    if (used_ + size > buffer_.size()) make_room(size);
    return buffer_.data() + used_;
  }
  void advance_to(const char* end) noexcept {
    used_ = static_cast<std::size_t>(end - buffer_.data());
  }

  void put(std::string_view text) { used_ += text.copy(reserve(text.size()), text.size()); }
  template <class... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    put(formatted(format, std::forward<Arguments>(arguments)...));
  }
  void flush();
  void discard() noexcept { used_ = 0; }

 private:
  void make_room(std::size_t size);

  Sink sink_;
  std::string buffer_;
  std::size_t used_ = 0;
};

/// A frame and the part of it that is view.
struct FrameView {
  const Frame& frame;
  const WriteOptions& options;
  Pattern cells;  ///< cut to the view
  /// What the whole frame adds up to, where that was found without having all its cells.
  const Summary* known = nullptr;

  [[nodiscard]] Integer population() const {
    return known != nullptr ? *known->population : frame.pattern.population();
  }
  [[nodiscard]] std::optional<Box> bounds() const {
    return known != nullptr ? *known->bounds : frame.pattern.bounds();
  }
  [[nodiscard]] std::uint64_t hash() const {
    return known != nullptr ? *known->hash : frame.pattern.hash();
  }
  /// The board, or the bounding box on a board that is not finite.
  [[nodiscard]] Box whole_box() const;
  /// What rows cover: the view, or else `whole_box`.
  [[nodiscard]] Box row_box() const { return options.view.value_or(whole_box()); }
};

/// Draws rows of cells, eight cells a table lookup.
class RowPainter {
 public:
  /// `glyphs` is two characters: live, then dead.
  explicit RowPainter(std::string_view glyphs);

  /// Throws a limit error if the box is too large to draw.
  static void require_drawable(const Box& box);
  void paint(const Pattern& cells, const Box& box, std::string_view before_row,
             std::string_view after_row, std::string_view between_rows, TextOut& out) const;

 private:
  struct Octet {
    std::array<char, 32> bytes;
    std::array<std::uint8_t, 9> ends;  // the bytes that the first n cells take
  };

  std::array<Octet, 256> octets_{};
};

/// Throws unless `glyphs` is two different, visible characters.
void require_glyphs(std::string_view glyphs);
/// Valid UTF-8 that cannot end a comment line or drive a terminal.
[[nodiscard]] std::string comment_text(std::string_view bytes);
/// `#N`, `#O` and `#C` lines for the notes, and `#C life` lines for the seed, period and view.
void write_hash_comments(const FrameView& view, TextOut& out);

void write_text_header(const FrameView& view, TextOut& out);
void write_json_frame(const FrameView& view, const RowPainter& painter, TextOut& out);
void write_csv_frame(const FrameView& view, bool with_header, bool with_seed, TextOut& out);
void write_rle(const FrameView& view, TextOut& out);
void write_plaintext(const FrameView& view, const RowPainter& painter, TextOut& out);
void write_life106(const FrameView& view, TextOut& out);
void write_macrocell(const FrameView& view, TextOut& out);

}  // namespace life
