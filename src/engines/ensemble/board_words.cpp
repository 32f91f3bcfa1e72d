#include "engines/ensemble/board_words.hpp"

#include <algorithm>

namespace life {
namespace {

std::size_t spare_rows_for(Size size) {
  return static_cast<std::size_t>(std::min<std::int64_t>(size.height + 2, 32));
}

/// 64 cells of a row of all the boards, on their way through the transpose.
struct alignas(BoardSet) RowBlock {
  std::array<std::uint64_t, 64 * std::tuple_size_v<decltype(BoardSet::lanes)>> words{};
};

/// Where a board's row lies in a `RowBlock`, and where its first lies in the `Boards`.
struct RowMove {
  std::size_t in_block;
  std::size_t in_boards;
};

std::vector<RowMove> moves_for(const Boards& boards, BoardWords::Places places,
                               const BoardSet& chosen, std::size_t lanes) {
  std::vector<RowMove> moves;
  moves.reserve(places.size());
  for_each_bit(chosen, [&, each = boards.words_each()](std::size_t bit) {
    moves.push_back({bit % 64 * lanes + bit / 64, places[bit] * each});
  });
  return moves;
}

}  // namespace

BoardWords::BoardWords(const Topology& topology, const Stepper& stepper)
    : stepper_(stepper),
      kernels_(stepper.instruction_set().ensemble),
      width_(static_cast<std::size_t>(topology.size().width)),
      height_(static_cast<std::size_t>(topology.size().height)),
      wraps_(topology.kind() != Topology::Kind::bounded),
      top_(spare_rows_for(topology.size())),
      pages_(bytes_for(topology.size())) {
  const Size size = topology.size();
  const auto index_of = [&](Cell cell) {
    return static_cast<std::uint32_t>((cell.y + 1) * (size.width + 2) + cell.x + 1);
  };
  for (std::int64_t y = -1; y <= size.height; ++y) {
    for (std::int64_t x = -1; x <= size.width; x += y < 0 || y == size.height ? 1 : size.width + 1)
      ghosts_.push_back({index_of({x, y}), index_of(topology.resolve({x, y}).value_or(Cell{}))});
  }
}

std::size_t BoardWords::bytes_for(Size size) noexcept {
  const std::size_t rows = spare_rows_for(size) + static_cast<std::size_t>(size.height) + 2;
  // The kernel may read one word past the last row.
  return (rows * static_cast<std::size_t>(size.width + 2) + 1) * sizeof(BoardSet);
}

void BoardWords::load(const Boards& from, Places places, const BoardSet& chosen) {
  const std::size_t lanes = stepper_.lanes();
  const std::vector<RowMove> moves = moves_for(from, places, chosen, lanes);
  const std::uint64_t* source = from.words.data();
  RowBlock block;
  for (std::size_t y = 0; y < height_; ++y) {
    for (std::size_t x = 0; x < width_; x += 64, ++source) {
      for (const RowMove& move : moves) block.words[move.in_block] = source[move.in_boards];
      kernels_.transpose(&block);
      std::copy_n(block.words.begin(), std::min<std::size_t>(width_ - x, 64) * lanes,
                  word(y + 1, x + 1));
    }
  }
  fill_ghosts();
}

void BoardWords::unload(Boards& to, Places places, const BoardSet& chosen) const {
  const std::size_t lanes = stepper_.lanes();
  const std::vector<RowMove> moves = moves_for(to, places, chosen, lanes);
  std::uint64_t* target = to.words.data();
  RowBlock block;
  for (std::size_t y = 0; y < height_ && !moves.empty(); ++y) {
    for (std::size_t x = 0; x < width_; x += 64, ++target) {
      const std::size_t cells = std::min<std::size_t>(width_ - x, 64);
      std::copy_n(word(y + 1, x + 1), cells * lanes, block.words.begin());
      kernels_.transpose(&block);
      const std::uint64_t own = low_bits(static_cast<std::int64_t>(cells));
      for (const RowMove& move : moves) target[move.in_boards] = block.words[move.in_block] & own;
    }
  }
}

void BoardWords::copy_from(const BoardWords& other, const BoardSet& chosen) noexcept {
  kernels_.copy_boards(word(0), other.word(0), (height_ + 2) * (width_ + 2), chosen);
}

BoardSet BoardWords::equal_to(const BoardWords& other) const noexcept {
  BoardSet equal{};
  kernels_.find_equal(word(1), other.word(1), height_ * (width_ + 2), equal);
  return equal;
}

void BoardWords::step(const BoardWords* rules) noexcept {
  if (top_ == 0) {
    const std::size_t spare = spare_rows_for({0, static_cast<std::int64_t>(height_)});
    std::copy_backward(word(0), word(height_ + 2), word(height_ + 2 + spare));
    top_ = spare;
  }
  const RowJob job{word(0), height_, width_, 0, 0, false, 0, 0, false};
  if (rules == nullptr) {
    stepper_.step_rows(job);
  } else {
    RuleProgram program{};
    program.term_words = rules->word(1, 1);
    kernels_.step_mixed_rows(program, job);
  }
  --top_;
  fill_ghosts();
}

void BoardWords::fill_ghosts() const noexcept {
  kernels_.fill_ghosts(word(0), ghosts_.data(), ghosts_.size(), wraps_);
}

}  // namespace life
