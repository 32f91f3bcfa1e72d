#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <thread>

#include "base/platform/platform.hpp"

namespace life::platform {
namespace {

/// Lies just before each block, since the heap cannot be asked.
struct BlockHeader {
  void* start;
  std::size_t footprint;
};

BlockHeader& header_of(void* block) noexcept { return static_cast<BlockHeader*>(block)[-1]; }

}  // namespace

std::uint64_t usable_cores() { return std::thread::hardware_concurrency(); }

std::uint64_t container_memory() { return UINT64_MAX; }

void move_off_this_core(pthread_t /*thread*/) noexcept {}

void* map_pages(std::size_t bytes) noexcept {
  void* const start =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return start == MAP_FAILED ? nullptr : start;
}

void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) noexcept {}

/// A part at a time, so that the contents are never held twice.
bool move_pages(void* from, std::size_t bytes, void* to, std::size_t /*to_bytes*/) noexcept {
  constexpr std::size_t kPart = std::size_t{1} << 21U;
  for (std::size_t done = 0; done < bytes; done += kPart) {
    char* const part = static_cast<char*>(from) + done;
    std::memcpy(static_cast<char*>(to) + done, part, std::min(kPart, bytes - done));
    munmap(part, std::min(kPart, bytes - done));
  }
  return true;
}

void* allocate(std::size_t bytes, std::size_t alignment) noexcept {
  const std::size_t lead = std::max(alignment, sizeof(BlockHeader));
  void* start = nullptr;
  if (bytes > SIZE_MAX - lead || posix_memalign(&start, lead, lead + bytes) != 0) return nullptr;
  void* const block = static_cast<char*>(start) + lead;
  header_of(block) = {start, lead + bytes + sizeof(BlockHeader)};
  return block;
}

std::size_t footprint(void* block) noexcept { return header_of(block).footprint; }

void deallocate(void* block) noexcept {
  if (block != nullptr) std::free(header_of(block).start);
}

void tune_heap(std::size_t /*kept*/, std::size_t /*largest*/) noexcept {}

void trim_heap() noexcept {}

int open_unnamed(const std::filesystem::path& /*folder*/) {
  errno = ENOTSUP;
  return -1;
}

bool give_name(int /*unnamed*/, const std::filesystem::path& /*name*/) {
  errno = ENOTSUP;
  return false;
}

bool copy_permissions(const std::filesystem::path& /*from*/, mode_t mode, int to) {
  return fchmod(to, mode) == 0;
}

/// Zeros claim the room, and are taken back if they do not all fit.
bool reserve_space(int file, off_t size) {
  static constexpr std::array<char, 4096> kZeros{};
  struct stat old {};
  if (fstat(file, &old) != 0) return false;
  for (off_t end = old.st_size; end < size;) {
    const auto wanted = static_cast<std::size_t>(std::min<off_t>(size - end, kZeros.size()));
    const ssize_t written = pwrite(file, kZeros.data(), wanted, end);
    if (written < 0) {
      const int cause = errno;
      if (ftruncate(file, old.st_size) == 0) errno = cause;
      return false;
    }
    end += written;
  }
  return true;
}

void start_writeback(int /*file*/) noexcept {}

std::filesystem::path descriptor_folder() { return "/dev/fd"; }

bool is_descriptor_folder(const std::filesystem::path& folder) {
  std::error_code failure;
  return std::filesystem::equivalent(folder, descriptor_folder(), failure);
}

bool open_pipe(std::array<int, 2>& ends) noexcept {
  return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
         fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void start_in_folder(const std::string& folder, posix_spawn_file_actions_t& /*actions*/,
                     std::vector<std::string>& command) {
  start_through_shell(folder, command);
}

std::set<pid_t> children_of(pid_t parent) {
  std::stringstream table;
  // The first line is the number of ps itself, which is no child to speak of.
  if (std::FILE* const ps = popen("echo $$; exec /bin/ps -A -o pid= -o ppid=", "r")) {
    for (int byte = 0; (byte = std::fgetc(ps)) != EOF;) table.put(static_cast<char>(byte));
    pclose(ps);
  }
  std::set<pid_t> children;
  pid_t ps = 0;
  table >> ps;
  for (pid_t process = 0, own_parent = 0; table >> process >> own_parent;) {
    if (own_parent == parent && process != ps) children.insert(process);
  }
  return children;
}

void adopt_orphans() noexcept {}

}  // namespace life::platform
