// Compiled with -mavx2, and run only where the CPU has it.
#include "kernels/all_kernels.hpp"

constinit const life::InstructionSet life::kAvx2Kernels = life::kAllKernels;
