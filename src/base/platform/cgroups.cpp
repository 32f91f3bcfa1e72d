#include "base/platform/cgroups.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <vector>

#include "base/text.hpp"

namespace life {
namespace {

/// Empty if the file cannot be read.
std::string read_small_file(const std::string& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  std::array<char, 4096> buffer{};
  const ssize_t size = ::read(file, buffer.data(), buffer.size());
  ::close(file);
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

/// None for "max" and "-1", which both mean no limit.
std::optional<std::uint64_t> leading_number(std::string_view text) {
  std::uint64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value > 0 ? std::optional(value) : std::nullopt;
}

struct CgroupFolder {
  std::string path;
  bool is_unified;  ///< version 2, whose files have other names
};

/// The folders of this process's cgroup and of those above it, in both versions' layouts.
std::vector<CgroupFolder> cgroup_folders(const std::string& root, std::string_view controller) {
  const std::string table = read_small_file(root + "/proc/self/cgroup");
  std::vector<CgroupFolder> folders;
  for (const std::string_view line : split(table, '\n', 64)) {
    const auto fields = split(line, ':', 3);
    if (fields.size() != 3) continue;
    const auto controllers = split(fields[1], ',', 16);
    const bool unified = fields[1].empty();
    if (!unified && std::count(controllers.begin(), controllers.end(), controller) == 0) continue;
    const std::string top = root + "/sys/fs/cgroup/" + std::string(fields[1]);
    for (std::string_view path = fields[2]; path.size() > 1;
         path = path.substr(0, path.rfind('/'))) {
      folders.push_back({top + std::string(path), unified});
      if (!contains(path, '/')) break;
    }
    folders.push_back({top, unified});
  }
  return folders;
}

}  // namespace

std::uint64_t cgroup_threads(const std::string& root) {
  std::uint64_t threads = UINT64_MAX;
  for (const auto& [folder, is_unified] : cgroup_folders(root, "cpu")) {
    const std::string setting =
        read_small_file(folder + (is_unified ? "/cpu.max" : "/cpu.cfs_quota_us"));
    const auto quota = leading_number(setting);
    if (!quota) continue;
    const auto period = leading_number(is_unified ? setting.substr(setting.find(' ') + 1)
                                                  : read_small_file(folder + "/cpu.cfs_period_us"));
    if (period) threads = std::min(threads, (*quota + *period - 1) / *period);
  }
  return threads;
}

std::uint64_t cgroup_memory(const std::string& root) {
  std::uint64_t bytes = UINT64_MAX;
  const auto heed = [&](const std::string& file) {
    bytes = std::min(bytes, leading_number(read_small_file(file)).value_or(bytes));
  };
  for (const auto& [folder, is_unified] : cgroup_folders(root, "memory")) {
    heed(folder + (is_unified ? "/memory.max" : "/memory.limit_in_bytes"));
    // Above memory.high a process is not killed, but it is slowed to a crawl.
    if (is_unified) heed(folder + "/memory.high");
  }
  return bytes;
}

}  // namespace life
