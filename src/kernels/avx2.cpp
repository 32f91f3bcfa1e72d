// Compiled with -mavx2, and run only where the CPU has it.
#include "kernels/all_kernels.hpp"

constinit const life::InstructionSet life::kAvx2Kernels =
    life::all_kernels("avx2", life::kAvx2Kernels);
