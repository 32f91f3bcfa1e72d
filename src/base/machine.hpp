#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What this process may really use: affinity, cgroups and rlimits count, not just the hardware.
namespace life {

[[nodiscard]] unsigned available_threads();
/// The bytes that a run may fill, which leaves some of the true limit for everything else.
[[nodiscard]] std::uint64_t available_memory();

// The tightest limits of this process's cgroups and those above them, or UINT64_MAX if there are
// none. `root` is the folder that holds proc and sys.
[[nodiscard]] std::uint64_t cgroup_threads(const std::string& root);
[[nodiscard]] std::uint64_t cgroup_memory(const std::string& root);

/// Throws a limit error, which names `what`, unless `bytes` fit within `budget`.
void require_memory(std::string_view what, double bytes, std::uint64_t budget,
                    std::string_view remedy = "make it smaller, or raise <<memory>>");
void require_memory(std::string_view what, double bytes);

}  // namespace life
