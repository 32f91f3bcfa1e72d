#pragma once

#include <cstdint>

#include "kernels/kernels.hpp"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// The 256-bit word that circuits work on, and the few operations that C++ has no operator for.
// Where vectors are narrower the compiler splits each word in two.
//
// This and the other kernel headers are compiled once per instruction set. Their contents have
// internal linkage, or the linker could pick an AVX2 copy for a CPU without it.
namespace life {
namespace {

using Word = std::uint64_t __attribute__((vector_size(32)));
using Rows32 = std::uint32_t __attribute__((vector_size(32)));
using Rows16 = std::uint16_t __attribute__((vector_size(32)));
using Bytes = std::uint8_t __attribute__((vector_size(32)));

#define LIFE_INLINE [[gnu::always_inline]] inline
#define LIFE_INLINE_LAMBDA __attribute__((always_inline))

template <class To, class From>
LIFE_INLINE To as(From value) noexcept {
  return __builtin_bit_cast(To, value);
}

template <class Vector = Word>
LIFE_INLINE Vector load(const void* from) noexcept {
  Vector value;
  __builtin_memcpy(&value, __builtin_assume_aligned(from, 32), sizeof value);
  return value;
}

template <class Vector>
LIFE_INLINE void store(void* to, Vector value) noexcept {
  __builtin_memcpy(__builtin_assume_aligned(to, 32), &value, sizeof value);
}

/// Any formula of three words. AVX-512 does it in one operation, given its truth table.
template <class Formula>
LIFE_INLINE Word gate(Formula formula, Word a, Word b, Word c) noexcept {
#if defined(__AVX512VL__)
  constexpr int kTruthTable = formula(0xF0, 0xCC, 0xAA) & 0xFF;
  return as<Word>(
      _mm256_ternarylogic_epi64(as<__m256i>(a), as<__m256i>(b), as<__m256i>(c), kTruthTable));
#else
  return formula(a, b, c);
#endif
}

template <int Lane>
LIFE_INLINE Rows32 with_lane(Rows32 rows, const std::uint32_t& row) noexcept {
#if defined(__AVX512VL__)
  return as<Rows32>(_mm256_mask_set1_epi32(as<__m256i>(rows), 1 << Lane, static_cast<int>(row)));
#elif defined(__AVX2__)
  // A broadcast is only a load. Left to itself, the compiler inserts the lane in three steps.
  return as<Rows32>(_mm256_blend_ps(
      as<__m256>(rows), _mm256_broadcast_ss(reinterpret_cast<const float*>(&row)), 1 << Lane));
#else
  rows[Lane] = row;
  return rows;
#endif
}

/// Bit i says whether lane i is zero.
LIFE_INLINE unsigned zero_lanes(Rows32 rows) noexcept {
#if defined(__AVX2__)
  return static_cast<unsigned>(_mm256_movemask_ps(as<__m256>(rows == 0)));
#else
  unsigned lanes = 0;
  for (unsigned i = 0; i < 8; ++i) lanes |= (rows[i] == 0 ? 1U : 0U) << i;
  return lanes;
#endif
}

/// Replaces each byte, which is below 64, by its entry.
LIFE_INLINE Bytes look_up(const ByteTable& table, Bytes index) noexcept {
#if defined(__AVX512VBMI__)
  return as<Bytes>(_mm256_permutex2var_epi8(load<__m256i>(&table.entries[0]), as<__m256i>(index),
                                            load<__m256i>(&table.entries[32])));
#elif defined(__AVX2__)
  // vpshufb knows sixteen entries and gives 0 for a negative index, so the differences up to the
  // index's own sixteen add up to its entry.
  Bytes entry{};
#pragma GCC unroll 4
  for (const Lanes& differences : table.differences) {
    entry ^= as<Bytes>(_mm256_shuffle_epi8(load<__m256i>(&differences), as<__m256i>(index)));
    index -= 16;
  }
  return entry;
#elif defined(__aarch64__)
  const uint8x16x4_t entries = vld1q_u8_x4(table.entries.data());
  const auto halves = as<uint8x16x2_t>(index);
  return as<Bytes>(
      uint8x16x2_t{vqtbl4q_u8(entries, halves.val[0]), vqtbl4q_u8(entries, halves.val[1])});
#else
  for (unsigned i = 0; i < sizeof index; ++i) index[i] = table.entries[index[i]];
  return index;
#endif
}

/// Shifts each byte of `bits` right, and brings in bit `index` of `source` at the top.
/// The bit that leaves must be 0, and so must bits 3 and 7 of `index`; its bits 4 to 6 are ignored.
LIFE_INLINE Bytes shift_in(Bytes bits, Bytes source, Bytes index) noexcept {
#if defined(__AVX2__)
  const __m256i powers = _mm256_set1_epi64x(static_cast<long long>(0x8040201008040201U));
  const auto bit = as<Bytes>(_mm256_shuffle_epi8(powers, as<__m256i>(index)));
  // An average is the only shift that x86 has for bytes.
  const __m256i chosen = _mm256_cmpeq_epi8(as<__m256i>(source & bit), as<__m256i>(bit));
  return as<Bytes>(_mm256_avg_epu8(as<__m256i>(bits), chosen));
#else
  return bits >> 1 | (source >> (index & 7)) << 7;
#endif
}

}  // namespace
}  // namespace life
