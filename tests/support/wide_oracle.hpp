#pragma once

#include <functional>

#include "life/frame.hpp"
#include "support/oracle.hpp"

namespace life::test {

/// The state of the cell at some offset from the one in hand.
using Around = std::function<unsigned(int dx, int dy)>;
/// A rule, straight from its definition.
using Definition = std::function<unsigned(const Around&)>;

Pattern naive_advance(const Frame& start, int generations, const Definition& next_state);
/// Half the cells are dead, and half of the others are in state 1.
Pattern random_states(Random& random, Size size, unsigned states);

}  // namespace life::test
