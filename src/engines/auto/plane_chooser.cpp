#include "engines/auto/plane_chooser.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/numbers.hpp"
#include "base/stopwatch.hpp"
#include "engines/auto/leap_chooser.hpp"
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

double to_double(const Integer& value) { return bit_length(value) > 900 ? 1e270 : value.get_d(); }

}  // namespace

PlaneChooser::PlaneChooser(const Pattern& start, EngineSetup setup, Integer horizon)
    : setup_(std::move(setup)),
      steady_(steady_engine_for(setup_.stepper.rule())),
      horizon_(std::move(horizon)) {
  const double bytes = row_bytes(start);
  if (!(is_compressed(start) && bytes > kLargeQuadtree) && tiles_fit(start)) {
    try {
      layout_seconds_ = seconds_to_lay_out(start, setup_.stepper.rule());
      if (layout_seconds_ == 0) {
        engine_ = make_tiles(start);
        return;
      }
    } catch (const std::exception&) {
      trial_allowance_ = kForEver;  // there is no room for tiles
    }
  }
  engine_ = make_leaper(start);
  sparse_seconds_ = std::min(bytes, 1e30) * kSparseSecondsPerByte;
  trial_allowance_ =
      std::max({trial_allowance_, layout_seconds_, seconds_to_learn(start),
                allowance(to_double(horizon_)), 5 * kChangeGenerations * sparse_seconds_});
}

std::unique_ptr<Engine> PlaneChooser::make_tiles(const Pattern& start) const {
  return steady_.for_plane(start, setup_);
}

std::unique_ptr<Engine> PlaneChooser::make_leaper(const Pattern& start) const {
  return std::make_unique<LeapChooser>(start, setup_, horizon_);
}

bool PlaneChooser::tiles_fit(const Pattern& pattern) const {
  constexpr double kTileBytesPerRowByte = 4;
  const Rule& rule = setup_.stepper.rule();
  return (rule.is_life_like()
              ? kTileBytesPerRowByte * row_bytes(pattern)
              : 2 * steady_.plane_bytes(pattern, rule)) < static_cast<double>(setup_.memory);
}

double PlaneChooser::allowance(double remaining) const {
  return kTrialShare * remaining * sparse_seconds_ - lost_;
}

double PlaneChooser::shortest_trial() const {
  return std::max(kShortestTrial, 4 * kChangeGenerations * sparse_seconds_);
}

bool PlaneChooser::wants_change(const Stint& stint, double remaining) {
  if (is_leaping()) return stint.seconds > trial_allowance_ + stint.generations * sparse_seconds_;
  if (engine_->memory() > setup_.memory / 2) return true;
  if (measured_.generations == 0) measured_ = stint;  // the first steps visit every tile
  // The pace is taken over the latest quarter of the stint, since patterns grow and settle.
  const double generations = stint.generations - measured_.generations;
  if (stint.seconds < 1.25 * measured_.seconds || generations < kGenerationsForPace) return false;
  sparse_seconds_ = (stint.seconds - measured_.seconds) / generations;
  measured_ = stint;
  return deserves_trial(remaining);
}

bool PlaneChooser::deserves_trial(double remaining) const {
  return allowance(remaining) > std::max(shortest_trial(), 2 * offered_);
}

double PlaneChooser::pace_on_tiles(const Pattern& now) const {
  const Pulse go_on = [](const Integer& /*done*/) { return true; };
  const auto tiles = make_tiles(now);
  tiles->advance(2, go_on);  // the first steps visit every tile
  const Stopwatch watch(setup_.clock);
  tiles->advance(kGenerationsForPace, go_on);
  return watch.seconds() / kGenerationsForPace;
}

void PlaneChooser::change_engine(double remaining) {
  const Stopwatch watch(setup_.clock);
  const Pattern now = engine_->snapshot();
  if (!(is_leaping() ? end_trial(now, remaining) : begin_trial(now, remaining))) return;
  lost_ += watch.seconds();
  stint_ = measured_ = {};
}

bool PlaneChooser::begin_trial(const Pattern& now, double remaining) {
  const Placed<Quadtree> tree = PatternParts::quadtree(now);
  offered_ = engine_->memory() > setup_.memory / 2 ? kForEver : allowance(remaining);
  trial_allowance_ = offered_ * (looks_random(now, *tree.cells) ? kRandomShare : 1);
  if (trial_allowance_ < shortest_trial()) return false;
  engine_.reset();
  engine_ = make_leaper(has_states(now) ? now : PatternParts::make(*tree.cells, tree.origin));
  return true;
}

/// A pattern that has grown would have slowed the tiles too, so a trial may have lost less than it
/// seems. Going on with it lets HashLife keep all that it has learnt.
bool PlaneChooser::renew_trial(const Pattern& now, double remaining) {
  const double before = std::exchange(sparse_seconds_, pace_on_tiles(now));
  const double loss = std::clamp(
      stint_.seconds - stint_.generations * (before + sparse_seconds_) / 2, 0.0, trial_allowance_);
  lost_ += loss;
  offered_ = loss;
  if (2 * loss > trial_allowance_ && !deserves_trial(remaining)) return false;
  trial_allowance_ = offered_ = std::max(trial_allowance_ - loss, allowance(remaining));
  return true;
}

bool PlaneChooser::end_trial(const Pattern& now, double remaining) try {
  if (!tiles_fit(now)) throw std::bad_alloc();
  if (layout_seconds_ == 0) layout_seconds_ = seconds_to_lay_out(now, setup_.stepper.rule());
  if (layout_seconds_ > trial_allowance_) {
    trial_allowance_ = layout_seconds_;
    return false;
  }
  if (trial_allowance_ != offered_) {
    lost_ += trial_allowance_;  // it was cut short, or began with no pace to go by
  } else if (renew_trial(now, remaining)) {
    return true;
  }
  engine_ = make_tiles(now);
  return true;
} catch (const std::exception&) {
  trial_allowance_ = kForEver;  // there is no room for tiles, so HashLife stays
  return false;
}

Integer PlaneChooser::advance(const Integer& generations, const Pulse& pulse) {
  const double end = std::max(to_double(horizon_), age_ + to_double(generations));
  const bool worth_a_trial = generations >= kShortestPart;
  Integer done = 0;
  for (bool stopped = false; done < generations && !stopped;) {
    const Stopwatch watch(setup_.clock);
    const auto stint_after = [&](const Integer& taken) {
      return Stint{stint_.seconds + watch.seconds(), stint_.generations + to_double(taken)};
    };
    bool change = false;
    const Integer taken = engine_->advance(generations - done, [&](const Integer& so_far) {
      stopped = !pulse(done + so_far);
      change =
          wants_change(stint_after(so_far), worth_a_trial ? end - age_ - to_double(so_far) : 0);
      return !stopped && !change;
    });
    stint_ = stint_after(taken);
    done += taken;
    age_ += to_double(taken);
    const double remaining = worth_a_trial ? end - age_ : 0;
    if (!stopped && age_ < end && (change || wants_change(stint_, remaining)))
      change_engine(remaining);
  }
  return done;
}

}  // namespace life
