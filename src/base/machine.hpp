#pragma once

#include <cstdint>
#include <string_view>

// What this process may really use: affinity, cgroups and rlimits count, not just the hardware.
namespace life {

[[nodiscard]] unsigned available_threads();
/// The bytes that a run may fill, which leaves some of the true limit for everything else.
[[nodiscard]] std::uint64_t available_memory();

/// Throws a limit error, which names `what`, unless `bytes` fit within `budget`.
void require_memory(std::string_view what, double bytes, std::uint64_t budget,
                    std::string_view remedy = "make it smaller, or raise <<memory>>");
void require_memory(std::string_view what, double bytes);

}  // namespace life
