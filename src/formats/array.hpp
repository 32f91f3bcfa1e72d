#pragma once

#include "life/array.hpp"

namespace life {

// These throw `Error` unless an array has just the values that it should.
void require_length(std::size_t length, const Integer& needed);
void require_whole(const BoardArray& boards);
void require_states_of(const Rule& rule, const BoardArray& boards, std::size_t index);

[[nodiscard]] Pattern pattern_in(const BoardArray& boards, std::size_t index, const Rule& rule);

}  // namespace life
