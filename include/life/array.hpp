#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "life/host.hpp"
#include "life/read.hpp"
#include "life/simulation.hpp"

// Boards in the caller's memory, as NumPy holds them: a byte for the state of each cell, row after
// row and board after board. Every output must have exactly the size that its function fills.
namespace life {

struct BoardArray {
  Size size;  ///< of each board; a side may be 0
  std::size_t count = 1;
  std::span<const std::uint8_t> states;

  [[nodiscard]] std::size_t cells_each() const noexcept {
    return static_cast<std::size_t>(size.width * size.height);
  }
  [[nodiscard]] std::span<const std::uint8_t> operator[](std::size_t board) const {
    return states.subspan(board * cells_each(), cells_each());
  }
};

struct ArrayJob {
  BoardArray boards;
  // Each of these has one value for all the boards, or one for each.
  std::vector<Integer> generations = {1};
  std::vector<Rule> rules = {Rule()};
  /// As `BoardOptions::topology`. It must be finite, and as large as the boards.
  std::string topology = "wrap";
  Resources resources = {};
};

/// Writes each board as it is after its generations.
void advance_array(const ArrayJob& job, std::span<std::uint8_t> boards, Host& host);
/// Stops each board at the first generation that repeats an earlier one. One that reaches the
/// job's one count of generations first has the period 0.
void settle_array(const ArrayJob& job, std::span<std::uint8_t> boards,
                  std::span<std::int64_t> generations, std::span<std::int64_t> periods, Host& host);
/// Writes each board's populations, from generation 0 to the job's one count of generations.
void count_array(const ArrayJob& job, std::span<std::int64_t> populations, Host& host);

void fill_soups(const Soups& soups, std::span<std::uint8_t> boards);
/// One of the boards, placed as a drawing of it would be.
[[nodiscard]] Frame place_array(const BoardArray& boards, std::size_t index,
                                const BoardOptions& options);
/// The states of the cells in a box.
void copy_states(const Pattern& pattern, const Box& box, std::span<std::uint8_t> states);

}  // namespace life
