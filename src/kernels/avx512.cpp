// AVX-512 in words of its full width.
#define LIFE_LANES 8
#include "kernels/all_kernels.hpp"

constinit const life::InstructionSet life::kAvx512Kernels =
    life::all_kernels("avx512", life::kAvx512VlKernels);
