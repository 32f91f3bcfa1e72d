#include "engines/dense/window_engine.hpp"

#include <algorithm>

#include "engines/table.hpp"
#include "life/error.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

/// A new board costs many generations, so it must last at least this many. Room costs less where
/// the board grows only one way.
std::int64_t least_room(const Rule& rule, const Topology& topology) {
  return std::max<std::int64_t>((topology == Topology() ? 32 : 256) / rule.range(), 1);
}

}  // namespace

Topology WindowEngine::board_for(const Pattern& cells, const Topology& topology, const Rule& rule) {
  constexpr std::int64_t kLongestSide = std::int64_t{1} << 40U;
  const Box box = cells.bounds().value_or(Box{});
  const auto side = [&](std::int64_t own, const Integer& length) {
    if (own > 0) return own;
    if (length > kLongestSide)
      throw Error::out_of_memory(
          "the cells lie too far apart for the dense engine; use <<engine=hashlife>>, if it runs "
          "this rule");
    return length.get_si() + length.get_si() / 4 + 4 * least_room(rule, topology) * rule.range() +
           4;
  };
  const Size size{side(topology.size().width, box.width), side(topology.size().height, box.height)};
  return topology.kind() == Topology::Kind::wrap || rule.fills_empty_space()
             ? Topology::wrap(size)
             : Topology::bounded(size);
}

WindowEngine::WindowEngine(const Pattern& start, const Topology& topology, EngineSetup setup)
    : topology_(topology), setup_(std::move(setup)) {
  lay_out(start);
}

void WindowEngine::lay_out(const Pattern& cells) {
  const Topology board = board_for(cells, topology_, setup_.stepper.rule());
  const Box box = cells.bounds().value_or(Box{});
  size_ = board.size();
  // An even corner keeps a triangular grid's cells pointing the same way.
  const auto start = [](std::int64_t own, const Integer& first, const Integer& spare) -> Integer {
    return own > 0 ? Integer(0) : Integer((first - spare / 2) / 2 * 2);
  };
  corner_ = {start(topology_.size().width, box.x, size_.width - box.width),
             start(topology_.size().height, box.y, size_.height - box.height)};
  board_.reset();
  board_ = board_engine().for_board(cells.moved(Point{} - corner_), board, setup_);
  room_ = room_for(cells);
}

std::int64_t WindowEngine::room_for(const Pattern& cells) const {
  const auto box = cells.moved(Point{} - corner_).bounds();
  if (!box) return 0;
  const Size own = topology_.size();
  const std::int64_t cells_free =
      clearance(*box, {own.width > 0 ? 0 : size_.width, own.height > 0 ? 0 : size_.height});
  const Rule& rule = setup_.stepper.rule();
  return rule.fills_empty_space() ? cells_free / 2 * 2 : cells_free / rule.range();
}

Integer WindowEngine::advance(const Integer& generations, const ProgressCallback& on_progress) {
  const Rule& rule = setup_.stepper.rule();
  Integer done = 0;
  while (done < generations) {
    if (room_ == 0) {
      const Pattern cells = snapshot();
      if (cells.empty()) return generations;
      room_ = room_for(cells);
      if (room_ < least_room(rule, topology_)) lay_out(cells);
    }
    const Integer part = std::min<Integer>(generations - done, room_);
    bool stopped = false;
    Integer taken = board_->advance(
        part, [&](const Integer& so_far) { return !(stopped = !on_progress(done + so_far)); });
    if (rule.fills_empty_space() && taken % 2 != 0)
      taken += board_->advance(1, [](const Integer&) { return true; });
    done += taken;
    room_ -= taken.get_si();
    if (stopped || (done < generations && !on_progress(done))) break;
  }
  return done;
}

}  // namespace life
