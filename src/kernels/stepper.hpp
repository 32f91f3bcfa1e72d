#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "kernels/kernels.hpp"
#include "life/rule.hpp"

namespace life {

/// The instruction sets that this CPU can run, fastest first.
[[nodiscard]] std::vector<std::string_view> available_instruction_sets();
/// The one that LIFE_ISA names, or else the fastest. Throws `Error` if it cannot run here.
[[nodiscard]] std::string_view default_instruction_set();

/// One rule, bound to the cheapest circuit that can run it. Cheap to copy.
class Stepper {
 public:
  explicit Stepper(const Rule& rule, std::string_view instruction_set = default_instruction_set());

  /// Advances rows one generation, and refreshes their ghosts.
  void step_rows(const RowJob& job) const noexcept { kernels_.step_rows(*program_, job); }

  /// Advances the awake tiles 1 or 2 generations. Returns the 8x8 set of tiles near a change.
  [[nodiscard]] std::uint64_t step_chunk(const ChunkJob& job, unsigned generations) const noexcept {
    return kernels_.step_chunk(*program_, job, generations);
  }

  /// The middle of four leaves after 0 to 8 generations.
  [[nodiscard]] Leaf step_leaves(const Leaf& nw, const Leaf& ne, const Leaf& sw, const Leaf& se,
                                 unsigned generations) const noexcept {
    Leaf centre;
    kernels_.step_leaves(*program_, nw, ne, sw, se, generations, centre);
    return centre;
  }

 private:
  Kernels kernels_{};
  std::shared_ptr<const RuleProgram> program_;
};

}  // namespace life
