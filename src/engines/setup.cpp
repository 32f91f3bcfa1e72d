#include "engines/setup.hpp"

#include <algorithm>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "engines/auto/supervisor.hpp"
#include "engines/table.hpp"
#include "life/error.hpp"
#include "pattern/boxes.hpp"
#include "pattern/states.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

PlaneFactory plane_factory(EngineChoice choice, const EngineSetup& setup) {
  return [choice, setup](const Pattern& start, const Integer& horizon) -> std::unique_ptr<Engine> {
    if (choice != EngineChoice::automatic) return engine_spec(choice).for_plane(start, setup);
    auto run = std::make_unique<Supervisor>(setup, horizon);
    run->add(hashlife_policy(*run, start));
    run->add(streamlife_policy(*run));
    return run;
  };
}

}  // namespace

Resources resolved(Resources resources) {
  constexpr unsigned kMostThreads = 1024;
  resources.threads =
      resources.threads == 0 ? available_threads() : std::min(resources.threads, kMostThreads);
  if (resources.memory == 0 || resources.memory > available_memory())
    resources.memory = available_memory();
  // A thread takes many addresses, and its allocator keeps memory that no budget counts.
  const std::uint64_t affordable = std::min(resources.memory >> 23U, available_memory() >> 26U);
  resources.threads =
      static_cast<unsigned>(std::clamp<std::uint64_t>(affordable, 1, resources.threads));
  return resources;
}

void require_runnable(const Rule& rule, const Topology& topology, EngineChoice choice) {
  if (rule.family() == Rule::Family::larger_than_life && topology.is_twisted()) {
    throw Error(
        formatted("a Larger than Life rule cannot run on the twisted board {}; use "
                  "<<topology=wrap>>, bounded or infinite",
                  topology.name()));
  }
  if (rule.fills_empty_space() && !topology.is_finite() &&
      (!strobes(rule) || topology.kind() == Topology::Kind::bounded)) {
    throw Error(
        formatted("the rule {} has births in empty space (B0), which would fill an infinite board; "
                  "use <<topology=wrap>> or <<topology=bounded>>, with <<size>>",
                  rule.name()));
  }
  if (choice == EngineChoice::automatic) return;
  const EngineSpec& engine = engine_spec(choice);
  if (!engine.runs(rule) && rule.fills_empty_space()) {
    throw Error(
        formatted("the rule {0} has births in empty space (B0), which only the {1} engine "
                  "computes; use <<engine=auto>> or {1}",
                  rule.name(), board_engine().name));
  }
  if (!engine.runs(rule)) {
    throw Error(
        formatted("the {} engine does not run {}, which has more states or a wider range; use "
                  "<<engine=auto>> or {}",
                  engine.name, rule.name(), board_engine().name));
  }
  if (engine.for_board != nullptr && &engine != &steady_engine_for(rule) && !topology.is_finite()) {
    throw Error(
        formatted("the {} engine needs a finite board; give <<size=WxH>>, or use <<engine=auto>>",
                  engine.name));
  }
}

int least_step(const Frame& frame) noexcept {
  return frame.rule.fills_empty_space() && !frame.topology.is_finite() ? 2 : 1;
}

void require_whole_steps(const Frame& frame, const Integer& generations) {
  if (least_step(frame) == 1 || (frame.generation % 2 == 0 && generations % 2 == 0)) return;
  throw Error(formatted(
      "the rule {} has births in empty space (B0), so in an odd generation such as {} the whole "
      "plane is live; keep to even generations, or use <<topology=wrap>> or <<topology=bounded>>, "
      "with <<size>>",
      frame.rule.name(),
      frame.generation % 2 != 0 ? frame.generation : Integer(frame.generation + generations)));
}

void require_start(const Frame& start, EngineChoice choice) {
  require_runnable(start.rule, start.topology, choice);
  require_whole_steps(start, 0);
  require_states(start.pattern, start.rule);
  const auto box = start.pattern.bounds();
  if (box && !lies_on(*box, start.topology.size()))
    throw Error("live cells lie off the board; move the pattern, or use a larger board");
}

void require_room_for(const Soup& soup, const Resources& resources) {
  const double bytes = board_engine().board_bytes(Topology::wrap(soup.size), Rule(), 1);
  require_memory(formatted("a {}x{} soup", soup.size.width, soup.size.height), bytes,
                 resolved(resources).memory);
}

EngineSetup setup_for(const Rule& rule, const Resources& resources, Clock clock) {
  const Resources limits = resolved(resources);
  return {Stepper(rule, chosen_instruction_set()), limits.threads, limits.memory, std::move(clock)};
}

std::unique_ptr<Engine> make_engine(const Frame& start, const Resources& resources,
                                    const Integer& horizon, Clock clock) {
  const EngineSetup setup = setup_for(start.rule, resources, std::move(clock));
  const Topology& topology = start.topology;
  if (resources.engine != EngineChoice::automatic) {
    const EngineSpec& engine = engine_spec(resources.engine);
    if (engine.for_board != nullptr) return engine.for_board(start.pattern, topology, setup);
  }
  if (!topology.is_finite() && !engine_spec(EngineChoice::hashlife).runs(start.rule))
    return board_engine().for_board(start.pattern, topology, setup);
  PlaneFactory plane = plane_factory(resources.engine, setup);
  if (topology.kind() == Topology::Kind::infinite) return plane(start.pattern, horizon);
  if (resources.engine != EngineChoice::automatic)
    return std::make_unique<EdgeEngine>(start.pattern, topology, std::move(plane), horizon);
  auto run = std::make_unique<Supervisor>(setup, horizon);
  run->add((topology.is_finite() ? board_policy : strip_policy)(*run, start, std::move(plane)));
  if (topology.is_finite()) run->add(cycle_policy(*run));
  return run;
}

void advance_fully(Simulation& simulation, const Integer& generations) {
  if (simulation.advance(generations)) return;
  throw Error::limit(formatted("stopped at generation {}, with no answer; allow more time",
                               simulation.generation()));
}

}  // namespace life
