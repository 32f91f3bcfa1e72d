// The target's baseline vectors: SSE2 on x86-64, NEON on AArch64.
#include "kernels/all_kernels.hpp"

constinit const life::InstructionSet life::kPortableKernels =
    life::all_kernels("portable", life::kPortableKernels);
