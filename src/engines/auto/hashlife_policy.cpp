// On the plane, the pace of the sparse engine (or with more states, of the dense one) is steady, so
// a moment of it predicts the cost of the whole run. HashLife may be a million times faster or ten
// times slower, and only trying tells. So HashLife gets a trial that may lose a fixed share of the
// predicted time, and keeps the run while it is ahead. A growing pattern raises the prediction,
// which pays for a longer trial later.
#include <algorithm>
#include <limits>

#include "base/numbers.hpp"
#include "engines/auto/supervisor.hpp"
#include "engines/table.hpp"
#include "life/error.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/rows.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

constexpr double kForEver = std::numeric_limits<double>::infinity();
/// The share of the sparse engine's predicted time that trials may lose.
constexpr double kTrialShare = 0.2;
/// How much of that a pattern gets that looks random.
constexpr double kRandomShare = 1.0 / 16;
constexpr double kShortestTrial = 0.002;
/// Changing engine costs about as much as this many generations of tiles.
constexpr double kChangeGenerations = 40;
/// For a pattern that has never been run on tiles: seconds a generation for each byte of its rows.
constexpr double kSparseSecondsPerByte = 1e-10;
/// A quadtree that is larger than this when spelt out was compressed for a reason.
constexpr double kLargeQuadtree = 1e6;
/// In shorter parts than this, snapshots cost more than stepping, and HashLife cannot gain.
constexpr int kShortestPart = 16;
constexpr int kGenerationsForPace = 8;

/// Whether most 8x8 squares of a large pattern differ, as in a soup. HashLife gains nothing until
/// that settles, and meanwhile the sparse engine speeds up, so the prediction is too gloomy.
bool looks_random(const Pattern& pattern, const Quadtree& tree) {
  constexpr int kLargeArea = 256 * 256;
  const Box box = pattern.bounds().value_or(Box{});
  return box.width * box.height > kLargeArea &&
         box.width * box.height < Integer(tree.size()) * 2 * 64;
}

/// How long HashLife may take before tiles are worth laying out. It is 0 unless the cells are so
/// scattered that their tiles would take far more memory than the cells themselves.
double seconds_to_lay_out(const Pattern& pattern, const Rule& rule) {
  constexpr double kLeastRowBytes = 1e5;
  constexpr double kLargeBytes = 1e8;
  constexpr double kBytesEachRowByte = 32;
  constexpr double kSecondsPerByte = 4e-9;
  const double rows = row_bytes(pattern);
  if (rows < kLeastRowBytes && rule.is_life_like()) return 0;
  const double bytes = steady_engine_for(rule).plane_bytes(pattern, rule);
  return bytes > std::max(kLargeBytes, kBytesEachRowByte * rows) ? bytes * kSecondsPerByte : 0;
}

/// What HashLife may take to get to know a large pattern that came compressed.
double seconds_to_learn(const Pattern& pattern) {
  constexpr double kSecondsPerNode = 3e-6;
  if (!is_compressed(pattern)) return 0;
  const Placed<Quadtree> tree = PatternParts::quadtree(pattern);
  return looks_random(pattern, *tree.cells) ? 0 : tree.cells->size() * kSecondsPerNode;
}

class HashLifePolicy final : public Supervisor::Policy {
 public:
  HashLifePolicy(Supervisor& run, const Pattern& start) : Policy(run) {
    const double bytes = row_bytes(start);
    if (!(is_compressed(start) && bytes > kLargeQuadtree) && tiles_fit(start)) {
      try {
        layout_seconds_ = seconds_to_lay_out(start, rule_);
        if (layout_seconds_ == 0) {
          run.switch_to(steady_.for_plane(start, setup_));
          return;
        }
      } catch (const std::exception&) {
        trial_allowance_ = kForEver;  // there is no room for tiles
      }
    }
    run.switch_to(engine_spec(EngineChoice::hashlife).for_plane(start, setup_));
    steady_seconds_ = std::min(bytes, 1e30) * kSparseSecondsPerByte;
    trial_allowance_ = std::max({trial_allowance_, layout_seconds_, seconds_to_learn(start),
                                 kTrialShare * to_double(run.horizon()) * steady_seconds_,
                                 5 * kChangeGenerations * steady_seconds_});
  }

  bool is_due() override {
    const Stint stint = run_.elapsed() - began_;
    if (is_leaping()) return stint.seconds > trial_allowance_ + stint.generations * steady_seconds_;
    if (is_short_of_memory()) return true;
    if (measured_.generations == 0) measured_ = stint;  // the first steps visit every tile
    // The pace is taken over the latest quarter of the stint, since patterns grow and settle.
    const Stint latest = stint - measured_;
    if (latest.seconds < measured_.seconds / 4 || latest.generations < kGenerationsForPace)
      return false;
    steady_seconds_ = latest.seconds / latest.generations;
    measured_ = stint;
    return deserves_trial();
  }

  void act() override {
    const Stint before = run_.elapsed();
    const Pattern now = run_.snapshot();
    if (!(is_leaping() ? end_trial(now, before - began_) : begin_trial(now))) return;
    began_ = run_.elapsed();
    lost_ += (began_ - before).seconds;
    measured_ = {};
  }

 private:
  [[nodiscard]] bool is_leaping() const { return engine_spec(run_.kind()).leaps; }
  [[nodiscard]] bool is_short_of_memory() const { return run_.memory() > setup_.memory / 2; }

  [[nodiscard]] bool tiles_fit(const Pattern& pattern) const {
    constexpr double kTileBytesPerRowByte = 4;
    return (rule_.is_life_like()
                ? kTileBytesPerRowByte * row_bytes(pattern)
                : 2 * steady_.plane_bytes(pattern, rule_)) < static_cast<double>(setup_.memory);
  }

  /// The time that trials may still lose.
  [[nodiscard]] double allowance() const {
    const double remaining =
        run_.asked() < kShortestPart ? 0 : to_double(run_.horizon() - run_.age());
    return kTrialShare * remaining * steady_seconds_ - lost_;
  }
  [[nodiscard]] double shortest_trial() const {
    return std::max(kShortestTrial, 4 * kChangeGenerations * steady_seconds_);
  }
  [[nodiscard]] bool deserves_trial() const {
    return allowance() > std::max(shortest_trial(), 2 * offered_);
  }

  [[nodiscard]] double pace_on_tiles(const Pattern& now) const {
    const ProgressCallback go_on = [](const Integer& /*done*/) { return true; };
    const auto tiles = steady_.for_plane(now, setup_);
    tiles->advance(2, go_on);  // the first steps visit every tile
    const Stint before = run_.elapsed();
    tiles->advance(kGenerationsForPace, go_on);
    return (run_.elapsed() - before).seconds / kGenerationsForPace;
  }

  // These return whether a new stint has begun.
  bool begin_trial(const Pattern& now) {
    const Placed<Quadtree> tree = PatternParts::quadtree(now);
    offered_ = is_short_of_memory() ? kForEver : allowance();
    trial_allowance_ = offered_ * (looks_random(now, *tree.cells) ? kRandomShare : 1);
    if (trial_allowance_ < shortest_trial()) return false;
    run_.switch_to(nullptr);
    run_.switch_to(
        engine_spec(EngineChoice::hashlife)
            .for_plane(has_states(now) ? now : PatternParts::make(*tree.cells, tree.origin),
                       setup_));
    return true;
  }

  /// A pattern that has grown would have slowed the tiles too, so a trial may have lost less than
  /// it seems. Going on with it lets HashLife keep all that it has learnt.
  bool renew_trial(const Pattern& now, const Stint& trial) {
    const double before = std::exchange(steady_seconds_, pace_on_tiles(now));
    const double loss = std::clamp(
        trial.seconds - trial.generations * (before + steady_seconds_) / 2, 0.0, trial_allowance_);
    lost_ += loss;
    offered_ = loss;
    if (2 * loss > trial_allowance_ && !deserves_trial()) return false;
    trial_allowance_ = offered_ = std::max(trial_allowance_ - loss, allowance());
    return true;
  }

  bool end_trial(const Pattern& now, const Stint& trial) try {
    if (!tiles_fit(now)) throw std::bad_alloc();
    if (layout_seconds_ == 0) layout_seconds_ = seconds_to_lay_out(now, rule_);
    if (layout_seconds_ > trial_allowance_) {
      trial_allowance_ = layout_seconds_;
      return false;
    }
    if (trial_allowance_ != offered_) {
      lost_ += trial_allowance_;  // it was cut short, or began with no pace to go by
    } else if (renew_trial(now, trial)) {
      return true;
    }
    run_.switch_to(steady_.for_plane(now, setup_));
    return true;
  } catch (const std::exception&) {
    trial_allowance_ = kForEver;  // there is no room for tiles, so HashLife stays
    return false;
  }

  const Rule& rule_ = setup_.stepper.rule();
  const EngineSpec& steady_ = steady_engine_for(rule_);
  Stint began_;                 // the run, when the stint in hand began
  Stint measured_;              // that stint, when the sparse engine's pace was last taken
  double steady_seconds_ = 0;   // for one generation
  double offered_ = 0;          // when a trial was last considered
  double trial_allowance_ = 0;  // how far HashLife may fall behind in this trial
  double layout_seconds_ = 0;   // for laying out the tiles, if that is dear
  double lost_ = 0;             // in all trials
};

}  // namespace

PolicyPointer hashlife_policy(Supervisor& run, const Pattern& start) {
  return std::make_unique<HashLifePolicy>(run, start);
}

}  // namespace life
