#pragma once

#include <cstdint>
#include <string>

// The tightest limits of this process's cgroups and those above them, or UINT64_MAX if there are
// none. `root` is the folder that holds proc and sys.
namespace life {

[[nodiscard]] std::uint64_t cgroup_threads(const std::string& root);
[[nodiscard]] std::uint64_t cgroup_memory(const std::string& root);

}  // namespace life
