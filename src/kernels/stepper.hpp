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
[[nodiscard]] std::string_view chosen_instruction_set();

/// One rule, bound to the cheapest circuit that can run it. Cheap to copy.
class Stepper {
 public:
  explicit Stepper(const Rule& rule,
                   std::string_view instruction_set = available_instruction_sets().front());

  /// Advances rows one generation, and refreshes their ghosts.
  void step_rows(const RowJob& job) const noexcept { kernels_.step_rows(*program_, job); }

  /// Advances some tiles of each chunk, and says which to visit next.
  void step_chunks(const ChunkJob& job) const noexcept { kernels_.step_chunks(*program_, job); }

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
