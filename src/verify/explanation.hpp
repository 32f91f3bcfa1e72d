#pragma once

#include <string>

#include "life/verify.hpp"

// What a person needs in order to see why a cell is wrong.
namespace life {

/// `at generation 6 it was dead with 0 live neighbours`, for a cell of `generation`.
[[nodiscard]] std::string describe_cause(const Frame& earlier, const Integer& generation,
                                         const Point& cell, const Resources& resources);

/// One that is about no single cell.
[[nodiscard]] inline Difference difference_at(Place place, std::string message,
                                              std::optional<Integer> generation = {}) {
  return {std::move(place), std::move(message), std::move(generation), {}, {}, {}, {}};
}

/// Names the first wrong cell, and draws both patterns around it. They must differ.
[[nodiscard]] Difference difference_between(const Pattern& expected, const Pattern& actual,
                                            const Integer& generation, const Topology& topology,
                                            unsigned states = 2);

/// A start, and beside it the right answer and a program's.
[[nodiscard]] std::string draw_start_and_answers(const Frame& start, const Pattern& expected,
                                                 const Pattern& actual);

}  // namespace life
