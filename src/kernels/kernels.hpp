#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// What the engines and the SIMD kernels agree on. Only plain data lives here, so the files that are
// compiled for one instruction set share no code with the rest of the program.
namespace life {

/// A 64-entry table of bytes.
struct ByteTable {
  alignas(32) std::array<std::uint8_t, 64> entries;
  /// Each sixteen entries XOR the sixteen before, twice over: the form that `vpshufb` can use.
  std::array<std::array<std::uint8_t, 32>, 4> differences;
};

/// A rule's table, for lines of three cells that are read as three-bit numbers. Two neighbouring
/// lines pick a byte, and the line before them (or after them) picks a bit of it.
struct LineTables {
  ByteTable before;
  ByteTable after;
};

/// A rule in the forms that the circuits read.
struct RuleProgram {
  /// The coefficients of `PolynomialCircuit`. Bit 0 is a constant, and bit 1 adds the cell.
  std::array<std::uint8_t, 10> terms;
  /// For `GateCircuit`: the outcomes for sums of 0 to 3, of 4 to 7, and how those of 8 and 9 differ
  /// from those of 0 and 1. A bit's index is 4 if the cell is live, plus the sum's last two bits.
  std::array<std::uint8_t, 3> gates;
  LineTables by_rows;
  LineTables by_columns;
  /// Where each bit has a rule of its own: a word for each of the two bits of each of `terms`.
  const void* term_words;
};

/// Rows of a dense board; `Slab` describes the layout.
struct RowJob {
  void* first;              ///< the row above the first to compute, at its west ghost
  std::size_t count;        ///< each result overwrites the row above its own
  std::size_t columns;      ///< vectors a row, less the two ghosts
  std::size_t last_vector;  ///< where the board's last column lies
  unsigned last_bit;
  bool wraps;  ///< whether the ghosts take the opposite edge or stay dead
  // For Generations: each row is followed by the bit planes of its dying cells' ages.
  unsigned age_planes;
  unsigned oldest;  ///< the age after which a cell is dead
  bool fills_ghosts = true;
};

/// A ghost of an ensemble and the cell that it stands for, by their places among its words.
struct GhostCell {
  std::uint32_t ghost;
  std::uint32_t cell;
};

/// A bit for each board of an ensemble, in a word of any width.
struct alignas(64) BoardSet {
  std::array<std::uint64_t, 8> lanes;
};

/// What an ensemble needs besides `step_rows`.
struct EnsembleKernels {
  /// `step_rows`, with `RuleProgram::term_words`.
  void (*step_mixed_rows)(const RuleProgram&, const RowJob&) noexcept;
  void (*fill_ghosts)(void* words, const GhostCell* ghosts, std::size_t count, bool wraps) noexcept;
  /// In each lane of 64 words, bit i of word j changes places with bit j of word i.
  void (*transpose)(void* words) noexcept;
  void (*copy_boards)(void* to, const void* from, std::size_t words, const BoardSet&) noexcept;
  void (*find_equal)(const void* a, const void* b, std::size_t words, BoardSet& equal) noexcept;
};

/// A strip is the same word of each row. These are as many as lie in the widest vector.
struct alignas(64) Strips {
  using Lanes = std::array<std::uint64_t, 8>;

  Lanes masks;    ///< the bits that are cells
  Lanes skipped;  ///< rows at the top that do not count
  // The results. The hash is that of a strip whose first bit is at the origin.
  Lanes hashes;  ///< not fully reduced
  Lanes populations;
  Lanes cells;  ///< of all its rows together
  Lanes tops;
  Lanes bottoms;
};

/// Rows of words whose figures are wanted.
struct FigureJob {
  const std::uint64_t* first;
  std::size_t stride;
  std::size_t rows;
  // Other planes, whose cells count as live too. Each lies a `plane_stride` after the one before.
  const std::uint64_t* more_planes = nullptr;
  std::size_t plane_count = 0;
  std::size_t plane_stride = 0;
  /// The hash of each value of each group of `InstructionSet::hash_bits` bits.
  const std::uint64_t* tables = nullptr;
  std::uint64_t row_factor = 0;
};

/// 28x28 cells in the middle of a 32x32 frame of zeros, which a visit fills from the neighbours.
/// Frame row r is `rows[r % 4][r / 4]`, so the rows above and below a vector are the next vectors.
struct alignas(64) Tile {
  static constexpr int kSide = 28;
  static constexpr int kMargin = 2;

  std::array<std::array<std::uint32_t, 8>, 4> rows;
};

/// A chunk is 6x6 tiles, so that with a ring of its neighbours' tiles it is an 8x8 set: one word.
inline constexpr int kChunkSide = 6;
inline constexpr std::size_t kChunkTiles = 36;

struct ChunkCells {
  std::array<std::array<Tile, kChunkTiles>, 2> buffers;  ///< they take turns as the present
  std::array<ChunkCells*, 9> around;  ///< in reading order, with itself in the middle
};

struct ChunkWork {
  ChunkCells* chunk;
  std::uint64_t tiles;  ///< to visit; after the visits, the tiles near a change
};

struct ChunkJob {
  ChunkWork* first;
  ChunkWork* end;
  std::size_t present;   ///< the buffer to read; the other is written
  unsigned generations;  ///< 1 or 2
};

/// 16x16 cells. Row r is `rows[r % 4][r / 4]`, as in a `Tile`.
struct alignas(32) Leaf {
  static constexpr unsigned kLevel = 4;

  std::array<std::array<std::uint16_t, 4>, 4> rows;
};

/// NW, NE, SW, SE.
using LeafBlock = std::array<const Leaf*, 4>;

struct LeafJob {
  const LeafBlock* blocks;
  Leaf* middles;  ///< one for each block
  std::size_t count;
  unsigned generations;  ///< 0 to 8
};

/// A rectangle of cells of a byte each, with a margin of the rule's range and `kSlack` bytes more.
struct ByteJob {
  static constexpr std::size_t kSlack = 64;

  const std::uint8_t* from;
  std::uint8_t* to;
  std::ptrdiff_t stride;
  std::size_t width;
  std::size_t height;
  bool starts_odd;  ///< whether x + y is odd at its first cell
  void* scratch;    ///< of `Stepper::scratch_bytes`, aligned for vectors
  /// A stop point, since one job in a wide neighbourhood can take minutes.
  void (*after_row)(std::size_t work);
};

/// Larger than Life, in the form that range_kernel.hpp describes.
struct RangeProgram {
  /// Each row of the scratch has this many numbers before its first, and up to 128 after its last.
  static constexpr std::size_t kLead = 64;

  struct Term {
    std::uint32_t rows_back;
    std::uint32_t column;
    std::int32_t weight;
  };
  /// Those of weight 1 come first, then those of -1, and then the rest.
  struct Terms {
    const Term* first;
    std::size_t added;
    std::size_t taken;
    std::size_t count;
  };
  /// A count is in it if `count - first <= length`, without a sign.
  struct Interval {
    std::uint32_t first;
    std::uint32_t length;
  };
  struct Intervals {
    const Interval* first;
    std::size_t count;  ///< at least 1
  };

  std::size_t range;
  bool uses_sums;
  bool fills_empty_space;
  std::array<Terms, 2> terms;
  std::size_t phases;  ///< 2 on a triangular grid
  Intervals births;
  Intervals survivals;
  std::uint8_t last_state;
  std::size_t widths;  ///< which of `InstructionSet::step_range` has numbers wide enough
};

/// The kernels of one instruction set for one circuit. `Stepper` documents them.
struct Kernels {
  void (*step_rows)(const RuleProgram&, const RowJob&) noexcept;
  void (*step_ageing_rows)(const RuleProgram&, const RowJob&) noexcept;
  void (*step_chunks)(const RuleProgram&, const ChunkJob&) noexcept;
  void (*step_leaves)(const RuleProgram&, const LeafJob&) noexcept;
};

struct InstructionSet {
  const char* name;
  std::size_t lanes;             ///< of 64 bits in a word: 4 or 8
  const InstructionSet* narrow;  ///< the same instructions on words of 4 lanes

  Kernels life;
  Kernels totalistic;
  Kernels table;
  std::uint32_t (*count_tile_cells)(const Tile*, std::uint64_t) noexcept;
  /// For changes and counts of 8 and 8 bits, 8 and 16, 16 and 16, and 32 and 32.
  std::array<bool (*)(const RangeProgram&, const ByteJob&), 4> step_range;
  EnsembleKernels ensemble;
  unsigned hash_bits;
  void (*sum_strips)(const FigureJob&, Strips&) noexcept;
};

extern const InstructionSet kPortableKernels;
extern const InstructionSet kAvx2Kernels;
extern const InstructionSet kAvx512VlKernels;
extern const InstructionSet kAvx512Kernels;

}  // namespace life
