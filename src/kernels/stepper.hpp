#pragma once

#include <memory>
#include <vector>

#include "kernels/kernels.hpp"
#include "life/rule.hpp"

namespace life {

/// The instruction sets that this CPU can run, fastest first.
[[nodiscard]] std::vector<const InstructionSet*> available_instruction_sets();
/// The one that LIFE_ISA names, or else the fastest. Throws `Error` if it cannot run here.
[[nodiscard]] const InstructionSet& chosen_instruction_set();

/// A B/S rule's `RuleProgram::terms`, two bits each.
[[nodiscard]] std::uint64_t term_bits(const Rule::Table& table);

class RangePlan;

/// One rule, bound to the cheapest circuit that can run it. Cheap to copy.
class Stepper {
 public:
  explicit Stepper(const Rule& rule,
                   const InstructionSet& set = *available_instruction_sets().front());

  [[nodiscard]] const Rule& rule() const noexcept { return rule_; }
  /// How many rows of a dense board lie side by side in a word.
  [[nodiscard]] std::size_t lanes() const noexcept { return set_->lanes; }
  [[nodiscard]] const InstructionSet& instruction_set() const noexcept { return *set_; }
  /// The same rule, in words of four lanes.
  [[nodiscard]] Stepper narrow() const;

  /// Advances rows one generation, and refreshes their ghosts.
  void step_rows(const RowJob& job) const noexcept {
    (job.age_planes == 0 ? kernels().step_rows : kernels().step_ageing_rows)(*program_, job);
  }

  /// Advances some tiles of each chunk, and says which to visit next.
  void step_chunks(const ChunkJob& job) const noexcept { kernels().step_chunks(*program_, job); }

  /// Advances blocks of four leaves, and gives the middle of each.
  void step_leaves(const LeafJob& job) const noexcept;
  /// The level of a leaf: 16x16 cells in a `life_like` rule, and 4x4 in any other.
  [[nodiscard]] unsigned leaf_level() const noexcept;

  /// Advances cells of a byte each one generation, and says whether any changed.
  [[nodiscard]] bool step_bytes(const ByteJob& job) const;
  [[nodiscard]] std::size_t scratch_bytes(std::size_t width) const noexcept;

  /// The live cells in a set of a chunk's own tiles.
  [[nodiscard]] std::uint32_t count_cells(const Tile* tiles, std::uint64_t set) const noexcept {
    return set_->count_tile_cells(tiles, set);
  }

 private:
  [[nodiscard]] const Kernels& kernels() const noexcept { return set_->*circuit_; }

  Rule rule_;
  const InstructionSet* set_;
  Kernels InstructionSet::*circuit_ = nullptr;
  std::shared_ptr<const RuleProgram> program_;
  std::shared_ptr<const RangePlan> range_;
};

}  // namespace life
