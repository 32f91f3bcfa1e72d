#include "engines/auto/strip_chooser.hpp"

#include <algorithm>

#include "engines/table.hpp"
#include "pattern/boxes.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

/// Renewing a board costs about a hundred generations, so it must last well beyond that.
constexpr int kLeastRoom = 256;

}  // namespace

StripChooser::StripChooser(const Frame& start, EngineSetup setup, PlaneFactory make_plane,
                           Integer horizon)
    : strip_(start.topology),
      setup_(std::move(setup)),
      make_plane_(std::move(make_plane)),
      horizon_(std::move(horizon)) {
  choose(start.pattern);
}

void StripChooser::choose(const Pattern& cells) {
  constexpr double kSmallBoard = 1 << 18;
  constexpr double kBitsEachRowByte = 512;
  const bool runs_across = strip_.size().width == 0;
  const std::int64_t breadth = runs_across ? strip_.size().height : strip_.size().width;
  const Box box = cells.bounds().value_or(Box{});
  const Integer room = 2 * kLeastRoom + (runs_across ? box.width : box.height) / 8;
  const Integer length = (runs_across ? box.width : box.height) + 2 * room;
  const Integer area = length * breadth;
  const bool is_crowded = !cells.empty() &&
                          area * (setup_.stepper.rule().is_life_like() ? 1 : 4) < setup_.memory &&
                          area < std::max(kSmallBoard, kBitsEachRowByte * row_bytes(cells));
  if (!is_crowded) {
    if (board_ || !engine_) {
      engine_.reset();
      engine_ = std::make_unique<EdgeEngine>(cells, strip_, make_plane_, horizon_);
    }
    corner_ = {};
    board_.reset();
    room_ = plane_stint_ *= 2;
    return;
  }
  board_ = runs_across ? Size{length.get_si(), breadth} : Size{breadth, length.get_si()};
  corner_ = runs_across ? Point{box.x - room, 0} : Point{0, box.y - room};
  engine_.reset();
  engine_ =
      board_engine().for_board(cells.moved(Point{} - corner_), strip_.resized(*board_), setup_);
  room_ = room;
}

void StripChooser::measure_room() {
  const Pattern cells = engine_->snapshot();
  if (const auto box = cells.bounds(); box && board_)
    room_ = clearance(*box,
                      strip_.size().width == 0 ? Size{board_->width, 0} : Size{0, board_->height});
  if (room_ < kLeastRoom) choose(cells.moved(corner_));
}

Integer StripChooser::advance(const Integer& generations, const Pulse& pulse) {
  Integer done = 0;
  while (done < generations) {
    if (room_ == 0) measure_room();
    const Integer part = std::min<Integer>(generations - done, room_);
    const Integer taken =
        engine_->advance(part, [&](const Integer& so_far) { return pulse(done + so_far); });
    done += taken;
    room_ -= taken;
    if (taken < part || (done < generations && !pulse(done))) break;
  }
  return done;
}

}  // namespace life
