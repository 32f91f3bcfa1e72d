#pragma once

#include <span>
#include <string_view>

#include "engines/engine.hpp"

namespace life {

/// One engine, and what it can run. The choosers, the messages and `--help` all go by this.
struct EngineSpec {
  EngineChoice choice;
  std::string_view name;
  unsigned most_states = 2;
  unsigned widest_range = 1;
  bool runs_b0 = false;
  /// It can take a great many generations in one step, so its pace says little about what is to
  /// come.
  bool leaps = false;

  /// For an engine of the infinite plane. `EdgeEngine` takes it to every other board.
  std::unique_ptr<Engine> (*for_plane)(const Pattern&, const EngineSetup&) = nullptr;
  /// What that one needs for a pattern as it is now, where that can be told beforehand.
  double (*plane_bytes)(const Pattern&) = nullptr;
  /// For an engine of finite boards.
  std::unique_ptr<BoardEngine> (*for_board)(const Pattern&, const Topology&,
                                            const EngineSetup&) = nullptr;
  /// What that one needs at its peak: the board, and a snapshot of it.
  double (*board_bytes)(const Topology&, unsigned threads) = nullptr;

  [[nodiscard]] bool runs(const Rule& rule) const noexcept {
    return rule.states() <= most_states && rule.range() <= widest_range &&
           (runs_b0 || !rule.fills_empty_space());
  }
};

/// Every engine but `auto`, which is not one: it chooses among them.
[[nodiscard]] std::span<const EngineSpec> engine_specs() noexcept;
[[nodiscard]] const EngineSpec& engine_spec(EngineChoice choice);
/// The engine that holds this rule's finite boards whole.
[[nodiscard]] const EngineSpec& board_engine_for(const Rule& rule);

}  // namespace life
