#include "pattern/paths.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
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

Wide along(Cell move, Cell axis) { return Wide{move.x} * axis.x + Wide{move.y} * axis.y; }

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

Path Path::seen_from(const Path& other) const noexcept {
  const Cell speed = closing_speed(*this, other);
  const std::int64_t common = std::gcd(std::gcd(speed.x, speed.y), period * other.period);
  return {box, {speed.x / common, speed.y / common}, period * other.period / common};
}

Path Path::after(std::int64_t generations) const noexcept {
  const std::int64_t periods = generations / period;
  return {box.moved({periods * displacement.x, periods * displacement.y}), displacement, period};
}

/// Both tracks are convex, so they stay apart if a line separates them: one along an axis, or along
/// either track.
bool tracks_touch(const Path& a, const Path& b) noexcept {
  const Cell& u = a.displacement;
  const Cell& v = b.displacement;
  return std::ranges::none_of(
      std::array{Cell{1, 0}, Cell{0, 1}, Cell{u.y, -u.x}, Cell{v.y, -v.x}}, [&](Cell axis) {
        const auto [a_least, a_most] = project(a.box.padded(kTouching), axis);
        const auto [b_least, b_most] = project(b.box, axis);
        const Wide a_speed = along(u, axis);
        const Wide b_speed = along(v, axis);
        return (a_most < b_least && a_speed <= 0 && b_speed >= 0) ||
               (b_most < a_least && b_speed <= 0 && a_speed >= 0);
      });
}

bool have_same_velocity(const Path& a, const Path& b) noexcept {
  return closing_speed(a, b) == Cell{};
}

bool paths_cross(const Path& a, const Path& b) noexcept {
  return tracks_touch({a.box, closing_speed(a, b), 1}, {b.box, {}, 1});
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

bool line_separates(std::span<const Path> first, std::span<const Path> second) noexcept {
  for (int place = 0; place < 25; ++place) {
    const Cell across{place % 5 - 2, place / 5 - 2};
    const auto stays_behind = [&](const Path& a) {
      const Wide front = project(a.box.padded(kTouching), across).second;
      return std::ranges::all_of(second, [&](const Path& b) {
        return front < project(b.box, across).first && along(closing_speed(a, b), across) <= 0;
      });
    };
    if (std::ranges::all_of(first, stays_behind)) return true;
  }
  return false;
}

}  // namespace life
