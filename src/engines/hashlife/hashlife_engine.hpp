#pragma once

#include <array>

#include "engines/engine.hpp"
#include "engines/hashlife/node_store.hpp"

namespace life {

/// Gosper's algorithm on the infinite plane: the future of each distinct square is computed once.
///
/// Any count is a series of steps of 2^k generations. They start short and double, so that a run
/// shows progress and an interruption loses at most half of it.
class HashLifeEngine final : public Engine {
 public:
  HashLifeEngine(const Pattern& start, const EngineSetup& setup);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override;
  [[nodiscard]] std::uint64_t memory() const override { return store_.bytes(); }
  [[nodiscard]] EngineChoice kind() const override { return EngineChoice::hashlife; }

  [[nodiscard]] std::uint64_t collections() const noexcept { return store_.collections(); }

 private:
  using Id = NodeStore::Id;
  using Quadrants = NodeStore::Quadrants;
  class Roots;

  void take_step(unsigned step);
  void expand_root();
  [[nodiscard]] bool root_has_empty_border() const;

  Id full_result(Id id, unsigned level);
  Id compute_full_result(Id id, unsigned level);
  template <std::size_t Count>
  void resolve(std::array<Id, Count>& ids, unsigned level);
  template <std::size_t Count>
  void intern_all(const std::array<Quadrants, Count>& keys, std::array<Id, Count>& ids);
  Id short_result(Id id, unsigned level, unsigned step);
  [[nodiscard]] Quadrants inner_quarters(const Quadrants& quadrants) const;
  [[nodiscard]] Leaf step_leaves(const Quadrants& leaves, unsigned generations) const;

  /// The only place where a collection or an interruption happens.
  void safe_point() {
    if (store_.is_crowded() || --until_pulse_ < 0) pulse_or_collect();
  }
  void pulse_or_collect();

  Stepper stepper_;
  NodeStore store_;
  Id root_ = 0;
  unsigned level_ = 0;
  Point middle_;  // the first cell of the root's SE quadrant
  Integer age_;   // generations since the start, which is as long as the next step may be
  const Roots* roots_ = nullptr;
  std::function<bool()> keep_going_;
  std::int64_t until_pulse_ = 0;
};

}  // namespace life
