#pragma once

#include <optional>

#include "engines/engine.hpp"

namespace life {

/// Every finite board repeats in the end. This finds a repeat by Brent's method, comparing cells,
/// and from then on skips whole cycles.
class CycleSkipper final : public Engine {
 public:
  CycleSkipper(std::unique_ptr<Engine> engine, std::uint64_t memory);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot(); }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

 private:
  void look();

  std::unique_ptr<Engine> engine_;
  std::uint64_t memory_;
  Integer stride_;  // generations from one look to the next
  Integer until_look_;
  std::uint64_t looks_ = 0;   // since the mark
  std::uint64_t window_ = 1;  // looks until the mark moves on
  std::optional<Pattern> mark_;
  std::optional<Integer> cycle_;  // a multiple of the period
};

}  // namespace life
