// The same 256-bit words as AVX2, with AVX-512's three-input gates, byte permutes and 32 registers.
#include "kernels/all_kernels.hpp"

constinit const life::InstructionSet life::kAvx512VlKernels =
    life::all_kernels("avx512vl", life::kAvx512VlKernels);
