#include "engines/hashlife/hashlife_engine.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "engines/hashlife/conversion.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"

namespace life {
namespace {

/// The smallest root, whose grandchildren are leaves at least.
constexpr unsigned kLowestRoot = Leaf::kLevel + 2;
/// However short a step is, it passes over the whole tree, so the first is not very short.
constexpr unsigned kFirstStep = 6;

}  // namespace

HashLifeEngine::HashLifeEngine(const Pattern& start, const EngineSetup& setup, EngineChoice kind)
    : kind_(kind),
      has_state_leaves_(setup.stepper.leaf_level() != Leaf::kLevel),
      team_(setup.threads),
      store_(setup.memory, team_),
      solver_(store_, team_, setup.stepper, kind == EngineChoice::streamlife) {
  const auto [tree, origin] = PatternParts::quadtree(start);
  level_ = std::max(tree->level(), kLowestRoot);
  if (has_state_leaves_) {
    root_[0] = import_states(start, origin, level_, store_);
  } else {
    root_[0] = level_ == tree->level() ? import_tree(*tree, store_)
                                       : import_tree(window(*tree, {}, level_), store_);
  }
  middle_ = origin + Point{power_of_two(level_ - 1), power_of_two(level_ - 1)};
}

Integer HashLifeEngine::advance(const Integer& generations, const ProgressCallback& on_progress) {
  Integer done = 0;
  const std::function<bool()> keep_going = [&] { return on_progress(done); };
  try {
    while (done < generations && root_ != Solver::Layers{}) {
      const unsigned longest = std::max(bit_length(age_), kFirstStep + 1);
      const unsigned step = std::min(bit_length(generations - done), longest) - 1;
      take_step(step, keep_going);
      done += power_of_two(step);
      age_ += power_of_two(step);
    }
  } catch (const Solver::Interrupted&) {
    return done;
  }
  return generations;
}

Pattern HashLifeEngine::snapshot() const {
  const Integer half = power_of_two(level_ - 1);
  const Point corner = middle_ - Point{half, half};
  return has_state_leaves_ ? export_states(store_, root_[0], level_, corner)
                           : PatternParts::make(export_tree(store_, root_, level_), corner);
}

bool HashLifeEngine::has_opposed_streams(const Stepper& stepper) {
  constexpr std::size_t kSamples = 512;
  std::vector<Id> samples{root_[0]};
  for (unsigned level = level_; level > Leaf::kLevel + 1; --level) {
    std::vector<Id> parts;
    for (const Id square : samples)
      std::ranges::remove_copy(store_.children(square), std::back_inserter(parts), 0U);
    samples.resize(std::min(parts.size(), kSamples));
    for (std::size_t i = 0; i < samples.size(); ++i)
      samples[i] = parts[i * parts.size() / samples.size()];
  }
  Courses courses(store_, stepper);
  std::array<std::size_t, kHeadings.size()> seen{};
  for (const Id square : samples) {
    const unsigned headings = courses.of(square, Leaf::kLevel + 1, {})->headings;
    if (std::has_single_bit(headings)) ++seen[static_cast<std::size_t>(std::countr_zero(headings))];
  }
  for (std::size_t axis = 0; axis < kAxes; ++axis) {
    if (std::min(seen[axis], seen[axis + kAxes]) >= kSamples / 32) return true;
  }
  return false;
}

void HashLifeEngine::take_step(unsigned step, const std::function<bool()>& keep_going) {
  shrink_root();
  // With the pattern in the middle quarter, and a step of at most an eighth of the side, nothing
  // can leave the middle half that the result covers.
  expand_root();
  do {
    expand_root();
  } while (level_ < step + 3);
  root_ = solver_.advance(root_, level_, step, keep_going);
  --level_;
}

void HashLifeEngine::expand_root() {
  Quadtree::require_level(level_ + 1);
  solver_.make_room(root_, {10, 0});
  for (Id& layer : root_) {
    const auto [nw, ne, sw, se] = store_.children(layer);
    layer = store_.intern(
        Quadrants{store_.intern(Quadrants{0, 0, 0, nw}), store_.intern(Quadrants{0, 0, ne, 0}),
                  store_.intern(Quadrants{0, sw, 0, 0}), store_.intern(Quadrants{se, 0, 0, 0})});
  }
  ++level_;
}

void HashLifeEngine::shrink_root() {
  const auto has_empty_border = [&](Id layer) {
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
      Quadrants parts = store_.children(store_.children(layer)[quadrant]);
      parts[3 - quadrant] = 0;
      if (parts != Quadrants{}) return false;
    }
    return true;
  };
  for (; level_ > kLowestRoot && std::ranges::all_of(root_, has_empty_border); --level_) {
    solver_.make_room(root_, {2, 0});
    for (Id& layer : root_) layer = store_.intern(store_.inner_quarters(store_.children(layer)));
  }
}

}  // namespace life
