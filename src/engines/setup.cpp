#include "engines/setup.hpp"

#include <algorithm>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "engines/auto/board_chooser.hpp"
#include "engines/auto/cycle_skipper.hpp"
#include "engines/auto/plane_chooser.hpp"
#include "engines/auto/strip_chooser.hpp"
#include "engines/edge_engine.hpp"
#include "engines/table.hpp"
#include "life/error.hpp"

namespace life {
namespace {

PlaneFactory plane_factory(EngineChoice choice, const EngineSetup& setup) {
  return [choice, setup](const Pattern& start, const Integer& horizon) -> std::unique_ptr<Engine> {
    if (choice != EngineChoice::automatic) return engine_spec(choice).for_plane(start, setup);
    return std::make_unique<PlaneChooser>(start, setup, horizon);
  };
}

}  // namespace

Resources resolved(Resources resources) {
  constexpr unsigned kMostThreads = 1024;
  resources.threads =
      resources.threads == 0 ? available_threads() : std::min(resources.threads, kMostThreads);
  if (resources.memory == 0 || resources.memory > available_memory())
    resources.memory = available_memory();
  // A thread takes a little memory, and many addresses, even when it has no work.
  const std::uint64_t affordable = std::min(resources.memory >> 21U, available_memory() >> 26U);
  resources.threads =
      static_cast<unsigned>(std::clamp<std::uint64_t>(affordable, 1, resources.threads));
  return resources;
}

void require_runnable(const Rule& rule, const Topology& topology, EngineChoice choice) {
  if (rule.fills_empty_space() && !topology.is_finite()) {
    throw Error(
        formatted("the rule {} has births in empty space (B0), which would fill an infinite board; "
                  "use -t wrap or -t bounded, with --size",
                  rule.name()));
  }
  if (choice == EngineChoice::automatic) return;
  const EngineSpec& engine = engine_spec(choice);
  if (!engine.runs(rule)) {
    throw Error(formatted(
        "the rule {0} has {1}, which only the {2} engine computes; use --engine auto or {2}",
        rule.name(),
        rule.fills_empty_space() ? "births in empty space (B0)" : "more states or a wider range",
        board_engine_for(rule).name));
  }
  if (engine.for_plane == nullptr && !topology.is_finite()) {
    throw Error(formatted(
        "the {} engine needs a finite board; give --size WxH, or use --engine auto", engine.name));
  }
}

void require_room_for(const Soup& soup, const Resources& resources) {
  const double bytes = board_engine_for(Rule()).board_bytes(Topology::wrap(soup.size), 1);
  require_memory(formatted("a {}x{} soup", soup.size.width, soup.size.height), bytes,
                 resolved(resources).memory);
}

std::unique_ptr<Engine> make_engine(const Frame& start, const Resources& resources,
                                    const Integer& horizon, Clock clock) {
  const Resources limits = resolved(resources);
  const EngineSetup setup{Stepper(start.rule, chosen_instruction_set()), limits.threads,
                          limits.memory, std::move(clock)};
  const Topology& topology = start.topology;
  if (resources.engine != EngineChoice::automatic) {
    const EngineSpec& engine = engine_spec(resources.engine);
    if (engine.for_board != nullptr) return engine.for_board(start.pattern, topology, setup);
  }
  PlaneFactory plane = plane_factory(resources.engine, setup);
  if (topology.kind() == Topology::Kind::infinite) return plane(start.pattern, horizon);
  if (resources.engine != EngineChoice::automatic)
    return std::make_unique<EdgeEngine>(start.pattern, topology, std::move(plane), horizon);
  if (!topology.is_finite())
    return std::make_unique<StripChooser>(start, setup, std::move(plane), horizon);
  return std::make_unique<CycleSkipper>(
      std::make_unique<BoardChooser>(start, setup, std::move(plane), horizon), setup, horizon);
}

void advance_fully(Simulation& simulation, const Integer& generations) {
  if (simulation.advance(generations)) return;
  throw Error::limit(formatted("stopped at generation {}, with no answer; allow more time",
                               simulation.generation()));
}

}  // namespace life
