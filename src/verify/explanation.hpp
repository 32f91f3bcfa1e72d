#pragma once

#include <string>

#include "life/simulation.hpp"

// What a person needs in order to see why a cell is wrong.
namespace life {

/// `at generation 6 it was dead with 0 live neighbours`, for a cell of `generation`.
[[nodiscard]] std::string describe_cause(const Frame& earlier, const Integer& generation,
                                         const Point& cell, const Resources& resources);

/// `generation 7: 2 cells differ; first at x=3 y=1: expected alive, got dead`. They must differ.
[[nodiscard]] std::string describe_wrong_cells(const Pattern& expected, const Pattern& actual,
                                               const Integer& generation);

/// A start, and beside it the right answer and a program's.
[[nodiscard]] std::string draw_start_and_answers(const Frame& start, const Pattern& expected,
                                                 const Pattern& actual);

/// Both patterns around `cell`, with its row and column marked.
[[nodiscard]] std::string draw_side_by_side(const Pattern& expected, const Pattern& actual,
                                            const Point& cell, const Topology& topology,
                                            unsigned states = 2);

}  // namespace life
