#include "pattern/paths.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <vector>

#include "base/stop.hpp"

namespace life {
namespace {

/// Holds a position times a speed.
__extension__ using Wide = __int128;

struct LaneUser {
  std::pair<Wide, Wide> lanes;
  Wide lead;  ///< two paths whose leads add up to more than 0 have passed each other
  std::size_t fleet;
  const Path* path;
};

/// Time counts in units of both periods multiplied, so that the speed is a whole number.
Cell closing_speed(const Path& a, const Path& b) {
  return {a.displacement.x * b.period - b.displacement.x * a.period,
          a.displacement.y * b.period - b.displacement.y * a.period};
}

/// The least and the greatest product of a point of the box with `axis`.
std::pair<Wide, Wide> project(const Extent& box, Cell axis) {
  const auto [least_x, most_x] = std::minmax({Wide{box.left} * axis.x, Wide{box.right} * axis.x});
  const auto [least_y, most_y] = std::minmax({Wide{box.top} * axis.y, Wide{box.bottom} * axis.y});
  return {least_x + least_y, most_x + most_y};
}

}  // namespace

Path Path::of(Extent reach, Cell displacement, std::int64_t period) noexcept {
  // The box moves evenly, so by the end of a period it is a whole displacement ahead of `reach`.
  (displacement.x > 0 ? reach.left : reach.right) -= displacement.x;
  (displacement.y > 0 ? reach.top : reach.bottom) -= displacement.y;
  return {reach, displacement, period};
}

bool paths_cross(const Path& a, const Path& b) noexcept {
  double from = 0;
  double until = std::numeric_limits<double>::infinity();
  const auto narrow = [&](std::int64_t speed, std::int64_t low, std::int64_t high) {
    if (speed == 0) {
      if (low > 0 || high < 0) until = -1;
      return;
    }
    const auto [enter, leave] =
        std::minmax({static_cast<double>(low) / static_cast<double>(speed),
                     static_cast<double>(high) / static_cast<double>(speed)});
    from = std::max(from, enter);
    until = std::min(until, leave);
  };
  const Cell closing = closing_speed(a, b);
  narrow(closing.x, b.box.left - a.box.right - kTouching, b.box.right - a.box.left + kTouching);
  narrow(closing.y, b.box.top - a.box.bottom - kTouching, b.box.bottom - a.box.top + kTouching);
  return from <= until * (1 + 1e-9);  // rounding must only ever make them meet
}

/// Seen from the second fleet, the first flies along parallel lanes. A sweep across the lanes holds
/// each path against just those that share a lane with it, and that are not moving away from it.
bool fleets_cross(std::span<const Path> first, std::span<const Path> second) {
  constexpr std::size_t kFewPairs = 256;
  if (first.size() * second.size() <= kFewPairs) {
    return std::ranges::any_of(first, [&](const Path& a) {
      return std::ranges::any_of(second, [&](const Path& b) { return paths_cross(a, b); });
    });
  }
  const Cell closing = closing_speed(first[0], second[0]);
  std::vector<LaneUser> users;
  users.reserve(first.size() + second.size());
  for (const std::size_t fleet : {0U, 1U}) {
    for (const Path& path : fleet == 0 ? first : second) {
      const Extent box = path.box.padded(kTouching);
      const auto [rear, front] = project(box, closing);
      users.push_back(
          {project(box, {closing.y, -closing.x}), fleet == 0 ? rear : -front, fleet, &path});
    }
  }
  stoppable_sort(users, {}, &LaneUser::lanes);

  std::array<std::multimap<Wide, const LaneUser*>, 2> passing;  // by their leads
  for (const LaneUser& user : users) {
    auto& others = passing[1 - user.fleet];
    for (auto other = others.begin(); other != others.end() && other->first + user.lead <= 0;) {
      stop_point();
      if (other->second->lanes.second < user.lanes.first) {
        other = others.erase(other);
      } else if (paths_cross(*user.path, *(other++)->second->path)) {
        return true;
      }
    }
    stop_point(8);
    passing[user.fleet].emplace(user.lead, &user);
  }
  return false;
}

}  // namespace life
