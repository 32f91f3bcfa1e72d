#pragma once

#include "engines/dense/dense_engine.hpp"

namespace life {

struct DenseRepeat {
  std::uint64_t after;
  std::uint64_t period;
};

/// The most copies of the board that `run_to_repeat` holds.
inline constexpr std::size_t kBoardsForRepeat = 16;

/// Leaves the engine at the first generation that repeats an earlier one, if there is one within
/// the limit. It takes little longer than running that far. The thread's token stops it.
[[nodiscard]] std::optional<DenseRepeat> run_to_repeat(DenseEngine& engine, std::uint64_t limit);

}  // namespace life
