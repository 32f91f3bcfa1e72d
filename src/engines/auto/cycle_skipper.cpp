#include "engines/auto/cycle_skipper.hpp"

#include <algorithm>
#include <bit>

#include "engines/table.hpp"

namespace life {
namespace {

/// Long enough that a look costs little beside it, and a multiple of the commonest periods.
constexpr int kFirstStride = 128 * 15;

}  // namespace

CycleSkipper::CycleSkipper(std::unique_ptr<Engine> engine, const EngineSetup& setup,
                           Integer horizon)
    : engine_(std::move(engine)),
      memory_(setup.memory),
      clock_(setup.clock),
      horizon_(std::move(horizon)),
      stride_(kFirstStride),
      until_look_(kFirstStride) {}

Integer CycleSkipper::advance(const Integer& generations, const Pulse& pulse) {
  horizon_ = std::max<Integer>(horizon_, age_ + generations);
  Integer done = 0;
  while (done < generations) {
    const Stopwatch watch(clock_);
    double& seconds = is_hashing_ ? hashing_seconds_ : striding_seconds_;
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
    age_ += taken;
    until_look_ -= taken;
    if (!cycle_ && until_look_ == 0) until_look_ = look();
    seconds += watch.seconds();
    if (taken < part || (done < generations && !pulse(done))) break;
  }
  return done;
}

void CycleSkipper::set_mark(Pattern cells) {
  mark_ = std::move(cells);
  mark_age_ = age_;
  after_mark_.clear();
  looks_ = 0;
}

/// Hashing may take half as long as the strides so far, while most of the run is still to come.
bool CycleSkipper::can_afford_hashes() const {
  constexpr std::uint64_t kMemoryEachHash = 1024;
  return horizon_ > 16 * age_ && hashing_seconds_ < striding_seconds_ / 2 &&
         after_mark_.size() < memory_ / kMemoryEachHash;
}

Integer CycleSkipper::look() {
  // The mark and the look are two more copies of the board. A huge board is worth neither: it would
  // not repeat in any run that could end.
  constexpr std::uint64_t kHugeBoard = std::uint64_t{64} << 20U;
  const bool holds_board = engine_spec(engine_->kind()).for_board != nullptr;
  if (holds_board && engine_->memory() >= std::min(memory_ / 4, kHugeBoard)) return stride_;
  Pattern now = engine_->snapshot();
  if (now == mark_) {
    cycle_ = age_ - mark_age_;
    return stride_;
  }
  if (const auto seen = after_mark_.empty() ? after_mark_.end() : after_mark_.find(now.hash());
      seen != after_mark_.end()) {
    // A hash is no proof, so the cycle is run once more, from a mark.
    Integer suspected = age_ - mark_age_ - seen->second;
    set_mark(std::move(now));
    is_hashing_ = false;
    return suspected;
  }
  if (is_hashing_) {
    after_mark_.emplace(now.hash(), Integer(age_ - mark_age_).get_ui());
    is_hashing_ = after_mark_.size() + 1 < stride_ && can_afford_hashes();
  } else if (++looks_ == window_) {
    set_mark(std::move(now));
    window_ *= 2;
    // Longer strides let HashLife take longer steps on a vast board.
    if (!holds_board && std::countr_zero(window_) % 2 == 0) stride_ *= 2;
    is_hashing_ = window_ > 4 && can_afford_hashes();
  }
  return is_hashing_ ? Integer(1) : stride_;
}

}  // namespace life
