#pragma once

#include <optional>
#include <unordered_map>

#include "engines/engine.hpp"

namespace life {

/// Every finite board repeats in the end. This finds a repeat, confirms it by comparing cells, and
/// from then on skips whole cycles.
///
/// It looks once a stride, and compares with a mark that moves on by Brent's method. That alone
/// would need the least common multiple of the stride and the period. So in a long run it also
/// keeps the hashes of a stride's generations in a row, one of which is met within one period.
class CycleSkipper final : public Engine {
 public:
  CycleSkipper(std::unique_ptr<Engine> engine, const EngineSetup& setup, Integer horizon);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot(); }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

 private:
  /// Returns the generations until the next look.
  Integer look();
  void set_mark(Pattern cells);
  [[nodiscard]] bool can_afford_hashes() const;

  std::unique_ptr<Engine> engine_;
  std::uint64_t memory_;
  Clock clock_;
  Integer horizon_;
  Integer age_;
  Integer stride_;  // generations from one look to the next
  Integer until_look_;
  std::uint64_t looks_ = 0;   // since the mark
  std::uint64_t window_ = 1;  // looks until the mark moves on
  std::optional<Pattern> mark_;
  Integer mark_age_;
  std::unordered_map<std::uint64_t, std::uint64_t> after_mark_;  // generations, by their hashes
  bool is_hashing_ = false;
  double striding_seconds_ = 0;
  double hashing_seconds_ = 0;
  std::optional<Integer> cycle_;  // a multiple of the period
};

}  // namespace life
