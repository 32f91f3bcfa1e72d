#include "analysis/quick_settler.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "life/analysis.hpp"
#include "pattern/rows.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// It gives up well before the least limit that it takes.
constexpr std::int64_t kOldest = 32768;
constexpr std::int64_t kWidestStart = 128;
constexpr std::int64_t kWidestAsh = 2048;
/// Enough for the tiles and the map of any start that has not spread or exploded.
constexpr std::uint64_t kLeastMemory = std::uint64_t{32} << 20U;
/// That of sleeping tiles and lone ships together.
constexpr std::int64_t kPeriod = 4;

}  // namespace

QuickSettler::QuickSettler(const Rule& rule)
    : engine_({}, {Stepper(rule, chosen_instruction_set()), 1, kLeastMemory}) {}

bool QuickSettler::suits(const Frame& start, const Integer& limit, const Resources& resources) {
  if (resources.engine != EngineChoice::automatic || limit < 2 * kOldest ||
      start.topology != Topology() || !is_plain_life_like(start.rule) ||
      (resources.memory != 0 && resources.memory < kLeastMemory))
    return false;
  const auto box = start.pattern.bounds();
  return box && box->width <= kWidestStart && box->height <= kWidestStart;
}

void QuickSettler::remember() {
  if (kept_ == snapshots_.size()) snapshots_.emplace_back();
  Snapshot& snapshot = snapshots_[kept_++];
  snapshot.age = age_;
  snapshot.cells.clear();
  engine_.add_tile_cells(snapshot.cells);
  engine_.ships().add_cells(snapshot.cells);
}

QuickSettler::Outcome QuickSettler::run(const Pattern& start, Explosion explosion,
                                        Classifier& classifier, bool remembers) {
  // Ships take a while to get clear. What stays awake for longer may have some other period.
  constexpr std::int64_t kLongestSteady = 300;
  constexpr Effort kSteadyEffort{64, 16};  // enough for HighLife's bomber
  constexpr std::int64_t kBetweenSnapshots = 180;
  // Chaos spreads far more slowly than a switch engine, which goes at c/12.
  constexpr std::int64_t kSlowestSpread = 16;
  constexpr std::uint64_t kLeastCellsSpread = 1000;
  constexpr std::int64_t kLeastSpread = 3 * Chunk::kSide;
  const auto rows = rows_of(start).cells;
  const Extent box = rows->extent().value();
  const Cell shift{Chunk::kMiddle - box.left - box.width() / 2,
                   Chunk::kMiddle - box.top - box.height() / 2};
  cells_.clear();
  rows->for_each_cell([&](Cell cell) { cells_.push_back({cell.x + shift.x, cell.y + shift.y}); });
  engine_.restart(cells_);
  log_.restart(explosion);
  age_ = last_change_ = 0;
  kept_ = 0;
  groups_.clear();
  std::int64_t next_proof = 0;
  std::int64_t next_long_proof = kOldest / 8;
  for (std::uint64_t population = cells_.size(); age_ < kOldest;) {
    if (remembers && (kept_ == 0 || age_ >= snapshots_[kept_ - 1].age + kBetweenSnapshots))
      remember();
    const std::int64_t stride = stride_at(age_);
    engine_.run(static_cast<std::uint64_t>(stride));
    const std::uint64_t before = std::exchange(population, engine_.live_cells());
    if (population != before) last_change_ = age_;
    log_.add(age_ += stride, static_cast<std::int64_t>(population));
    if (log_.has_exploded()) return Outcome::exploded;
    if (engine_.is_asleep()) {
      cells_.clear();
      engine_.add_tile_cells(cells_);
      if (cells_.empty()) return Outcome::settled;
      const Extent ash = extent_of(cells_).padded(1);
      if (std::max(ash.width(), ash.height()) > kWidestAsh) break;
      if (!engine_.ships().ever_touch(ash)) return Outcome::settled;
      continue;
    }
    const bool is_far = engine_.reach() >= std::max(kLeastSpread, age_ / kSlowestSpread);
    if (age_ > last_change_ + stride + kLongestSteady && age_ >= next_proof) {
      if (prove(classifier, kSteadyEffort)) return Outcome::settled;
      next_proof = 2 * age_ - last_change_;
    } else if (is_far && (population > kLeastCellsSpread || age_ > kOldest / 2)) {
      return Outcome::spreading;
    } else if (age_ >= next_long_proof && log_.has_recurred()) {
      if (prove(classifier, {age_ / 16, kSteadyEffort.widest_gap})) return Outcome::settled;
      next_long_proof = 2 * age_;
    }
  }
  return Outcome::undecided;
}

bool QuickSettler::prove(Classifier& classifier, Effort effort) {
  cells_.clear();
  engine_.add_tile_cells(cells_);
  engine_.ships().add_cells(cells_);
  std::ranges::sort(cells_, reads_before);
  groups_ = find_groups(cells_, classifier, effort, Restless::few);
  if (!never_meet(groups_)) groups_.clear();
  return !groups_.empty();
}

/// Cells are grouped by all that is live in either phase, which is marked on a map of bytes.
void QuickSettler::for_each_group(
    Classifier& classifier, const std::function<void(const Cells&, const Behaviour&)>& visit) {
  for (const Group& group : groups_) visit(group.cells, *group.behaviour);
  if (!groups_.empty()) return;
  const auto classify = [&](const Cells& cells) {
    visit(cells, *classifier.classify(cells, kPeriod));
  };
  engine_.ships().for_each(classify);
  const std::size_t first_phase = cells_.size();
  if (first_phase == 0) return;
  const Extent map = extent_of(cells_).padded(1 + kTouching);
  engine_.run(1);
  engine_.add_tile_cells(cells_);
  const std::int64_t stride = map.width();
  // It is all 0 again at the end, and a row of five is read as a whole word.
  if (std::exchange(has_marks_, true)) marks_.clear();  // a stop left some
  marks_.resize(std::max(marks_.size(),
                         static_cast<std::size_t>(stride * map.height()) + sizeof(std::uint64_t)));
  const auto mark_of = [&](Cell cell) {
    return marks_.data() + (cell.y - map.top) * stride + cell.x - map.left;
  };
  for (std::size_t i = 0; i < cells_.size(); ++i) *mark_of(cells_[i]) |= i < first_phase ? 2 : 1;
  const std::size_t seeds = cells_.size();
  for (std::size_t seed = 0; seed < first_phase; ++seed) {
    if (*mark_of(cells_[seed]) == 0) continue;
    group_.clear();
    const auto take = [&](Cell cell) {
      if (std::exchange(*mark_of(cell), 0) >= 2) group_.push_back(cell);
      cells_.push_back(cell);
    };
    for (take(cells_[seed]); cells_.size() > seeds;) {
      const auto [x, y] = cells_.back();
      cells_.pop_back();
      std::uint64_t near = 0;  // a byte for each column, and in it a bit for each row
      for (int row = 0; row < 5; ++row) {
        std::uint64_t five = 0;
        std::memcpy(&five, mark_of({x - 2, y + row - 2}), sizeof five);
        near |= ((five | five >> 1U) & 0x0101010101U) << row;
      }
      for (; near != 0; near &= near - 1)
        take({x - 2 + std::countr_zero(near) / 8, y - 2 + std::countr_zero(near) % 8});
    }
    std::ranges::sort(group_, reads_before);
    classify(group_);
  }
  has_marks_ = false;
}

/// The population was last seen to change after `last_change_`, so only the generations from there
/// on are run one by one.
std::optional<QuickSettler::Ending> QuickSettler::ending() {
  auto period = static_cast<std::size_t>(kPeriod);
  for (const Group& group : groups_)
    period = std::lcm(period, static_cast<std::size_t>(group.behaviour->period));
  if (static_cast<std::size_t>(stride_at(0)) % period != 0) return std::nullopt;
  std::size_t first = kept_ - 1;
  while (snapshots_[first].age > last_change_) --first;
  engine_.restart(snapshots_[first].cells);
  engine_.run(static_cast<std::uint64_t>(last_change_ - snapshots_[first].age));
  populations_.assign(1, engine_.live_cells());
  std::size_t restless = 0;
  for (std::size_t i = 1; i <= static_cast<std::size_t>(age_ - last_change_) + period; ++i) {
    engine_.run(1);
    populations_.push_back(engine_.live_cells());
    if (i >= period && populations_[i] != populations_[i - period]) restless = i - period + 1;
  }
  if (last_change_ == 0 && restless == 0) return std::nullopt;
  return Ending{last_change_ + static_cast<std::int64_t>(restless), populations_[restless]};
}

bool still_spreads(const Frame& start, const Integer& limit, Explosion explosion,
                   const Resources& resources) {
  constexpr int kRound = 8192;
  constexpr int kAllUsualPeriods = 10'080;
  Simulation run(start, {EngineChoice::hashlife, 1, resources.memory, resources.keep_going});
  // What has not settled a little later had not at the limit, and round numbers take fewer steps.
  for (Integer age = 0, part = kRound; age < limit; age += part) {
    part = std::max<Integer>(kRound, power_of_two(bit_length(age)) / 8);
    advance_fully(run, part);
    if (run.population() > explosion.cells) return true;
  }
  const Integer at_limit = run.population();
  // A replicator's population takes few values, so it may be the same by chance.
  constexpr int kLooks = 4;
  for (int look = 0; look < kLooks; ++look) {
    advance_fully(run, kAllUsualPeriods);
    if (run.population() != at_limit) return true;
  }
  return false;
}

}  // namespace life
