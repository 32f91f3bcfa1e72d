#include "engines/engine_choice.hpp"

#include <algorithm>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "engines/auto/board_chooser.hpp"
#include "engines/auto/cycle_skipper.hpp"
#include "engines/auto/plane_chooser.hpp"
#include "engines/dense/dense_engine.hpp"
#include "engines/edge_engine.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/sparse/sparse_engine.hpp"
#include "life/error.hpp"

namespace life {
namespace {

PlaneFactory plane_factory(EngineChoice choice, const EngineSetup& setup) {
  return [choice, setup](const Pattern& start, const Integer& horizon) -> std::unique_ptr<Engine> {
    if (choice == EngineChoice::sparse) return std::make_unique<SparseEngine>(start, setup);
    if (choice == EngineChoice::hashlife) return std::make_unique<HashLifeEngine>(start, setup);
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
  if (rule.fills_empty_space() &&
      (choice == EngineChoice::sparse || choice == EngineChoice::hashlife)) {
    throw Error(formatted(
        "the rule {} has births in empty space (B0), which only the dense engine computes; "
        "use --engine auto or dense",
        rule.name()));
  }
  if (choice == EngineChoice::dense && !topology.is_finite()) {
    throw Error("the dense engine needs a finite board; give --size WxH, or use --engine auto");
  }
}

void require_room_for(const Soup& soup, const Resources& resources) {
  const double bytes = dense_bytes(plan_dense(Topology::wrap(soup.size), 1));
  require_memory(formatted("a {}x{} soup", soup.size.width, soup.size.height), bytes,
                 resolved(resources).memory);
}

std::unique_ptr<Engine> make_engine(const Frame& start, const Resources& resources,
                                    const Integer& horizon) {
  const Resources limits = resolved(resources);
  const EngineSetup setup{Stepper(start.rule), limits.threads, limits.memory};
  const Topology& topology = start.topology;
  if (resources.engine == EngineChoice::dense)
    return std::make_unique<DenseEngine>(start.pattern, topology, setup);
  PlaneFactory plane = plane_factory(resources.engine, setup);
  if (topology.kind() == Topology::Kind::infinite) return plane(start.pattern, horizon);
  if (resources.engine != EngineChoice::automatic || !topology.is_finite()) {
    return std::make_unique<EdgeEngine>(start.pattern, topology, std::move(plane), horizon);
  }
  return std::make_unique<CycleSkipper>(
      std::make_unique<BoardChooser>(start, setup, std::move(plane), horizon), setup.memory);
}

void advance_fully(Simulation& simulation, const Integer& generations) {
  if (simulation.advance(generations)) return;
  throw Error::limit(formatted("stopped at generation {}, with no answer; allow more time",
                               simulation.generation()));
}

}  // namespace life
