#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace life {

/// Owns a file descriptor. Failures leave their cause in `errno`.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) noexcept : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// Like every descriptor of ours, the result is closed in a child process.
  [[nodiscard]] static Descriptor open(const std::filesystem::path& path, int flags) noexcept;
  [[nodiscard]] static Descriptor copy_of(int number) noexcept;

  [[nodiscard]] int number() const noexcept { return number_; }
  explicit operator bool() const noexcept { return number_ >= 0; }

  // These wait even if the parent process left the descriptor non-blocking.
  /// The number of bytes read: 0 at the end, and negative for a failure.
  [[nodiscard]] std::ptrdiff_t read(std::span<char> buffer) const noexcept;
  [[nodiscard]] bool write(std::string_view bytes) const noexcept;

 private:
  int number_;
};

/// Follows even a link to a file that does not exist yet, as the shell's `>` would. It stops at a
/// name for an open descriptor.
[[nodiscard]] std::filesystem::path follow_links(std::filesystem::path path);
/// Whether the path is like `/dev/fd/3` or `/proc/1234/fd/3`.
[[nodiscard]] bool names_descriptor(const std::filesystem::path& path);
/// The same for two paths that lead to one regular file, or would once it was made. Empty for `-`
/// and for other kinds of file.
[[nodiscard]] std::string file_identity(const std::filesystem::path& path);
/// Whether both have one identity, which is not empty.
[[nodiscard]] bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace life
