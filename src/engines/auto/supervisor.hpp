#pragma once

#include <vector>

#include "base/non_copyable.hpp"
#include "base/numbers.hpp"
#include "engines/edge_engine.hpp"
#include "life/frame.hpp"

namespace life {

/// A stretch of a run.
struct Stint {
  double seconds = 0;
  double generations = 0;

  Stint operator-(const Stint& earlier) const {
    return {seconds - earlier.seconds, generations - earlier.generations};
  }
};

/// `--engine auto`. It runs one engine at a time and measures it, and its policies say when to try
/// another or switch to it.
class Supervisor final : public Engine {
 public:
  class Policy : life::NonCopyable {
   public:
    explicit Policy(Supervisor& run) : run_(run) {}
    virtual ~Policy() = default;

    /// Asked before each part of the run, and about once a millisecond. A yes ends the part.
    virtual bool is_due() = 0;
    virtual void act() = 0;
    /// Lowers the generations of the next part of the run, if it must end sooner.
    virtual void shorten(Integer& /*part*/) {}

   protected:
    Supervisor& run_;
    const EngineSetup& setup_ = run_.setup_;
  };

  /// `horizon` is how many generations the run is expected to take.
  Supervisor(EngineSetup setup, Integer horizon)
      : setup_(std::move(setup)), horizon_(std::move(horizon)) {}
  /// The first policy must choose an engine as it is made.
  void add(std::unique_ptr<Policy> policy) { policies_.push_back(std::move(policy)); }

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot(); }
  [[nodiscard]] Integer population() const override { return engine_->population(); }
  [[nodiscard]] std::optional<Box> quick_bounds() const override { return engine_->quick_bounds(); }
  [[nodiscard]] std::optional<std::uint64_t> quick_hash() const override {
    return engine_->quick_hash();
  }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

  // The rest is for the policies.
  [[nodiscard]] Engine& engine() const noexcept { return *engine_; }
  [[nodiscard]] const Integer& age() const noexcept { return age_; }
  [[nodiscard]] const Integer& horizon() const noexcept { return horizon_; }
  // The generations of the `advance` in hand: in all, and still to do.
  [[nodiscard]] Integer asked() const { return end_ - begin_; }
  [[nodiscard]] Integer left() const { return end_ - age_; }
  /// All the run so far. Time counts only within `advance`.
  [[nodiscard]] Stint elapsed() const { return {setup_.clock() - idle_seconds_, to_double(age_)}; }

  /// Switching to null frees the old engine's memory for the next.
  void switch_to(std::unique_ptr<Engine> engine) noexcept { engine_ = std::move(engine); }
  /// The rival takes over if it does these generations within this time and half the memory.
  bool race(std::unique_ptr<Engine> rival, const Integer& generations, double seconds);
  /// For generations that are known to bring the cells back as they are.
  void skip(const Integer& generations) { age_ += generations; }

 private:
  bool goes_on();

  EngineSetup setup_;
  Integer horizon_;
  std::unique_ptr<Engine> engine_;
  std::vector<std::unique_ptr<Policy>> policies_;

  Integer age_;

  double idle_seconds_ = 0;
  double paused_at_ = 0;
  // Of the `advance` in hand. As members they keep their memory from one short call to the next.
  Integer begin_;
  Integer end_;
  Integer done_;
  Integer part_begin_;
  Integer part_;
  const ProgressCallback* on_progress_ = nullptr;
  bool is_stopped_ = false;
};

// The policies. Each file says how its own decides.
using PolicyPointer = std::unique_ptr<Supervisor::Policy>;
[[nodiscard]] PolicyPointer hashlife_policy(Supervisor& run, const Pattern& start);
[[nodiscard]] PolicyPointer streamlife_policy(Supervisor& run);
[[nodiscard]] PolicyPointer board_policy(Supervisor& run, const Frame& start, PlaneFactory plane);
[[nodiscard]] PolicyPointer strip_policy(Supervisor& run, const Frame& start, PlaneFactory plane);
[[nodiscard]] PolicyPointer cycle_policy(Supervisor& run);

/// Whether `board_policy` begins on the dense engine.
[[nodiscard]] bool starts_dense(const Frame& start, const EngineSetup& setup);

}  // namespace life
