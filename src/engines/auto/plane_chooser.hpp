#pragma once

#include "engines/engine.hpp"
#include "engines/table.hpp"

namespace life {

/// `--engine auto` on the infinite plane.
///
/// The pace of the sparse engine, or with more states of the dense one, is steady, so a moment of
/// it predicts the cost of the whole run. HashLife may be a million times faster or ten times
/// slower, and only trying tells. So HashLife gets a trial that may lose a fixed share of the
/// predicted time, and keeps the run while it is ahead. A growing pattern raises the prediction,
/// which pays for a longer trial later.
class PlaneChooser final : public Engine {
 public:
  PlaneChooser(const Pattern& start, EngineSetup setup, Integer horizon);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot(); }
  [[nodiscard]] Integer population() const override { return engine_->population(); }
  [[nodiscard]] std::optional<Box> quick_bounds() const override { return engine_->quick_bounds(); }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

 private:
  /// Time and generations since the last change of engine, or the last measurement.
  struct Stint {
    double seconds = 0;
    double generations = 0;
  };

  [[nodiscard]] bool is_leaping() const { return engine_spec(kind()).leaps; }
  [[nodiscard]] std::unique_ptr<Engine> make_tiles(const Pattern& start) const;
  [[nodiscard]] std::unique_ptr<Engine> make_leaper(const Pattern& start) const;
  [[nodiscard]] bool tiles_fit(const Pattern& pattern) const;
  [[nodiscard]] double allowance(double remaining) const;
  [[nodiscard]] double shortest_trial() const;
  bool wants_change(const Stint& stint, double remaining);
  [[nodiscard]] bool deserves_trial(double remaining) const;
  [[nodiscard]] double pace_on_tiles(const Pattern& now) const;
  void change_engine(double remaining);
  // These return whether a new stint has begun.
  bool begin_trial(const Pattern& now, double remaining);
  bool renew_trial(const Pattern& now, double remaining);
  bool end_trial(const Pattern& now, double remaining);

  EngineSetup setup_;
  const EngineSpec& steady_;
  Integer horizon_;
  std::unique_ptr<Engine> engine_;

  Stint stint_;
  Stint measured_;              // the sparse engine's stint when its pace was last taken
  double sparse_seconds_ = 0;   // for one generation
  double offered_ = 0;          // when a trial was last considered
  double trial_allowance_ = 0;  // how far HashLife may fall behind in this trial
  double layout_seconds_ = 0;   // for laying out the tiles, if that is dear
  double lost_ = 0;             // in all trials
  double age_ = 0;              // generations since the start
};

}  // namespace life
