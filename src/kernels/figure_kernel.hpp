#pragma once

#include "kernels/word.hpp"

// The population, the box and the hash of cells as an engine holds them, a strip in each lane.
// The hash counts modulo 2^61 - 1, and no sum here is reduced further than it must be.
namespace life {
namespace {

#if defined(__AVX512VL__)
inline constexpr unsigned kHashBits = kLanes == 8 ? 4 : 3;  // a table is then two registers
#else
inline constexpr unsigned kHashBits = 8;
#endif

LIFE_INLINE Word folded(Word sum) noexcept { return (sum & (UINT64_MAX >> 3U)) + (sum >> 61); }

/// Both must be below 2^32.
LIFE_INLINE Word multiply_halves(Word a, Word b) noexcept {
#if defined(__AVX512F__) && LIFE_LANES == 8
  return as<Word>(_mm512_maskz_mul_epu32(0xFF, as<__m512i>(a), as<__m512i>(b)));
#elif defined(__AVX2__) && LIFE_LANES == 4
  return as<Word>(_mm256_mul_epu32(as<__m256i>(a), as<__m256i>(b)));
#else
  return a * b;
#endif
}

LIFE_INLINE Word times(Word hash, std::uint64_t factor) noexcept {
  constexpr std::uint64_t kLow = (std::uint64_t{1} << 31U) - 1;
  const Word low = Word{} + (factor & kLow);
  const Word high = Word{} + (factor >> 31U);
  const Word middle = multiply_halves(hash >> 31, low) + multiply_halves(hash & kLow, high);
  return folded(multiply_halves(hash >> 31, high + high) + (middle >> 30) +
                ((middle & kLow >> 1U) << 31) + multiply_halves(hash & kLow, low));
}

LIFE_INLINE Word hash_of_words(const std::uint64_t* tables, Word cells) noexcept {
  Word sum{};
#if defined(__AVX512VL__)
#pragma GCC unroll 22
  for (unsigned group = 0; group * kHashBits < 64; ++group, tables += 2 * kLanes) {
    const Word index = cells >> group * kHashBits;
#if LIFE_LANES == 8
    sum += as<Word>(_mm512_permutex2var_epi64(load_unaligned<__m512i>(tables), as<__m512i>(index),
                                              load_unaligned<__m512i>(tables + kLanes)));
#else
    sum += as<Word>(_mm256_permutex2var_epi64(load_unaligned<__m256i>(tables), as<__m256i>(index),
                                              load_unaligned<__m256i>(tables + kLanes)));
#endif
    if (group % 6 == 5) sum = folded(sum);
  }
#else
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    std::uint64_t own = 0;
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < 8; ++byte)
      own += tables[256 * byte + (cells[lane] >> 8 * byte & 0xFFU)];
    sum[lane] = own;
  }
#endif
  return folded(sum);
}

LIFE_INLINE Word count_in_lanes(Word cells) noexcept {
  cells -= cells >> 1 & 0x5555555555555555U;
  cells = (cells & 0x3333333333333333U) + (cells >> 2 & 0x3333333333333333U);
  cells = (cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FU;
  cells += cells >> 8;
  cells += cells >> 16;
  return (cells + (cells >> 32)) & 0x7F;
}

/// Horner's method, from the last row up.
inline void sum_strips(const FigureJob& job, Strips& strips) noexcept {
  using Signed = std::int64_t __attribute__((vector_size(sizeof(Word))));
  const auto lanes_of = [](Strips::Lanes& lanes)
                            LIFE_INLINE_LAMBDA { return reinterpret_cast<std::uint64_t*>(&lanes); };
  for (std::size_t first = 0; first < 8; first += kLanes) {
    const Word mask = load(lanes_of(strips.masks) + first);
    const auto skipped = load<Signed>(lanes_of(strips.skipped) + first);
    Word hash{};
    Word population{};
    Word all{};
    Word top{};
    Word bottom{};
    for (std::size_t y = is_zero(mask) ? 0 : job.rows; y-- > 0;) {
      const std::size_t at = y * job.stride + first;
      Word cells = load_unaligned(job.first + at);
      for (std::size_t plane = 0; plane < job.plane_count; ++plane)
        cells |= load_unaligned(job.more_planes + plane * job.plane_stride + at);
      const Word row = Word{} + y;
      cells &= mask & ~as<Word>(as<Signed>(row) < skipped);
      hash = times(hash, job.row_factor) + hash_of_words(job.tables, cells);
      population += count_in_lanes(cells);
      top = cells != 0 ? row : top;
      bottom = all == 0 ? row : bottom;
      all |= cells;
    }
    store(lanes_of(strips.hashes) + first, hash);
    store(lanes_of(strips.populations) + first, population);
    store(lanes_of(strips.cells) + first, all);
    store(lanes_of(strips.tops) + first, top);
    store(lanes_of(strips.bottoms) + first, bottom);
  }
}

}  // namespace
}  // namespace life
