#pragma once

#include <string>

#include "life/simulation.hpp"

// The parts of a progress line.
namespace life {

/// `12,345`, or `1.23e15` for what is too long for a status line.
[[nodiscard]] std::string short_number(const Integer& value);
/// `generation 1,200, dense, 3 MiB`.
[[nodiscard]] std::string describe_progress(const Progress& progress);
/// `4,100/s, 12 s left`, from how much of `total` was done in `seconds`.
[[nodiscard]] std::string describe_pace(const Integer& done, const Integer& total, double seconds);

}  // namespace life
