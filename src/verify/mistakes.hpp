#pragma once

#include <span>

#include "life/verify.hpp"
#include "verify/faulty_program.hpp"

// The usual mistakes of Life programs, which `grade`, `check` and `diff` all replay.
namespace life {

/// One way to get one part of a program wrong.
struct Hypothesis {
  /// A program has at most one mistake in each.
  enum class Part {
    edges,
    update,
    skipped_cells,
    unseen_sides,
    sides,
    neighbours,
    second_array,
    axes,
    count
  };

  Part part;
  FaultyProgram program;  ///< with just this mistake
  Mistake mistake;
};

/// By their parts, and within each the likeliest first.
[[nodiscard]] std::span<const Hypothesis> hypotheses();
/// A program with the mistakes of both, which must be in different parts.
[[nodiscard]] FaultyProgram combined(const FaultyProgram& a, const FaultyProgram& b);

/// For a program that runs another rule than the one that it was asked to.
[[nodiscard]] Mistake wrong_rule(const Rule& actual, const Rule& asked);
[[nodiscard]] Mistake counts_itself(const Rule& actual, const Rule& asked);

/// `first row`, `first column`, `last row` and `last column`, for the bits of
/// `FaultyProgram::Side`.
[[nodiscard]] std::vector<std::string_view> side_names(unsigned sides);

}  // namespace life
