#pragma once

#include <vector>

#include "kernels/stepper.hpp"

namespace life::test {

/// The portable kernels in eight lanes, which put wide words to the test on any processor.
extern const InstructionSet kWidePortableKernels;

inline std::vector<const InstructionSet*> instruction_sets() {
  std::vector<const InstructionSet*> sets = available_instruction_sets();
  sets.push_back(&kWidePortableKernels);
  return sets;
}

}  // namespace life::test
