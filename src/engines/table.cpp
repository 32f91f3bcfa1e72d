#include "engines/table.hpp"

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "engines/dense/dense_engine.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/sparse/sparse_engine.hpp"
#include "life/error.hpp"

namespace life {
namespace {

template <class Kind, auto... More>
std::unique_ptr<Engine> on_plane(const Pattern& start, const EngineSetup& setup) {
  return std::make_unique<Kind>(start, setup, More...);
}

template <class Kind>
std::unique_ptr<BoardEngine> on_board(const Pattern& start, const Topology& topology,
                                      const EngineSetup& setup) {
  return std::make_unique<Kind>(start, topology, setup);
}

constexpr std::array kEngines{
    EngineSpec{.choice = EngineChoice::dense,
               .name = "dense",
               .runs_b0 = true,
               .for_board = on_board<DenseEngine>,
               .board_bytes = DenseEngine::bytes_for},
    EngineSpec{.choice = EngineChoice::sparse,
               .name = "sparse",
               .for_plane = on_plane<SparseEngine>,
               .plane_bytes = SparseEngine::bytes_for},
    EngineSpec{.choice = EngineChoice::hashlife,
               .name = "hashlife",
               .leaps = true,
               .for_plane = on_plane<HashLifeEngine>},
    EngineSpec{.choice = EngineChoice::streamlife,
               .name = "streamlife",
               .leaps = true,
               .for_plane = on_plane<HashLifeEngine, EngineChoice::streamlife>},
};

}  // namespace

std::span<const EngineSpec> engine_specs() noexcept { return kEngines; }

const EngineSpec& engine_spec(EngineChoice choice) {
  const auto* const found = std::ranges::find(kEngines, choice, &EngineSpec::choice);
  if (found == kEngines.end()) throw Error("there is no such engine");
  return *found;
}

const EngineSpec& board_engine_for(const Rule& rule) {
  for (const EngineSpec& engine : kEngines) {
    if (engine.for_board != nullptr && engine.runs(rule)) return engine;
  }
  throw Error(formatted("no engine runs the rule {} on a finite board", rule.name()));
}

}  // namespace life
