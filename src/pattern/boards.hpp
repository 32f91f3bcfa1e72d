#pragma once

#include <span>
#include <vector>

#include "life/soup.hpp"
#include "pattern/bit_rows.hpp"

namespace life {

/// One of `Boards`.
struct BoardRows {
  Size size;
  std::span<const std::uint64_t> words;

  [[nodiscard]] Pattern pattern() const;
  [[nodiscard]] std::int64_t population() const noexcept;
  /// A byte for each cell, in reading order.
  void copy_states(std::span<std::uint8_t> out) const noexcept;
};

/// Many small boards of one size and two states, without the cost of a `Pattern` for each.
/// A row is whole words, and bit i of its word j is the column 64 * j + i.
struct Boards {
  Size size;
  std::vector<std::uint64_t> words = {};

  [[nodiscard]] std::size_t columns() const noexcept { return words_for(size.width); }
  [[nodiscard]] std::size_t words_each() const noexcept {
    return columns() * static_cast<std::size_t>(size.height);
  }
  [[nodiscard]] std::size_t count() const noexcept { return words.size() / words_each(); }
  [[nodiscard]] BoardRows operator[](std::size_t index) const noexcept {
    return {size, std::span(words).subspan(index * words_each(), words_each())};
  }

  /// The cells must lie on the board.
  void add(const Pattern& cells);
  /// The soup must be as large as the board.
  void add(const Soup& soup);
  /// From a byte for each cell. False if some are neither 0 nor 1.
  bool add_states(std::span<const std::uint8_t> states);
  void add(BoardRows board) { words.insert(words.end(), board.words.begin(), board.words.end()); }
  void replace(std::size_t index, BoardRows board) noexcept {
    std::ranges::copy(board.words, &words[index * words_each()]);
  }
};

}  // namespace life
