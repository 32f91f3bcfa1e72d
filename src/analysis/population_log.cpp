#include "analysis/population_log.hpp"

#include <algorithm>

namespace life {

std::int64_t PopulationLog::population_before(std::int64_t age) const {
  std::int64_t most = 0;
  for (const auto& [then, population] : looks_) {
    if (then > age / 2 && then <= age) most = std::max(most, population);
  }
  return most;
}

bool PopulationLog::is_steady() const {
  return looks_.size() >= 3 &&
         std::all_of(looks_.end() - 3, looks_.end(),
                     [this](const auto& look) { return look.second == looks_.back().second; });
}

bool PopulationLog::has_recurred() const {
  constexpr int kLooks = 3;
  if (looks_.size() <= kLooks) return false;
  const auto is_same = [](const auto& a, const auto& b) { return a.second == b.second; };
  return std::search(looks_.begin(), looks_.end() - 1, looks_.end() - kLooks, looks_.end(),
                     is_same) != looks_.end() - 1;
}

bool PopulationLog::grows() const {
  constexpr std::int64_t kYouth = 4096;  // in which even soups that will settle may grow
  const auto [age, population] = looks_.back();
  return age > kYouth && population > 5 * population_before(age / 2) / 4;
}

bool PopulationLog::has_exploded() const {
  constexpr std::int64_t kYouth = 480;
  if (looks_.empty()) return false;
  const auto [age, population] = looks_.back();
  // Steady growth would give four times as many cells as at a quarter of the age.
  return population > explosion_.cells ||
         (population > explosion_.accelerating_cells && age >= kYouth &&
          population / 6 > population_before(age / 4));
}

}  // namespace life
