#include "analysis/settler.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "engines/setup.hpp"

namespace life {
namespace {

constexpr Effort kQuick{30, 4};
/// Hardly any soup is still boiling at this age, and trying one that is would be wasted.
constexpr std::int64_t kFirstThoroughTry = 16384;
constexpr std::int64_t kWidestGap = 32;

}  // namespace

Settler::Settler(const Frame& start, const Resources& resources, Explosion explosion,
                 Classifier& classifier)
    : simulation_(start, resources),
      classifier_(classifier),

      log_(explosion),
      next_thorough_try_(kFirstThoroughTry) {}

bool Settler::is_too_wide() {
  const Box box = simulation_.frame().pattern.bounds().value_or(Box{});
  return std::max(box.width, box.height) > kMaxCoordinate / 4;
}

bool Settler::prove(const std::function<std::vector<Group>(const Cells&)>& find) {
  const Pattern& pattern = simulation_.frame().pattern;
  if (pattern.empty()) return has_settled_ = true;
  if (is_too_wide()) return false;
  const Pattern at_origin = pattern.moved(Point{} - pattern.bounds().value().corner());
  classifier_.take_states_from(at_origin);
  groups_ = find(list_cells(at_origin));
  return has_settled_ = !groups_.empty() && never_meet(groups_);
}

bool Settler::prove(Effort effort, Restless restless) {
  return prove(
      [&](const Cells& cells) { return find_groups(cells, classifier_, effort, restless); });
}

bool Settler::try_as_a_whole() {
  return age_ > 0 && !has_exploded() && !log_.grows() && prove([this](const Cells& cells) {
           return find_ships_and_rest(cells, classifier_, age_);
         });
}

bool Settler::run_until(const Integer& age, bool is_last) {
  const std::int64_t end = capped(age);
  // Without the sparse engine, only a long horizon keeps ships that fly apart from filling a
  // window. Such rules also have common periods that the looks miss.
  const bool has_states = !classifier_.rule().is_life_like();
  if (has_states) simulation_.expect(end);
  while (age_ < end && !has_exploded() && !has_settled_) {
    const std::int64_t stride = stride_at(age_);
    if (age_ + stride > end && !is_last) break;
    advance_fully(simulation_, std::min(stride, end - age_));
    age_ = std::min(age_ + stride, end);
    const std::int64_t cells = capped(population());
    log_.add(age_, cells);
    if (has_exploded()) break;

    if (cells == 0 ||
        (age_ >= next_quick_try_ && (log_.is_steady() || (has_states && log_.has_recurred())))) {
      if (prove(kQuick, Restless::few)) return true;
      next_quick_try_ = age_ + age_ / 8;
    }
    if (age_ >= next_thorough_try_ || (age_ == end && is_last)) {
      next_thorough_try_ = std::max(next_thorough_try_, 2 * age_);
      const Effort thorough{std::clamp(age_ / 16, kQuick.longest_period, std::int64_t{4096}),
                            kWidestGap};
      if (log_.grows() ? prove(kQuick, Restless::few) : prove(thorough, Restless::any)) return true;
    }
  }
  return has_settled_;
}

}  // namespace life
