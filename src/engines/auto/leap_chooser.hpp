#pragma once

#include "engines/hashlife/hashlife_engine.hpp"

namespace life {

/// `--engine auto` between HashLife and StreamLife.
///
/// StreamLife gains only where streams of ships pass each other, and not always there. So when a
/// long run has such streams, StreamLife gets a trial: it takes over if it does as many generations
/// as HashLife has done, in less time. Its lead then grows with the run.
class LeapChooser final : public Engine {
 public:
  LeapChooser(const Pattern& start, EngineSetup setup, Integer horizon);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot(); }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

 private:
  /// Returns the generations that StreamLife did, if it takes over, and else 0.
  Integer hold_trial(const std::function<bool()>& keep_going);

  EngineSetup setup_;
  Integer horizon_;
  std::unique_ptr<HashLifeEngine> engine_;
  Integer age_;
  double seconds_ = 0;  // that HashLife has taken
  double next_trial_;   // when it has taken this many
};

}  // namespace life
