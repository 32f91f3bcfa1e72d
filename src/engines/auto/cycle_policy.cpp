// Every finite board repeats in the end. This finds a repeat, confirms it by comparing cells, and
// from then on skips whole cycles.
//
// It looks once a stride, and compares with a mark that moves on by Brent's method. That alone
// would need the least common multiple of the stride and the period. So in a long run it also
// keeps the hashes of a stride's generations in a row, one of which is met within one period.
#include <bit>
#include <unordered_map>

#include "engines/auto/supervisor.hpp"
#include "engines/table.hpp"

namespace life {
namespace {

class CyclePolicy final : public Supervisor::Policy {
 public:
  using Policy::Policy;

  bool is_due() override { return cycle_ ? run_.left() >= *cycle_ : run_.age() >= next_look_; }
  void shorten(Integer& part) override {
    if (!cycle_) part = std::min<Integer>(part, next_look_ - run_.age());
  }

  void act() override {
    if (!cycle_) {
      const double now = run_.elapsed().seconds;
      (is_hashing_ ? hashing_seconds_ : striding_seconds_) += now - std::exchange(last_look_, now);
      next_look_ = run_.age() + look();
    }
    if (cycle_) run_.skip(run_.left() / *cycle_ * *cycle_);
  }

 private:
  void set_mark(Pattern cells) {
    mark_ = std::move(cells);
    mark_age_ = run_.age();
    after_mark_.clear();
    looks_ = 0;
  }

  /// Hashing may take half as long as the strides so far, while most of the run is still to come.
  [[nodiscard]] bool can_afford_hashes() const {
    constexpr std::uint64_t kMemoryEachHash = 1024;
    return run_.horizon() > 16 * run_.age() && hashing_seconds_ < striding_seconds_ / 2 &&
           after_mark_.size() < setup_.memory / kMemoryEachHash;
  }

  /// Returns the generations until the next look.
  Integer look() {
    // The mark and the look are two more copies of the board. A huge board is worth neither: it
    // would not repeat in any run that could end.
    constexpr std::uint64_t kHugeBoard = std::uint64_t{64} << 20U;
    const bool holds_board = engine_spec(run_.kind()).for_board != nullptr;
    if (holds_board && run_.memory() >= std::min(setup_.memory / 4, kHugeBoard)) return stride_;
    Pattern now = run_.snapshot();
    const Integer since_mark = run_.age() - mark_age_;
    if (now == mark_) {
      cycle_ = since_mark;
      return stride_;
    }
    if (const auto seen = after_mark_.empty() ? after_mark_.end() : after_mark_.find(now.hash());
        seen != after_mark_.end()) {
      // A hash is no proof, so the cycle is run once more, from a mark.
      Integer suspected = since_mark - seen->second;
      set_mark(std::move(now));
      is_hashing_ = false;
      return suspected;
    }
    if (is_hashing_) {
      after_mark_.emplace(now.hash(), since_mark.get_ui());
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

  // Long enough that a look costs little beside it, and a multiple of the commonest periods.
  Integer stride_ = 128 * 15;
  Integer next_look_ = stride_;
  std::uint64_t looks_ = 0;   // since the mark
  std::uint64_t window_ = 1;  // looks until the mark moves on
  std::optional<Pattern> mark_;
  Integer mark_age_;
  std::unordered_map<std::uint64_t, std::uint64_t> after_mark_;  // generations, by their hashes
  bool is_hashing_ = false;
  double last_look_ = 0;
  double striding_seconds_ = 0;
  double hashing_seconds_ = 0;
  std::optional<Integer> cycle_;  // a multiple of the period
};

}  // namespace

PolicyPointer cycle_policy(Supervisor& run) { return std::make_unique<CyclePolicy>(run); }

}  // namespace life
