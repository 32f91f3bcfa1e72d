#include "life/topology.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// The suffix's letter for each `Topology::Kind` after the first.
constexpr std::string_view kSuffixLetters = "PTKCS";

/// One side in a suffix, such as `30*+1`.
struct Side {
  std::int64_t length = 0;
  bool starred = false;
  std::int64_t shift = 0;
};

Error bad_board(std::string_view suffix, std::string_view problem) {
  return Error(formatted("the board {} {}", quote(suffix), problem));
}

Error unexpected(std::string_view suffix, std::string_view rest) {
  const std::size_t column = suffix.size() - rest.size() + 1;
  return Error(formatted("the board {} {}; write it like T30,20, P30,20, K30*,20, C30,20 or S30",
                         quote(suffix),
                         rest.empty() ? "ends too soon" : "has an unexpected " + quote_first(rest)),
               {"", 0, column});
}

std::int64_t take_number(std::string_view suffix, std::string_view& rest) {
  const std::string_view digits = take_digits(rest);
  if (digits.empty()) throw unexpected(suffix, rest);
  return parse_coordinate(digits);
}

Side take_side(std::string_view suffix, std::string_view& rest) {
  Side side{take_number(suffix, rest)};
  side.starred = take_prefix(rest, "*");
  if (take_prefix(rest, "+")) {
    side.shift = take_number(suffix, rest);
  } else if (take_prefix(rest, "-")) {
    side.shift = -take_number(suffix, rest);
  }
  return side;
}

}  // namespace

Topology::Topology(Kind kind, Size size, Cell shift, bool mirrors_x)
    : kind_(kind), size_(size), shift_(shift), mirrors_x_(mirrors_x) {
  if (std::min(size.width, size.height) < 0 || std::max(size.width, size.height) > kMaxCoordinate) {
    throw Error("a side of the board is out of range; sides run from 1 to 10^18");
  }
  if (is_twisted() && !is_finite()) {
    throw bad_board(suffix(), "has an infinite side; only an unshifted P or T board can have one");
  }
  if (kind == Kind::sphere && size.width != size.height) {
    throw Error("a sphere must be square; give both sides the same length");
  }
  if (size == Size{}) kind_ = Kind::infinite;
  if (!is_finite()) return;
  shift_ = {floor_mod(shift.x, size.width), floor_mod(shift.y, size.height)};
  if (kind == Kind::klein_bottle) {
    // Sliding a mirror only renames the cells, so all that counts is where its axis falls.
    shift_ = {shift_.x != 0 && size.width % 2 == 0 ? 1 : 0,
              shift_.y != 0 && size.height % 2 == 0 ? 1 : 0};
  }
}

Topology Topology::wrap(Size size) { return {Kind::wrap, size}; }

Topology Topology::bounded(Size size) { return {Kind::bounded, size}; }

Topology Topology::parse(std::string_view suffix) {
  const std::size_t letter =
      suffix.empty() ? std::string::npos : to_lower(kSuffixLetters).find(to_lower(suffix[0]));
  if (letter == std::string::npos) throw unexpected(suffix, suffix);
  const auto kind = static_cast<Kind>(letter + 1);
  std::string_view rest = suffix.substr(1);
  const Side across = take_side(suffix, rest);
  const Side down = take_prefix(rest, ",") ? take_side(suffix, rest) : Side{across.length};
  if (!rest.empty()) throw unexpected(suffix, rest);

  const bool klein = kind == Kind::klein_bottle;
  if (klein ? across.starred && down.starred : across.starred || down.starred) {
    throw bad_board(suffix, "has a star too many; only one side of a K board takes one");
  }
  const bool may_shift_x = kind == Kind::wrap ? down.shift == 0 : across.starred;
  const bool may_shift_y = kind == Kind::wrap || (klein && !across.starred);
  if ((across.shift != 0 && !may_shift_x) || (down.shift != 0 && !may_shift_y)) {
    throw bad_board(suffix,
                    "has a misplaced shift; put it on one side of T or the starred side of K");
  }
  return {kind, {across.length, down.length}, {across.shift, down.shift}, across.starred};
}

bool Topology::is_twisted() const noexcept { return kind_ > Kind::wrap || shift_ != Cell{}; }

Topology Topology::resized(Size size) const {
  return {kind_ == Kind::infinite ? Kind::wrap : kind_, size, shift_, mirrors_x_};
}

std::string Topology::name() const {
  if (kind_ == Kind::infinite) return "infinite";
  if (is_twisted() || !is_finite()) return suffix();
  return kind_ == Kind::wrap ? "wrap" : "bounded";
}

std::string Topology::suffix() const {
  if (kind_ == Kind::infinite) return "";
  if (kind_ == Kind::sphere) return formatted("S{}", size_.width);
  const auto side = [this](std::int64_t length, bool mirrored, std::int64_t shift) {
    return formatted("{}{}{}", length, kind_ == Kind::klein_bottle && mirrored ? "*" : "",
                     shift != 0 ? formatted("{:+}", shift) : "");
  };
  return formatted("{}{},{}", kSuffixLetters[static_cast<std::size_t>(kind_) - 1],
                   side(size_.width, mirrors_x_, shift_.x),
                   side(size_.height, !mirrors_x_, shift_.y));
}

std::optional<Cell> Topology::resolve(Cell position) const noexcept {
  const auto [width, height] = size_;
  auto [x, y] = position;
  const bool off_x = width > 0 && (x < 0 || x >= width);
  const bool off_y = height > 0 && (y < 0 || y >= height);
  if (!off_x && !off_y) return position;
  if (kind_ == Kind::bounded) return std::nullopt;
  if (kind_ == Kind::wrap) {
    if (off_y) x += position.y < 0 ? -shift_.x : shift_.x;
    if (off_x) y += position.x < 0 ? -shift_.y : shift_.y;
  } else if (kind_ == Kind::klein_bottle) {
    if (mirrors_x_ && off_y) x = width - 1 - x - shift_.x;
    if (!mirrors_x_ && off_x) y = height - 1 - y - shift_.y;
  } else if (off_x && off_y) {
    return Cell{x < 0 ? 0 : width - 1, y < 0 ? 0 : height - 1};
  } else if (kind_ == Kind::sphere) {
    return off_y ? Cell{y < 0 ? 0 : width - 1, x} : Cell{y, x < 0 ? 0 : height - 1};
  } else if (off_y) {
    x = width - 1 - x;
  } else {
    y = height - 1 - y;
  }
  return Cell{width > 0 ? floor_mod(x, width) : x, height > 0 ? floor_mod(y, height) : y};
}

}  // namespace life
