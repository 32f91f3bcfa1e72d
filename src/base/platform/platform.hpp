#pragma once

#include <pthread.h>
#include <spawn.h>
#include <sys/types.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

// All that we ask of the system beyond POSIX. linux.cpp has Linux's way of doing each thing, and
// posix.cpp the nearest that any system has. Failures leave their cause in `errno`.
namespace life::platform {

// Limits and cores.

/// How many threads of this process may run at once. 0 if that is not known.
[[nodiscard]] std::uint64_t usable_cores();
/// Of the process's container, or else UINT64_MAX.
[[nodiscard]] std::uint64_t container_memory();
/// Asks that a new thread start on another core than the caller's.
void move_off_this_core(pthread_t thread) noexcept;

// Memory.

/// Zeros, which take no memory until they are touched. Null on failure.
[[nodiscard]] void* map_pages(std::size_t bytes) noexcept;
void prefer_huge_pages(void* start, std::size_t bytes) noexcept;
/// Moves one mapping's contents to the start of a larger one, and unmaps it.
[[nodiscard]] bool move_pages(void* from, std::size_t bytes, void* to,
                              std::size_t to_bytes) noexcept;

/// As `malloc`, but `footprint` then knows how much of the heap the block takes.
[[nodiscard]] void* allocate(std::size_t bytes, std::size_t alignment) noexcept;
[[nodiscard]] std::size_t footprint(void* block) noexcept;
void deallocate(void* block) noexcept;
/// The heap may keep `kept` free bytes, and serves blocks of up to `largest` itself.
void tune_heap(std::size_t kept, std::size_t largest) noexcept;
/// Returns the heap's free pages to the system.
void trim_heap() noexcept;

// Files.

/// The descriptor of a new file that has no name yet, or -1 if there can be none.
[[nodiscard]] int open_unnamed(const std::filesystem::path& folder);
[[nodiscard]] bool give_name(int unnamed, const std::filesystem::path& name);
/// Copies the mode, and any access lists and extended attributes. False if some are lost.
[[nodiscard]] bool copy_permissions(const std::filesystem::path& from, mode_t mode, int to);
/// Makes sure that the disk has room for the file to grow to `size`. Its bytes stay as they are.
[[nodiscard]] bool reserve_space(int file, off_t size);
/// Lets the disk begin on what has been written, so that `fsync` has less to wait for.
void start_writeback(int file) noexcept;
/// The folder that has a name for each open descriptor of this process.
[[nodiscard]] std::filesystem::path descriptor_folder();
/// Whether a canonical path is that folder, or another process's.
[[nodiscard]] bool is_descriptor_folder(const std::filesystem::path& folder);

// Processes.

/// Both ends are closed in a child process, unless one starts during this call.
[[nodiscard]] bool open_pipe(std::array<int, 2>& ends) noexcept;
/// Changes the actions or the command, so that the command runs in a folder.
void start_in_folder(const std::string& folder, posix_spawn_file_actions_t& actions,
                     std::vector<std::string>& command);
[[nodiscard]] std::set<pid_t> children_of(pid_t parent);
/// Asks that descendants whose parents end become this process's children.
void adopt_orphans() noexcept;

/// The way of `start_in_folder` that needs nothing from the C library.
inline void start_through_shell(const std::string& folder, std::vector<std::string>& command) {
  command.insert(command.begin(), {"/bin/sh", "-c", R"(cd -- "$0" && exec "$@")", folder});
}

}  // namespace life::platform
