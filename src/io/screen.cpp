#include "io/screen.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/stop.hpp"
#include "base/text.hpp"

namespace life {

/// A few bytes can ask for a whole screen, so this keeps time and memory in proportion to the file.
void Screen::spend(std::uint64_t work) {
  constexpr std::uint64_t kFreeWork = std::uint64_t{1} << 26U;
  constexpr std::uint64_t kWorkPerByte = 1024;
  stop_point(work / 4 + 1);
  work_ += work;
  if (work_ > kFreeWork + kWorkPerByte * file_.bytes_read())
    throw Error::limit(
        "these escape sequences draw far more than a program would; print plain frames",
        file_.place());
}

Screen::Line& Screen::touch_line(std::int64_t y) {
  const auto index = static_cast<std::size_t>(std::max<std::int64_t>(y, 0));
  if (index >= lines_.size()) {
    spend(sizeof(Line) * (index - lines_.size()));
    lines_.resize(index + 1);
  }
  lines_[index].number = file_.line_number();
  lines_[index].pass = pass_;
  return lines_[index];
}

void Screen::draw_over(const Spot& spot) {
  if (spot.first_pass == 0 || spot.glyph == ' ') return;
  if (spot.pass == pass_) end_pass();
  show_ended_passes();
  is_animated_ = true;
}

void Screen::put(Cell at, const std::string& glyph, int width, std::uint32_t colour) {
  if (at.x + 2 >= kColumns)
    throw Error::limit("this line is too long for a terminal; print it without escape sequences",
                       file_.place());
  spend(1);
  if (glyph.empty() || width < 1 || at.x < 0) return;
  char32_t code = first_character(glyph).code;
  if (first_character(glyph).size < glyph.size()) {
    code = cluster_numbers_.try_emplace(glyph, kFirstCluster + clusters_.size()).first->second;
    if (code == kFirstCluster + clusters_.size()) clusters_.push_back(glyph);
  }
  if (std::vector<std::uint32_t>& known = colours_[code];
      known.size() < 3 && std::ranges::count(known, colour) == 0)
    known.push_back(colour);
  const auto x = static_cast<std::size_t>(at.x);
  const auto y = static_cast<std::size_t>(at.y);
  if (y < lines_.size() && x < lines_[y].spots.size()) draw_over(lines_[y].spots[x]);
  std::vector<Spot>& spots = touch_line(at.y).spots;
  const std::size_t end = x + static_cast<std::size_t>(width);
  if (end > spots.size()) {
    spend(sizeof(Spot) * (end - spots.size()));
    spots.resize(end);
  }
  for (Spot& spot : std::span(spots).subspan(x, end - x))
    spot = {std::exchange(code, 0), colour, spot.first_pass == 0 ? pass_ : spot.first_pass, pass_};
  if (!std::exchange(has_drawn_, true)) has_jumped_ = at.x > 0;
  cursor_ = {at.x + width, at.y};
}

void Screen::expect_line_feed() {
  feeds_line_ = true;
  if (cursor_.y >= std::ssize(lines_) || lines_[static_cast<std::size_t>(cursor_.y)].spots.empty())
    touch_line(cursor_.y);
}

void Screen::move(Cell from, Cell to) {
  if (to.y < from.y) {
    end_pass();
  } else if (to.y > from.y ? !std::exchange(feeds_line_, false) || to.x > 0
                           : to.x > 0 && to != cursor_) {
    has_jumped_ = true;
  }
  cursor_ = to;
}

void Screen::end_pass() {
  if (!has_drawn_ && shown_pass_ + 1 == pass_) starts_frame_ = true;
  if (!std::exchange(has_drawn_, false)) return;
  is_patched_ = has_jumped_ || shown_pass_ + 1 < pass_;
  ++pass_;
  if (is_animated_) show_ended_passes();
}

void Screen::erase(const Rectangle& box) {
  const auto for_each_line = [&](auto visit) {
    for (std::int64_t y = std::max<std::int64_t>(box.top, 0);
         y < std::min<std::int64_t>(box.bottom, std::ssize(lines_)); ++y) {
      std::vector<Spot>& spots = lines_[static_cast<std::size_t>(y)].spots;
      const auto left = std::clamp<std::int64_t>(box.left, 0, std::ssize(spots));
      const auto right = std::clamp<std::int64_t>(box.right, left, std::ssize(spots));
      spend(static_cast<std::uint64_t>(right - left) + 1);
      if (left < right) visit(spots, spots.begin() + left, spots.begin() + right);
    }
  };
  // Spaces too may be a frame, if a whole screen of them is cleared.
  const bool clears = box.bottom == kRows && box.top <= 1;
  bool is_new = false;
  bool is_old = false;
  for_each_line([&](auto& /*spots*/, auto first, auto last) {
    for (const Spot& spot : std::span(first, last)) {
      if (spot.first_pass != 0 && (clears || spot.glyph != ' ' || spot.pass < pass_))
        (spot.pass == pass_ ? is_new : is_old) = true;
    }
  });
  if (is_new) end_pass();
  if (is_new || is_old) draw_over({'*', 0, 1, 0});
  for_each_line([&](auto& spots, auto first, auto last) {
    std::fill(first, last, Spot());
    while (!spots.empty() && spots.back().first_pass == 0) spots.pop_back();
  });
  if (clears && std::ranges::all_of(lines_, [](const Line& line) { return line.spots.empty(); })) {
    lines_.clear();
    is_animated_ = has_drawn_ = false;
    starts_frame_ = true;
  } else if (is_old && !std::exchange(has_drawn_, true)) {
    has_jumped_ = box.left > 0;
  }
}

void Screen::scroll(const Rectangle& box, Cell by) {
  show_ended_passes();
  if (box.top == 0 && box.bottom == kRows && by == Cell{0, 1} &&
      std::exchange(feeds_line_, false)) {
    if (lines_.empty()) return;
    if (lines_[0].pass > shown_pass_) show(lines_[0], shown_pass_ + 1, pass_);
    return lines_.pop_front();
  }
  const auto shift = [this](auto& items, std::int64_t first, std::int64_t end, std::int64_t count) {
    if (first >= std::ssize(items) || first < 0 || end <= first) return;
    spend(sizeof items[0] * (items.size() + static_cast<std::size_t>(std::abs(count))));
    end = std::min(end, std::ssize(items) + std::max<std::int64_t>(-count, 0));
    if (end > std::ssize(items)) items.resize(static_cast<std::size_t>(end));
    count = std::clamp(count, first - end, end - first);
    const auto gone = items.begin() + (count > 0 ? first : end + count);
    std::fill_n(gone, std::abs(count), std::ranges::range_value_t<decltype(items)>());
    std::rotate(items.begin() + first, count > 0 ? gone + count : gone, items.begin() + end);
  };
  if (by.y != 0) shift(lines_, box.top, box.bottom, by.y);
  for (std::int64_t y = box.top;
       by.x != 0 && y < std::min<std::int64_t>(box.bottom, std::ssize(lines_)); ++y) {
    shift(touch_line(y).spots, box.left, box.right, by.x);
    has_drawn_ = has_jumped_ = true;
  }
}

void Screen::show_ended_passes() {
  if (shown_pass_ + 1 == pass_) return;
  for (const Line& line : lines_) {
    if (is_patched_ || line.pass > shown_pass_)
      show(line, is_patched_ ? 1 : shown_pass_ + 1, pass_ - 1);
  }
  spend(lines_.size());
  shown_pass_ = pass_ - 1;
  starts_frame_ = true;
}

/// Any later pass has drawn only on blanks so far.
void Screen::show(const Line& line, std::uint32_t first_pass, std::uint32_t last_pass) {
  spend(line.spots.size() + sizeof(ShownLine));
  ShownLine& shown =
      shown_.emplace_back(ShownLine{"", line.number, std::exchange(starts_frame_, false), false});
  std::size_t size = 0;
  std::size_t size_by_colour = 0;
  for (const Spot& spot : line.spots) {
    const bool is_drawn = spot.pass >= first_pass && spot.first_pass <= last_pass;
    if (!is_drawn || spot.pass > last_pass || spot.glyph == ' ') {
      shown.text += ' ';
      shown.by_colour += ' ';
    } else if (spot.glyph != 0) {
      const std::string glyph =
          spot.glyph < kFirstCluster ? to_utf8(spot.glyph) : clusters_[spot.glyph - kFirstCluster];
      const std::vector<std::uint32_t>& colours = colours_[spot.glyph];
      shown.text += glyph;
      shown.by_colour += colours.size() != 2 ? glyph : spot.colour == colours[0] ? "①" : "②";
    }
    if (is_drawn)
      std::tie(size, size_by_colour) = std::pair(shown.text.size(), shown.by_colour.size());
  }
  shown.text.resize(size);
  shown.by_colour.resize(size_by_colour);
  if (shown.by_colour == shown.text) shown.by_colour.clear();
}

void Screen::finish() {
  has_drawn_ = has_drawn_ ||
               (shown_pass_ + 1 == pass_ && !std::exchange(has_jumped_, false) && !is_animated_);
  end_pass();
  show_ended_passes();
}

std::optional<ShownLine> Screen::take_line() {
  if (shown_.empty()) return std::nullopt;
  ShownLine line = std::move(shown_.front());
  shown_.pop_front();
  return line;
}

}  // namespace life
