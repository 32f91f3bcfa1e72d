#pragma once

#include "kernels/word.hpp"

// Larger than Life, on cells of a byte each.
//
// Going down a row changes each count only by the cells that enter and leave the neighbourhood, so
// the counts are kept, and a change is added. The change is a sum of terms, each a whole row of
// numbers at some offset. For a disc, the numbers are the cells on its rim. For a square they are
// running sums along the rows, and four will do at any range:
//
//     - . . . . +      the row that leaves, from its running sum at each end, and negated
//       o o o o o
//       o o o o o      the neighbourhood
//     - o o o o +      the row that enters
//
// All sums wrap around, which does no harm as long as the true change and count fit their types.
namespace life {
namespace {

template <class Number>
struct VectorOf {
  using Type [[gnu::vector_size(sizeof(Word))]] = Number;
};

/// Fills each eight bytes with the first of them.
LIFE_INLINE Word spread_low_bytes(Word word) noexcept {
  return as<Word>(shuffle(as<Bytes>(word), [](std::size_t i) { return i / 8 * 8; }));
}

/// Adds to each lane all those before it.
template <std::size_t Distance = 1>
LIFE_INLINE Word running_sums(Word word) noexcept {
  word += shuffle(word, [](std::size_t i) { return i < Distance ? kLanes : i - Distance; });
  if constexpr (2 * Distance < kLanes) return running_sums<2 * Distance>(word);
  return word;
}

LIFE_INLINE bool is_all_dead(const std::uint8_t* cells, std::size_t count) noexcept {
  std::size_t x = 0;
  while (x < count && is_zero(load_unaligned<Word>(cells + x))) x += sizeof(Word);
  return x >= count;
}

/// 1 for each cell in state 1, or the running sum of those.
template <class Change>
LIFE_INLINE void mark_live(const std::uint8_t* cells, Change* out, std::size_t count,
                           bool sums) noexcept {
  if constexpr (sizeof(Change) > 1) {
    Change sum = 0;
#pragma omp simd
    for (std::size_t x = 0; x < count; ++x) out[x] = cells[x] == 1 ? 1 : 0;
    if (!sums) return;
#pragma GCC unroll 4
    for (std::size_t x = 0; x < count; ++x) out[x] = sum = static_cast<Change>(sum + out[x]);
  } else {
    Word before{};
    for (std::size_t x = 0; x < count; x += sizeof(Bytes)) {
      auto live = as<Word>(as<Bytes>(load_unaligned<Bytes>(cells + x) == 1) & 1);
      if (sums && is_zero(live)) {
        live = spread_low_bytes(before);
      } else if (sums) {
        // First within each eight bytes, and then each eight gets the total of all before it.
        live += live << 8;
        live += live << 16;
        live += live << 32;
        const Word totals = running_sums(live >> 56);
        const Word earlier = spread_low_bytes(before + totals - (live >> 56));
        before += shuffle(totals, [](std::size_t) { return kLanes - 1; });
        live = as<Word>(as<Bytes>(live) + as<Bytes>(earlier));
      }
      store(out + x, live);
    }
  }
}

template <class Change>
LIFE_INLINE void add_terms(const RangeProgram::Terms& terms, const Change* const* rows, Change* out,
                           std::size_t width) noexcept {
  using Vector = typename VectorOf<Change>::Type;
  constexpr std::size_t kEach = sizeof(Vector) / sizeof(Change);
  constexpr std::size_t kVectors = 128 / sizeof(Vector);
  for (std::size_t x = 0; x < width; x += kVectors * kEach) {
    std::array<Vector, kVectors> sums{};
    const auto add = [&](std::size_t first, std::size_t end, auto weigh) LIFE_INLINE_LAMBDA {
      for (std::size_t term = first; term < end; ++term) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kVectors; ++i)
          sums[i] += weigh(load_unaligned<Vector>(rows[term] + x + i * kEach), term);
      }
    };
    add(0, terms.added, [](Vector numbers, std::size_t) LIFE_INLINE_LAMBDA { return numbers; });
    add(terms.added, terms.added + terms.taken,
        [](Vector numbers, std::size_t) LIFE_INLINE_LAMBDA { return -numbers; });
    add(terms.added + terms.taken, terms.count,
        [&](Vector numbers, std::size_t term)
            LIFE_INLINE_LAMBDA { return numbers * static_cast<Change>(terms.first[term].weight); });
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kVectors; ++i) store(out + x + i * kEach, sums[i]);
  }
}

/// The first interval of each list is tested here. `more` has bit 0 for any other of the births,
/// and bit 1 for the survivals.
template <class Count>
LIFE_INLINE void next_states(const RangeProgram& program, const Count* counts,
                             const std::uint8_t* more, const std::uint8_t* from, std::uint8_t* to,
                             std::size_t width) noexcept {
  const auto birth = static_cast<Count>(program.births.first->first);
  const auto births = static_cast<Count>(program.births.first->length);
  const auto survival = static_cast<Count>(program.survivals.first->first);
  const auto survivals = static_cast<Count>(program.survivals.first->length);
  const std::uint8_t last = program.last_state;
#pragma omp simd
  for (std::size_t x = 0; x < width; ++x) {
    const std::uint8_t state = from[x];
    const auto born = static_cast<std::uint8_t>(
        (static_cast<Count>(counts[x] - birth) <= births ? 1 : 0) | (more[x] & 1));
    const auto stays = static_cast<std::uint8_t>(
        (static_cast<Count>(counts[x] - survival) <= survivals ? 1 : 0) | more[x] >> 1);
    const auto older = static_cast<std::uint8_t>(state == last ? 0 : state + 1);
    const std::uint8_t aged = stays == state ? state : older;
    const std::uint8_t next = state == 0 ? born : aged;
    to[x] = next;
  }
}

template <class Count>
LIFE_INLINE void test_more_intervals(const RangeProgram& program, const Count* counts,
                                     std::uint8_t* more, std::size_t width) noexcept {
  __builtin_memset(more, 0, width);
  for (std::uint8_t bit = 1; bit <= 2; ++bit) {
    const RangeProgram::Intervals& list = bit == 1 ? program.births : program.survivals;
    for (std::size_t i = 1; i < list.count; ++i) {
      const auto first = static_cast<Count>(list.first[i].first);
      const auto length = static_cast<Count>(list.first[i].length);
#pragma omp simd
      for (std::size_t x = 0; x < width; ++x)
        more[x] |=
            static_cast<std::uint8_t>(static_cast<Count>(counts[x] - first) <= length ? bit : 0);
    }
  }
}

/// Returns whether any cell changed. The scratch holds a ring of the latest rows of numbers, five
/// more rows, and then a pointer for each term.
template <class Change, class Count>
bool step_range(const RangeProgram& program, const ByteJob& job) {
  const std::size_t width = job.width;
  const std::size_t span = 2 * program.range;
  const std::size_t pitch = (RangeProgram::kLead + width + span + 255) / 128 * 128;
  const std::size_t ring_rows = span + 2;
  auto* const ring = static_cast<Change*>(job.scratch);
  Change* const change = ring + ring_rows * pitch;
  auto* const counts = reinterpret_cast<Count*>(change + pitch);
  Count* const mixed = counts + 2 * pitch;
  auto* const more = reinterpret_cast<std::uint8_t*>(mixed + pitch);
  auto* const rows = reinterpret_cast<const Change**>(more + pitch);
  __builtin_memset(
      ring, 0, static_cast<std::size_t>(more + pitch - static_cast<std::uint8_t*>(job.scratch)));

  bool changed = false;
  std::size_t dead_rows = ring_rows;  // that have entered since the last with a cell
  const std::uint8_t* entering =
      job.from - static_cast<std::ptrdiff_t>(program.range) * (job.stride + 1);
  for (std::size_t row = 0, newest = 0; row < job.height + span; ++row, entering += job.stride) {
    dead_rows = is_all_dead(entering, width + span) ? dead_rows + 1 : 0;
    const std::ptrdiff_t offset = static_cast<std::ptrdiff_t>(row - span) * job.stride;
    if (dead_rows > ring_rows && !program.fills_empty_space) {
      // The ring and the counts are all 0, and stay so.
      if (row >= span) __builtin_memset(job.to + offset, 0, width);
      continue;
    }
    newest = newest + 1 == ring_rows ? 0 : newest + 1;
    mark_live(entering, ring + newest * pitch + RangeProgram::kLead, width + span,
              program.uses_sums);
    for (std::size_t phase = 0; phase < program.phases; ++phase) {
      const RangeProgram::Terms& terms = program.terms[phase];
      for (std::size_t i = 0; i < terms.count; ++i) {
        const std::size_t back = terms.first[i].rows_back;
        rows[i] = ring + (newest + (newest < back ? ring_rows : 0) - back) * pitch +
                  terms.first[i].column;
      }
      add_terms(terms, rows, change, width);
      job.after_row(terms.count * (width / 128 + 1));
      Count* const own = counts + phase * pitch;
#pragma omp simd
      for (std::size_t x = 0; x < width; ++x)
        own[x] = static_cast<Count>(
            own[x] + static_cast<Count>(static_cast<std::make_signed_t<Change>>(change[x])));
    }
    if (row < span) continue;
    const Count* const totals = program.phases == 1 ? counts : mixed;
    for (std::size_t x = 0; program.phases == 2 && x < width; ++x)
      mixed[x] = counts[(x + row + (job.starts_odd ? 1 : 0)) % 2 * pitch + x];
    if (program.births.count + program.survivals.count > 2)
      test_more_intervals(program, totals, more, width);
    next_states(program, totals, more, job.from + offset, job.to + offset, width);
    changed = changed || __builtin_memcmp(job.from + offset, job.to + offset, width) != 0;
  }
  return changed;
}

}  // namespace
}  // namespace life
