#pragma once

#include <cstdint>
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
/// `1,200 of 5,000, 4,100/s, 1 s left`. A total of 0 is not known.
[[nodiscard]] std::string describe_batch(std::uint64_t done, std::uint64_t total, double seconds);

}  // namespace life
