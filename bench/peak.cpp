// Prints how many 256-bit logic operations a second one core can do, in whichever words are
// fastest: the yardstick for the dense engine.
#include <algorithm>
#include <chrono>
#include <cstdio>

namespace {

constexpr long kRounds = 20'000'000;
constexpr double kOperationsPerRound = 48;

/// Twelve independent chains keep every vector pipe full.
void spin() {
  for (long round = 0; round < kRounds; ++round) {
#if defined(__x86_64__)
    asm volatile(
        ".rept 4\n.irp r,0,1,2,3,4,5,6,7,8,9,10,11\nvpxor %%ymm15, %%ymm\\r, "
        "%%ymm\\r\n.endr\n.endr" ::
            : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9",
              "xmm10", "xmm11");
#else
    // Two 128-bit operations count as one.
    asm volatile(
        ".rept 12\n.irp r,0,1,2,3,4,5,6,7\neor v\\r\\().16b, v\\r\\().16b, v31.16b\n.endr\n.endr" ::
            : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7");
#endif
  }
}

#if defined(__x86_64__)
/// Each of these operations counts as two.
void spin_wide() {
  for (long round = 0; round < kRounds; ++round) {
    asm volatile(
        ".rept 2\n.irp r,0,1,2,3,4,5,6,7,8,9,10,11\nvpxorq %%zmm15, %%zmm\\r, "
        "%%zmm\\r\n.endr\n.endr" ::
            : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9",
              "xmm10", "xmm11");
  }
}
#endif

double rate_of(void (&work)()) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return static_cast<double>(kRounds) * kOperationsPerRound / taken.count();
}

}  // namespace

int main() {
  double rate = rate_of(spin);
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f")) rate = std::max(rate, rate_of(spin_wide));
#endif
  std::printf("%.0f\n", rate);
}
