#include "engines/table.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "engines/dense/byte_engine.hpp"
#include "engines/dense/dense_engine.hpp"
#include "engines/dense/window_engine.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/sparse/sparse_engine.hpp"
#include "life/error.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

template <class Kind, auto... More>
std::unique_ptr<Engine> on_plane(const Pattern& start, const EngineSetup& setup) {
  return std::make_unique<Kind>(start, setup, More...);
}

std::unique_ptr<Engine> dense_board(const Pattern& start, const Topology& topology,
                                    const EngineSetup& setup) {
  if (!topology.is_finite()) return std::make_unique<WindowEngine>(start, topology, setup);
  if (DenseEngine::runs(setup.stepper.rule()))
    return std::make_unique<DenseEngine>(start, topology, setup);
  return std::make_unique<ByteEngine>(start, topology, setup);
}

double dense_board_bytes(const Topology& topology, const Rule& rule, unsigned threads) {
  return DenseEngine::runs(rule) ? DenseEngine::bytes_for(topology, threads, rule.states())
                                 : ByteEngine::bytes_for(topology, rule.range());
}

double dense_plane_bytes(const Pattern& cells, const Rule& rule) {
  try {
    return dense_board_bytes(WindowEngine::board_for(cells, {}, rule), rule, 1);
  } catch (const Error&) {
    return std::numeric_limits<double>::infinity();
  }
}

constexpr std::array kEngines{
    EngineSpec{.choice = EngineChoice::dense,
               .name = "dense",
               .runs = [](const Rule&) { return true; },
               .for_plane = [](const Pattern& start,
                               const EngineSetup& setup) { return dense_board(start, {}, setup); },
               .plane_bytes = dense_plane_bytes,
               .for_board = dense_board,
               .board_bytes = dense_board_bytes},
    EngineSpec{.choice = EngineChoice::sparse,
               .name = "sparse",
               .runs = is_plain_life_like,
               .for_plane = on_plane<SparseEngine>,
               .plane_bytes = [](const Pattern& cells,
                                 const Rule&) { return SparseEngine::bytes_for(cells); }},
    EngineSpec{.choice = EngineChoice::hashlife,
               .name = "hashlife",
               .runs =
                   [](const Rule& rule) {
                     return rule.family() != Rule::Family::larger_than_life &&
                            !rule.fills_empty_space();
                   },
               .leaps = true,
               .for_plane = on_plane<HashLifeEngine>},
    EngineSpec{.choice = EngineChoice::streamlife,
               .name = "streamlife",
               .runs = is_plain_life_like,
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

const EngineSpec& board_engine() { return engine_spec(EngineChoice::dense); }

const EngineSpec& steady_engine_for(const Rule& rule) {
  const EngineSpec& sparse = engine_spec(EngineChoice::sparse);
  return sparse.runs(rule) ? sparse : board_engine();
}

}  // namespace life
