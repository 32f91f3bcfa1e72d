#pragma once

#include <cstdint>
#include <utility>

#include "kernels/kernels.hpp"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#ifndef LIFE_LANES
#define LIFE_LANES 4
#endif

// The word that circuits work on, and the few operations that C++ has no operator for. The file
// that is compiled chooses its width. Where vectors are narrower the compiler splits each word.
//
// This and the other kernel headers are compiled once per instruction set. Their contents have
// internal linkage, or the linker could pick an AVX2 copy for a CPU without it.
namespace life {
namespace {

inline constexpr std::size_t kLanes = LIFE_LANES;

using Word = std::uint64_t __attribute__((vector_size(8 * kLanes)));
using Ints = std::uint32_t __attribute__((vector_size(sizeof(Word))));
using Bytes = std::uint8_t __attribute__((vector_size(sizeof(Word))));
// Tiles and leaves are stored in 256 bits at a time, whatever the word.
using Rows64 = std::uint64_t __attribute__((vector_size(32)));
using Rows32 = std::uint32_t __attribute__((vector_size(32)));
using Rows16 = std::uint16_t __attribute__((vector_size(32)));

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

template <class Vector = Word>
LIFE_INLINE Vector load_unaligned(const void* from) noexcept {
  Vector value;
  __builtin_memcpy(&value, from, sizeof value);
  return value;
}

template <class Vector>
LIFE_INLINE void store(void* to, Vector value) noexcept {
  __builtin_memcpy(__builtin_assume_aligned(to, 32), &value, sizeof value);
}

/// Element i of the result is element `source(i)` of the vector, or 0 if that is past its end.
template <class Vector, class Source>
LIFE_INLINE Vector shuffle(Vector vector, Source /*source*/) noexcept {
  return [vector]<std::size_t... I>(std::index_sequence<I...>) LIFE_INLINE_LAMBDA {
    return __builtin_shufflevector(vector, Vector{}, Source{}(I)...);
  }
  (std::make_index_sequence<sizeof vector / sizeof vector[0]>{});
}

LIFE_INLINE bool is_zero(Word word) noexcept {
#if defined(__AVX512F__) && LIFE_LANES == 8
  return _mm512_test_epi64_mask(as<__m512i>(word), as<__m512i>(word)) == 0;
#elif defined(__AVX2__) && LIFE_LANES == 4
  return _mm256_testz_si256(as<__m256i>(word), as<__m256i>(word)) != 0;
#else
  std::uint64_t bits = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) bits |= word[lane];
  return bits == 0;
#endif
}

/// Bit 2a + b of the table is the result for those bits.
template <int Table>
LIFE_INLINE Word by_truth_table(Word a, Word b) noexcept {
  constexpr int kPlain = Table % 2 == 0 ? Table : Table ^ 15;
  Word plain{};
  if constexpr (kPlain == 2) plain = ~a & b;
  if constexpr (kPlain == 4) plain = a & ~b;
  if constexpr (kPlain == 6) plain = a ^ b;
  if constexpr (kPlain == 8) plain = a & b;
  if constexpr (kPlain == 10) plain = b;
  if constexpr (kPlain == 12) plain = a;
  if constexpr (kPlain == 14) plain = a | b;
  return kPlain == Table ? plain : ~plain;
}

/// Bit 4a + 2b + c of the table is the result for those bits.
template <int Table>
LIFE_INLINE Word by_truth_table(Word a, Word b, Word c) noexcept {
#if defined(__AVX512F__) && LIFE_LANES == 8
  return as<Word>(_mm512_ternarylogic_epi64(as<__m512i>(a), as<__m512i>(b), as<__m512i>(c), Table));
#elif defined(__AVX512VL__)
  return as<Word>(_mm256_ternarylogic_epi64(as<__m256i>(a), as<__m256i>(b), as<__m256i>(c), Table));
#else
  return by_truth_table<Table % 16>(b, c) ^ (a & by_truth_table<Table % 16 ^ Table / 16>(b, c));
#endif
}

/// Any formula of three words. AVX-512 does it in one operation, given its truth table.
template <class Formula>
LIFE_INLINE Word gate(Formula formula, Word a, Word b, Word c) noexcept {
#if defined(__AVX512VL__)
  return by_truth_table<formula(0xF0, 0xCC, 0xAA) & 0xFF>(a, b, c);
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

/// Bit i says whether lane i, or in a wide word lane i + 8, has any of these bits.
LIFE_INLINE unsigned lanes_with(Ints rows, std::uint32_t bits) noexcept {
  unsigned lanes = 0;
#if defined(__AVX512F__) && LIFE_LANES == 8
  lanes = _mm512_test_epi32_mask(as<__m512i>(rows), as<__m512i>(Ints{} + bits));
#elif defined(__AVX512VL__)
  lanes = _mm256_test_epi32_mask(as<__m256i>(rows), as<__m256i>(Ints{} + bits));
#elif defined(__AVX2__) && LIFE_LANES == 4
  lanes = static_cast<unsigned>(_mm256_movemask_ps(as<__m256>((rows & bits) == 0))) ^ 0xFFU;
#else
  for (unsigned i = 0; i < 2 * kLanes; ++i) lanes |= ((rows[i] & bits) != 0 ? 1U : 0U) << i;
#endif
  return kLanes == 8 ? (lanes | lanes >> 8U) & 0xFFU : lanes;
}

/// Replaces each byte, which is below 64, by its entry.
LIFE_INLINE Bytes look_up(const ByteTable& table, Bytes index) noexcept {
#if defined(__AVX512VBMI__) && LIFE_LANES == 8
  return as<Bytes>(
      _mm512_maskz_permutexvar_epi8(~0ULL, as<__m512i>(index), _mm512_loadu_si512(&table.entries)));
#elif defined(__AVX512VBMI__)

  return as<Bytes>(_mm256_permutex2var_epi8(load<__m256i>(&table.entries[0]), as<__m256i>(index),
                                            load<__m256i>(&table.entries[32])));
#elif defined(__AVX2__) && LIFE_LANES == 4
  // vpshufb knows sixteen entries and gives 0 for a negative index, so the differences up to the
  // index's own sixteen add up to its entry.
  Bytes entry{};
#pragma GCC unroll 4
  for (const auto& differences : table.differences) {
    entry ^= as<Bytes>(_mm256_shuffle_epi8(load<__m256i>(&differences), as<__m256i>(index)));
    index -= 16;
  }
  return entry;
#elif defined(__aarch64__) && LIFE_LANES == 4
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
  [[maybe_unused]] const Word powers = Word{} + 0x8040201008040201U;
#if defined(__AVX512BW__) && LIFE_LANES == 8
  const __m512i bit = _mm512_shuffle_epi8(as<__m512i>(powers), as<__m512i>(index));
  const auto shifted = as<__m512i>(as<Word>(bits) >> 1);
  return as<Bytes>(_mm512_mask_add_epi8(shifted, _mm512_test_epi8_mask(as<__m512i>(source), bit),
                                        shifted, as<__m512i>(Bytes{} + 0x80)));
#elif defined(__AVX2__) && LIFE_LANES == 4
  const auto bit = as<Bytes>(_mm256_shuffle_epi8(as<__m256i>(powers), as<__m256i>(index)));
  // An average is the only shift that x86 has for bytes.
  const __m256i chosen = _mm256_cmpeq_epi8(as<__m256i>(source & bit), as<__m256i>(bit));
  return as<Bytes>(_mm256_avg_epu8(as<__m256i>(bits), chosen));
#else
  return bits >> 1 | (source >> (index & 7)) << 7;
#endif
}

}  // namespace
}  // namespace life
