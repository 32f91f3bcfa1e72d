#include <vector>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "pattern/boxes.hpp"
#include "pattern/rows.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";
constexpr std::string_view kMagics = "P1 P2 P4 P5";

class NetpbmReader {
 public:
  explicit NetpbmReader(const ParseContext& context)
      : bytes_(context.lines), record_(context.new_record(Format::pbm)) {}

  std::optional<Record> read() {
    if (!skip_white_space()) return std::nullopt;
    const std::string_view magic = bytes_.peek(2);
    if (!has_word(kMagics, magic))
      fail("a PBM or PGM image should start here, with P1, P2, P4 or P5; its size may be wrong");
    kind_ = magic[1];
    bytes_.skip(2);
    const Size size{number(), number()};
    if (kind_ == '2' || kind_ == '5') {
      record_.format = Format::pgm;
      greatest_ = number();
    }
    if (size.width < 1 || size.height < 1 || greatest_ < 1)
      fail("the image's width, height and greatest value must be 1 or more");
    // One space stands before the pixels, and the end of a comment counts as that space.
    if (kind_ >= '4' && !take_comment()) static_cast<void>(byte());

    StateRowBuilder cells;
    for (std::int64_t y = 0; y < size.height; ++y) cells.add_row(y, 0, read_row(size.width));
    record_.pattern = cells.take();
    record_.extent = box_of(size);
    record_.is_board = true;
    return std::move(record_);
  }

 private:
  std::vector<std::uint8_t> read_row(std::int64_t width) {
    std::vector<std::uint8_t> row;
    for (std::int64_t x = 0, bits = 0; x < width; ++x) {
      if (kind_ == '4' && x % 8 == 0) bits = byte();
      row.push_back(is_live(kind_ == '4' ? bits >> (7 - x % 8) & 1 : pixel()) ? 1 : 0);
    }
    return row;
  }

  std::int64_t pixel() {
    if (kind_ == '2') return number();
    if (kind_ == '5') {
      const std::int64_t first = byte();
      return greatest_ > UINT8_MAX ? first << 8 | byte() : first;
    }
    skip_white_space();
    return byte() - '0';  // plain PBM needs no spaces between its digits
  }

  bool is_live(std::int64_t value) {
    if (value == 0) return false;
    if (live_ == 0) live_ = value;
    if (value < 0 || value > greatest_)
      fail(formatted("a pixel is not a number from 0 to {}; the image is damaged", greatest_));
    if (value != live_)
      fail(formatted(
          "the image has the greys {} and {}; use 0 for dead cells, and one value for live ones",
          live_, value));
    return true;
  }

  std::int64_t byte() {
    const std::string_view next = bytes_.peek(1);
    if (next.empty()) fail("the image ends before its last pixel; the file may be cut short");
    bytes_.skip(1);
    return static_cast<unsigned char>(next[0]);
  }

  bool take_comment() {
    if (bytes_.peek(1) != "#") return false;
    record_.add_comment_line(bytes_.next().value(), {bytes_.name()});
    return true;
  }

  /// False at the end of the file.
  bool skip_white_space() {
    for (std::string_view next = bytes_.peek(1); !next.empty(); next = bytes_.peek(1)) {
      if (take_comment()) continue;
      if (!contains(kWhiteSpace, next[0])) return true;
      bytes_.skip(1);
    }
    return false;
  }

  std::int64_t number() {
    constexpr std::size_t kMostDigits = 18;
    if (!skip_white_space()) static_cast<void>(byte());
    std::string_view next = bytes_.peek(kMostDigits);
    const std::string_view digits = take_digits(next);
    if (digits.empty())
      fail(formatted("{} stands where a number belongs; the image is damaged", quote_first(next)));
    bytes_.skip(digits.size());
    return parse_coordinate(digits);
  }

  [[noreturn]] void fail(const std::string& message) const {
    throw Error(message, {bytes_.name()});
  }

  LineReader& bytes_;
  Record record_;
  char kind_ = 0;
  std::int64_t greatest_ = 1;
  std::int64_t live_ = 0;
};

}  // namespace

/// `P1` may also be the title of a drawing, so a width and a height must follow.
bool has_netpbm_magic(LineReader& bytes) {
  constexpr std::size_t kLongestHeader = 1024;
  std::string_view text = bytes.peek(2);
  if (!has_word(kMagics, text)) return false;
  text = bytes.peek(kLongestHeader).substr(2);
  for (int side = 0; side < 2; ++side) {
    const std::size_t before = text.size();
    for (take_any(text, kWhiteSpace); text.starts_with('#'); take_any(text, kWhiteSpace))
      text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    if (text.size() == before || text.empty() || !is_digit(text[0]) || text[0] == '0') return false;
    take_digits(text);
  }
  return true;
}

std::optional<Record> read_netpbm(const ParseContext& context) {
  return NetpbmReader(context).read();
}

void write_pbm(const FrameView& view, TextOut& out) {
  constexpr std::size_t kLongestLine = 70;  // netpbm's own limit
  const Box box = view.filled_row_box();
  const auto rows = rows_from(view.cells, box.corner());
  const auto width = static_cast<std::size_t>(box.width.get_si());
  std::vector<std::uint64_t> words(words_for(box.width.get_si()));
  out.print("P1\n{} {}\n", box.width, box.height);
  for (std::int64_t y = 0, height = box.height.get_si(); y < height; ++y) {
    rows->copy_row(y, 0, words);
    for (std::size_t x = 0; x < width;) {
      char* at = out.reserve(kLongestLine);
      for (const std::size_t end = std::min(x + kLongestLine / 2, width); x < end; ++x) {
        *at++ = static_cast<char>('0' + (words[x / 64] >> x % 64 & 1U));
        *at++ = ' ';
      }
      at[-1] = '\n';
      out.advance_to(at);
    }
  }
}

void write_pgm(const FrameView& view, TextOut& out) {
  static const RowPainter painter({"\xFF", std::string(1, '\0')});
  const Box box = view.filled_row_box();
  out.print("P5\n{} {}\n255\n", box.width, box.height);
  painter.paint(view.cells, box, {"", ""}, out);
}

}  // namespace life
