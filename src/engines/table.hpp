#pragma once

#include <span>
#include <string_view>

#include "engines/engine.hpp"

namespace life {

/// One engine, and what it can run. The policies of `auto`, the messages and `--help` all go by
/// this.
struct EngineSpec {
  EngineChoice choice;
  std::string_view name;
  bool (*runs)(const Rule&);
  /// It can take a great many generations in one step, so its pace says little about what is to
  /// come.
  bool leaps = false;

  /// For the infinite plane. `EdgeEngine` takes one that has nothing else to every other board.
  std::unique_ptr<Engine> (*for_plane)(const Pattern&, const EngineSetup&) = nullptr;
  /// What that one needs for a pattern as it is now, where that can be told beforehand.
  double (*plane_bytes)(const Pattern&, const Rule&) = nullptr;
  /// For an engine that holds boards whole. It holds the occupied part of an infinite side.
  std::unique_ptr<Engine> (*for_board)(const Pattern&, const Topology&,
                                       const EngineSetup&) = nullptr;
  /// What a finite one needs at its peak: the board, and a snapshot of it.
  double (*board_bytes)(const Topology&, const Rule&, unsigned threads) = nullptr;
};

/// Every engine but `auto`, which is not one: it chooses among them.
[[nodiscard]] std::span<const EngineSpec> engine_specs() noexcept;
[[nodiscard]] const EngineSpec& engine_spec(EngineChoice choice);
/// The engine that holds finite boards whole. It runs every rule.
[[nodiscard]] const EngineSpec& board_engine();
/// The engine for this rule on the plane whose pace is steady.
[[nodiscard]] const EngineSpec& steady_engine_for(const Rule& rule);

}  // namespace life
