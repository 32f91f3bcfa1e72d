#include "apps/life/play/viewport.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"
#include "pattern/density.hpp"

namespace life::cli {
namespace {

constexpr unsigned kFarthestZoom = 4000;

/// `live` has a bit for each dot of the character, in reading order.
std::string glyph_for(unsigned zoom, unsigned live, bool utf8) {
  if (zoom == 0) return utf8 ? "██" : "##";
  if (zoom == 1) return std::array{utf8 ? "▀" : "'", utf8 ? "▄" : ".", utf8 ? "█" : ":"}[live - 1];
  if (!utf8) return {".:+*####"[std::popcount(live) - 1]};
  constexpr std::array<unsigned, 8> kBrailleDots{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
  char32_t code = 0x2800;
  for (std::size_t dot = 0; dot < kBrailleDots.size(); ++dot)
    code |= (live >> dot & 1U) * kBrailleDots[dot];
  return to_utf8(code);
}

}  // namespace

void Viewport::set_pane(const Pane& pane) noexcept {
  pane_ = {pane.row, pane.column, std::max(pane.rows, 1), std::max(pane.columns, 2)};
}

Size Viewport::dots() const noexcept { return zoom_ < 2 ? Size{1, zoom_ + 1} : Size{2, 4}; }

Size Viewport::places() const noexcept {
  return {zoom_ == 0 ? pane_.columns / 2 : pane_.columns, pane_.rows};
}

Integer Viewport::dot_size() const { return power_of_two(shrink()); }

Box Viewport::visible() const {
  const Integer width = places().width * dots().width * dot_size();
  const Integer height = places().height * dots().height * dot_size();
  return {centre_.x - width / 2, centre_.y - height / 2, width, height};
}

void Viewport::zoom_out() noexcept { zoom_ = std::min(zoom_ + 1, kFarthestZoom); }

void Viewport::fit(const Frame& frame) {
  const Size board = frame.topology.size();
  const Box box =
      frame.topology.is_finite() ? box_of(board) : frame.pattern.bounds().value_or(Box{});
  centre_ = {box.x + box.width / 2, box.y + box.height / 2};
  for (zoom_ = 0;
       zoom_ < kFarthestZoom && (visible().width < box.width || visible().height < box.height);)
    ++zoom_;
}

void Viewport::pan(int across, int down) {
  const Box box = visible();
  centre_ = centre_ + Point{across * (box.width / 4 + 1), down * (box.height / 4 + 1)};
}

void Viewport::reveal(const Point& cell) {
  const Box box = visible();
  centre_ = centre_ + cell -
            Point{std::clamp<Integer>(cell.x, box.x, box.x + box.width - 1),
                  std::clamp<Integer>(cell.y, box.y, box.y + box.height - 1)};
}

void Viewport::draw(const Terminal& terminal, const Frame& frame,
                    const std::optional<Point>& cursor) const {
  const Box box = visible();
  const auto [across, down] = dots();
  const Size size = places();
  const auto columns = static_cast<std::size_t>(size.width * across);
  const auto rows = static_cast<std::size_t>(size.height * down);
  std::vector<double> counts(columns * rows);
  count_in_squares(frame.pattern.live_cells(), box.corner(), shrink(), columns, rows,
                   [&](std::size_t dot, double cells) { counts[dot] += cells; });
  // Floored, so that what lies left of or above the pane gets a negative place.
  const auto place_of = [&](const Point& cell) {
    const auto along = [&](const Integer& offset, std::int64_t per_place, std::int64_t limit) {
      return floor_div(
          std::clamp<Integer>(offset >> shrink(), -per_place, limit * per_place).get_si(),
          per_place);
    };
    return Cell{along(cell.x - box.x, dots().width, size.width),
                along(cell.y - box.y, dots().height, size.height)};
  };
  const Size board = frame.topology.size();
  const Cell first =
      place_of({board.width > 0 ? Integer(0) : box.x, board.height > 0 ? Integer(0) : box.y});
  const Cell last =
      place_of({board.width > 0 ? Integer(board.width - 1) : Integer(box.x + box.width),
                board.height > 0 ? Integer(board.height - 1) : Integer(box.y + box.height)});
  const Cell marked = cursor ? place_of(*cursor) : Cell{-1, -1};
  const bool utf8 = terminal.has_utf8();

  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x) {
      unsigned live = 0;
      for (std::int64_t dot = 0; dot < across * down; ++dot) {
        const std::int64_t index =
            (y * down + dot / across) * size.width * across + x * across + dot % across;
        live |= (counts[static_cast<std::size_t>(index)] > 0 ? 1U : 0U) << dot;
      }
      const auto put = [&](std::string_view text, Style style) {
        terminal.put(pane_.row + static_cast<int>(y),
                     pane_.column + static_cast<int>(zoom_ == 0 ? 2 * x : x), text, style);
      };
      const bool on_board = x >= first.x && x <= last.x && y >= first.y && y <= last.y;
      const bool on_rim =
          x >= first.x - 1 && x <= last.x + 1 && y >= first.y - 1 && y <= last.y + 1;
      if (Cell{x, y} == marked) {
        put(zoom_ > 0 ? "+" : (live != 0 ? "><" : "[]"), Style::cursor);
      } else if (live != 0) {
        const unsigned state = zoom_ == 0 ? frame.pattern.state_at(box.corner() + Point{x, y}) : 1;
        put(state == 1 ? std::string(glyph_for(zoom_, live, utf8)) : formatted("{:<2x}", state),
            Style::cells);
      } else if (zoom_ == 0 && on_board) {
        put(utf8 ? "· " : ". ", Style::faint);
      } else if (zoom_ > 0 && on_rim && !on_board) {
        put(utf8 ? "░" : "~", Style::faint);
      }
    }
  }
}

}  // namespace life::cli
