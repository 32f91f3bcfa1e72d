#include <vector>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "pattern/boxes.hpp"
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
      throw Error(
          "a PBM or PGM image should start here, with P1, P2, P4 or P5; its size may be wrong");
    kind_ = magic[1];
    bytes_.skip(2);
    const Size size{number(), number()};
    if (kind_ == '2' || kind_ == '5') {
      record_.format = Format::pgm;
      greatest_ = number();
    }
    if (size.width < 1 || size.height < 1 || greatest_ < 1)
      throw Error("the image's width, height and greatest value must be 1 or more");
    // One space stands before the pixels, and the end of a comment counts as that space.
    if (kind_ >= '4' && !take_comment()) static_cast<void>(byte());

    StateRowBuilder cells;
    for (std::int64_t y = 0; y < size.height; ++y) {
      std::vector<std::uint8_t> row;
      for (std::int64_t x = 0; x < size.width; ++x) row.push_back(is_live(pixel(x)) ? 1 : 0);
      cells.add_row(y, 0, row);
    }
    record_.pattern = cells.take();
    record_.extent = box_of(size);
    record_.is_board = true;
    return std::move(record_);
  }

 private:
  std::int64_t pixel(std::int64_t x) {
    if (kind_ == '2') return number();
    if (kind_ == '4') return (x % 8 == 0 ? bits_ = byte() : bits_) >> (7 - x % 8) & 1;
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
      throw Error(
          formatted("a pixel is not a number from 0 to {}; the image is damaged", greatest_));
    if (value != live_)
      throw Error(formatted(
          "the image has the greys {} and {}; use 0 for dead cells, and one value for live ones",
          live_, value));
    return true;
  }

  std::int64_t byte() {
    const std::string_view next = bytes_.peek(1);
    if (next.empty())
      throw Error("the image ends before its last pixel; the file may be cut short");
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
      throw Error(
          formatted("{} stands where a number belongs; the image is damaged", quote_first(next)));
    bytes_.skip(digits.size());
    return parse_coordinate(digits);
  }

  LineReader& bytes_;
  Record record_;
  char kind_ = 0;
  std::int64_t greatest_ = 1;
  std::int64_t live_ = 0;
  std::int64_t bits_ = 0;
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
  return with_place({context.lines.name()}, [&] { return NetpbmReader(context).read(); });
}

void write_pbm(const FrameView& view, TextOut& out) {
  constexpr std::size_t kCellsInLine = 35;  // netpbm's own limit is 70 characters
  const Box box = view.filled_row_box();
  const StateRows rows(view.cells, box.corner());
  std::vector<std::uint8_t> row(box.width.get_ui());
  out.print("P1\n{} {}\n", box.width, box.height);
  for (std::int64_t y = 0; y < box.height; ++y) {
    rows.copy_row(y, 0, row);
    for (std::size_t x = 1; x <= row.size(); ++x) {
      out.put(row[x - 1] == 0 ? "0" : "1");
      out.put(x % kCellsInLine == 0 || x == row.size() ? "\n" : " ");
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
