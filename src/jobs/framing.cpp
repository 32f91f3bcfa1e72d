#include "jobs/framing.hpp"

#include <algorithm>
#include "analysis/analysis.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"
#include "pictures/palette.hpp"

namespace life {
namespace {

// A large start is watched for fewer generations, so that this stays quick.
constexpr int kMostUpdates = 100'000'000;
constexpr int kFewestGenerations = 256;

// Margins, in cells.
constexpr int kAroundShip = 3;
constexpr int kAroundAsh = 8;
constexpr int kAroundEmitter = 24;

std::optional<Box> bounds_of_run(const Frame& start, const Schedule& schedule, const Camera& camera,
                                 const Resources& resources) {
  Simulation simulation(start, resources);
  std::optional<Box> all;
  for (Integer stop = schedule.first;; stop = schedule.stop_from(stop + 1)) {
    advance_fully(simulation, stop - simulation.generation());
    if (const auto bounds = simulation.bounds())
      all = enclose(all, moved(*bounds, Point{} - camera.offset_at(stop)));
    if (stop == schedule.last) return all;
  }
}

/// The start, and all that stays behind once its ships have left. None if nothing does.
std::optional<Box> core_of(Analysis& analysis) {
  std::optional<Box> ash;
  for (const CensusObject& object : list_objects(analysis)) {
    if (object.position && !object.apgcode.starts_with("xq"))
      ash = enclose(ash, {object.position->x, object.position->y, 4, 4});
  }
  if (!ash) return std::nullopt;
  return padded(enclose(analysis.start.pattern.bounds(), *ash), kAroundAsh);
}

/// Whether the camera's course, which was found on the plane, holds on the board to the end.
bool keeps_course(const Frame& start, const Camera& camera, const Integer& last) {
  if (start.topology == Topology() || is_plain_torus(start.topology)) return true;
  return lies_on(moved(start.pattern.bounds().value(), camera.offset_at(last)),
                 start.topology.size());
}

/// The start, and the front of a puffer that was slow to get going and so lags behind the camera.
Box head_of(const Frame& start, Box head, const Camera& camera, const Resources& resources) {
  constexpr int kRunUp = 2048;
  const Frame late = advance(start, (kRunUp / camera.period + 1) * camera.period, resources);
  const auto front = [&](const Frame& frame) {
    const Box box = frame.pattern.bounds().value_or(head);
    return Point{camera.move.x > 0 ? Integer(box.x + box.width) : box.x,
                 camera.move.y > 0 ? Integer(box.y + box.height) : box.y} -
           camera.offset_at(frame.generation);
  };
  const Point now = front(late);
  const Point next = front(advance(late, camera.period, resources));
  // Ships that fly on ahead make a front that does not keep its place.
  head = enclose(head, {camera.move.x != 0 && now.x == next.x ? now.x : head.x,
                        camera.move.y != 0 && now.y == next.y ? now.y : head.y, 1, 1});
  return padded(head, kAroundEmitter + std::max(head.width, head.height) / 4);
}

}  // namespace

Camera still_camera(const Frame& start, const Schedule& schedule, const Resources& resources) {
  return {bounds_of_run(start, schedule, {}, resources)};
}

std::optional<Camera> following_camera(const Frame& start, const Schedule& schedule, bool has_trail,
                                       const Resources& resources) {
  const auto bounds = start.pattern.bounds();
  if (!bounds) return Camera{};
  if (start.rule.fills_empty_space()) return std::nullopt;
  Frame free = start;
  free.topology = {};
  const Integer limit = std::clamp<Integer>(kMostUpdates / start.pattern.population(),
                                            kFewestGenerations, kDefaultLimit);
  Analysis analysis(free, limit, resources);
  const Identity identity = identify(analysis);
  Camera camera{{},
                !is_plain_torus(start.topology),
                identity.displacement.value_or(Point{}),
                identity.period.value_or(1),
                start.generation};
  const auto until = [&](const Integer& generations) {
    const Schedule each{start.generation, start.generation + generations, least_step(free)};
    return bounds_of_run(free, each, camera, resources).value_or(*bounds);
  };
  using enum Identity::Kind;
  if (!identity.displacement && start.topology.is_finite()) return Camera{};
  if (identity.kind == unknown || !keeps_course(start, camera, schedule.last)) return std::nullopt;
  if (identity.kind == settles) {
    if (start.rule.is_life_like() && start.topology == Topology())
      camera.bounds = core_of(analysis);
    if (!camera.bounds) return std::nullopt;
  } else if (identity.kind == gun || identity.kind == puffer || identity.kind == rake) {
    camera.bounds = head_of(free, *bounds, camera, resources);
  } else {
    const Box box = padded(until(identity.lifespan.value_or(camera.period)), kAroundShip);
    const Point behind = camera.offset_at(start.generation + (has_trail ? kTrailLength : 0));
    camera.bounds = enclose(box, moved(box, Point{} - behind));
  }
  return camera;
}

}  // namespace life
