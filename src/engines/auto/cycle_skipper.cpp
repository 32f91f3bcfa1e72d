#include "engines/auto/cycle_skipper.hpp"

#include <algorithm>
#include <bit>

#include "engines/table.hpp"

namespace life {
namespace {

/// Long enough that a look costs little beside it, and a multiple of the commonest periods.
constexpr int kFirstStride = 128 * 15;

}  // namespace

CycleSkipper::CycleSkipper(std::unique_ptr<Engine> engine, std::uint64_t memory)
    : engine_(std::move(engine)),
      memory_(memory),
      stride_(kFirstStride),
      until_look_(kFirstStride) {}

Integer CycleSkipper::advance(const Integer& generations, const Pulse& pulse) {
  Integer done = 0;
  while (done < generations) {
    Integer part = generations - done;
    if (cycle_) {
      part %= *cycle_;
      done = generations - part;
    } else {
      part = std::min(part, until_look_);
    }
    const Integer taken =
        engine_->advance(part, [&](const Integer& so_far) { return pulse(done + so_far); });
    done += taken;
    until_look_ -= taken;
    if (!cycle_ && until_look_ == 0) look();
    if (taken < part || (done < generations && !pulse(done))) break;
  }
  return done;
}

void CycleSkipper::look() {
  // The mark and the look are two more copies of the board. A huge board is worth neither: it would
  // not repeat in any run that could end.
  constexpr std::uint64_t kHugeBoard = std::uint64_t{64} << 20U;
  const bool holds_board = engine_spec(engine_->kind()).for_board != nullptr;
  if (!holds_board || engine_->memory() < std::min(memory_ / 4, kHugeBoard)) {
    Pattern now = engine_->snapshot();
    ++looks_;
    if (now == mark_) {
      cycle_ = stride_ * looks_;
    } else if (looks_ == window_) {
      mark_ = std::move(now);
      looks_ = 0;
      window_ *= 2;
      // Longer strides let HashLife take longer steps on a vast board.
      if (std::countr_zero(window_) % 2 == 0) stride_ *= 2;
    }
  }
  until_look_ = stride_;
}

}  // namespace life
