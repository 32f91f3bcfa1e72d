#include "analysis/settler.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "engines/setup.hpp"

namespace life {
namespace {

/// A multiple of the commonest periods.
constexpr std::int64_t kFirstStride = 60;
constexpr Effort kQuick{30, 4};
/// Hardly any soup is still boiling at this age, and trying one that is would be wasted.
constexpr std::int64_t kFirstThoroughTry = 16384;
constexpr std::int64_t kWidestGap = 32;
/// A thorough try runs each restless cluster for a long time, which only a small pattern can
/// afford.
constexpr std::int64_t kMostCellsForThorough = 10'000;

}  // namespace

Resources for_objects(const Resources& resources) {
  return {EngineChoice::sparse, 1, resources.memory, resources.keep_going};
}

Settler::Settler(const Frame& start, const Resources& resources, std::int64_t most_cells,
                 Classifier& classifier)
    : simulation_(start, resources),
      classifier_(classifier),
      object_resources_(for_objects(resources)),
      most_cells_(most_cells),
      next_thorough_try_(kFirstThoroughTry) {}

bool Settler::prove(Effort effort) {
  const Pattern& pattern = simulation_.frame().pattern;
  const auto box = pattern.bounds();
  if (!box) return true;
  if (std::max(box->width, box->height) > kMaxCoordinate / 4) return false;
  groups_ =
      find_groups(list_cells(pattern, box->corner()), classifier_, effort, true, object_resources_);
  return !groups_.empty() && never_meet(groups_);
}

bool Settler::run_until(const Integer& age, bool is_last) {
  const auto end = static_cast<std::int64_t>(at_most(age, kMaxCoordinate));
  while (age_ < end && !has_exploded()) {
    // Looks thin out with age, so that a long run costs few of them.
    const auto stride =
        kFirstStride *
        static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(age_) / 1024 + 1));
    advance_fully(simulation_, std::min(stride, end - age_));
    age_ = std::min(age_ + stride, end);
    populations_ = {static_cast<std::int64_t>(at_most(simulation_.population(), kMaxCoordinate)),
                    populations_[0], populations_[1]};
    if (has_exploded()) break;

    const bool steady = populations_[0] == populations_[1] && populations_[1] == populations_[2];
    if (age_ <= std::min(next_thorough_try_, end) / 2) earlier_population_ = populations_[0];
    if (populations_[0] == 0) return prove(kQuick);
    if (steady && age_ >= next_quick_try_) {
      if (prove(kQuick)) return true;
      next_quick_try_ = age_ + age_ / 8;
    }
    if (age_ >= next_thorough_try_ || (age_ == end && is_last)) {
      next_thorough_try_ = std::max(next_thorough_try_, 2 * age_);
      const Effort thorough{std::clamp(age_ / 16, kQuick.longest_period, std::int64_t{4096}),
                            kWidestGap};
      const bool grows = age_ > kFirstThoroughTry / 4 &&
                         populations_[0] > earlier_population_ + earlier_population_ / 4;
      if (prove(populations_[0] <= kMostCellsForThorough && !grows ? thorough : kQuick))
        return true;
    }
  }
  return false;
}

}  // namespace life
