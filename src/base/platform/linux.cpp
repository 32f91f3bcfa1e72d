#include <fcntl.h>
#include <linux/limits.h>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "base/formatted.hpp"
#include "base/platform/cgroups.hpp"
#include "base/platform/platform.hpp"

namespace life::platform {

std::uint64_t usable_cores() {
  cpu_set_t allowed;
  const std::uint64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                  ? static_cast<std::uint64_t>(CPU_COUNT(&allowed))
                                  : std::thread::hardware_concurrency();
  return std::min(cores, cgroup_threads(""));
}

std::uint64_t container_memory() { return cgroup_memory(""); }

/// Linux may start a thread on its maker's core, and take milliseconds to see that both are busy.
void move_off_this_core(pthread_t thread) noexcept {
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<std::size_t>(here), &others);
  if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
    pthread_setaffinity_np(thread, sizeof allowed, &allowed);
}

void* map_pages(std::size_t bytes) noexcept {
  void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return start == MAP_FAILED ? nullptr : start;
}

void prefer_huge_pages(void* start, std::size_t bytes) noexcept {
  madvise(start, bytes, MADV_HUGEPAGE);
}

bool move_pages(void* from, std::size_t bytes, void* to, std::size_t to_bytes) noexcept {
  return mremap(from, bytes, to_bytes, MREMAP_MAYMOVE | MREMAP_FIXED, to) != MAP_FAILED;
}

void* allocate(std::size_t bytes, std::size_t alignment) noexcept {
  return alignment <= alignof(std::max_align_t) ? malloc(bytes) : memalign(alignment, bytes);
}

std::size_t footprint(void* block) noexcept {
  return malloc_usable_size(block) + sizeof(std::size_t);
}

void deallocate(void* block) noexcept { free(block); }

void tune_heap(std::size_t kept, std::size_t largest) noexcept {
  mallopt(M_TRIM_THRESHOLD, static_cast<int>(kept));
  mallopt(M_MMAP_THRESHOLD, static_cast<int>(largest));
}

void trim_heap() noexcept { malloc_trim(0); }

int open_unnamed(const std::filesystem::path& folder) {
  // Only /proc can give it a name later.
  if (access(descriptor_folder().c_str(), X_OK) != 0) return -1;
  return open(folder.c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, 0666);
}

bool give_name(int unnamed, const std::filesystem::path& name) {
  const std::filesystem::path self = descriptor_folder() / std::to_string(unnamed);
  return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool copy_permissions(const std::filesystem::path& from, mode_t mode, int to) {
  fremovexattr(to, "system.posix_acl_access");  // a new file inherits its folder's
  bool whole = fchmod(to, mode) == 0;
  if (listxattr(from.c_str(), nullptr, 0) <= 0) return whole;
  std::vector<char> names(XATTR_LIST_MAX);
  std::vector<char> value(XATTR_SIZE_MAX);
  listxattr(from.c_str(), names.data(), names.size() - 1);
  for (std::string_view name = names.data(); !name.empty(); name = name.data() + name.size() + 1) {
    const ssize_t size = getxattr(from.c_str(), name.data(), value.data(), value.size());
    whole = whole && size >= 0 &&
            fsetxattr(to, name.data(), value.data(), static_cast<std::size_t>(size), 0) == 0;
  }
  return whole;
}

bool reserve_space(int file, off_t size) {
  return size == 0 || fallocate(file, FALLOC_FL_KEEP_SIZE, 0, size) == 0 || errno == EOPNOTSUPP;
}

void start_writeback(int file) noexcept { sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE); }

std::filesystem::path descriptor_folder() { return "/proc/self/fd"; }

bool is_descriptor_folder(const std::filesystem::path& folder) {
  return folder.native().starts_with("/proc/") && folder.filename() == "fd";
}

bool open_pipe(std::array<int, 2>& ends) noexcept { return pipe2(ends.data(), O_CLOEXEC) == 0; }

void start_in_folder(const std::string& folder,
                     [[maybe_unused]] posix_spawn_file_actions_t& actions,
                     [[maybe_unused]] std::vector<std::string>& command) {
#if __GLIBC_PREREQ(2, 29)
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
#else
  start_through_shell(folder, command);
#endif
}

std::set<pid_t> children_of(pid_t parent) {
  std::set<pid_t> all;
  std::error_code failure;
  // The process may end at any moment, which is no error.
  for (std::filesystem::directory_iterator task(formatted("/proc/{}/task", parent), failure), end;
       !failure && task != end; task.increment(failure)) {
    std::ifstream list(task->path() / "children");
    for (pid_t child = 0; list >> child;) all.insert(child);
  }
  return all;
}

void adopt_orphans() noexcept { prctl(PR_SET_CHILD_SUBREAPER, 1); }

}  // namespace life::platform
