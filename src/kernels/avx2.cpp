// The one file that is compiled with -mavx2.
#include "kernels/all_kernels.hpp"

constinit const life::InstructionSet life::kAvx2Kernels = life::kAllKernels;
