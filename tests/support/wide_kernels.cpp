#define LIFE_LANES 8
#include "kernels/all_kernels.hpp"
#include "support/instruction_sets.hpp"

constinit const life::InstructionSet life::test::kWidePortableKernels =
    life::all_kernels("wide portable", life::kPortableKernels);
