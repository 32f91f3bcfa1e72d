#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "life/write.hpp"

namespace life {

/// The output of a checkpointed job so far. It waits in a file of its own, because a checkpoint can
/// only vouch for bytes that are still there after a crash.
class Spool {
 public:
  /// Keeps the first `size` bytes of the file, which must have this checksum, and drops the rest.
  Spool(std::string path, std::uint64_t size, std::uint32_t crc);

  /// In a temporary file with no name, for output that must wait for another reason.
  Spool();

  void write(std::string_view bytes);
  /// Makes all that was written count in `size` and `crc`.
  void end_frame() noexcept { whole_ = written_; }
  void write_record(std::string_view bytes);
  [[nodiscard]] bool has_open_frame() const noexcept { return written_.size > whole_.size; }
  /// Returns once all that was written is on the disk.
  void sync();
  void copy_to(const Sink& sink);
  void for_each_record(const std::function<void(std::string)>& sink);

  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  [[nodiscard]] std::uint64_t size() const noexcept { return whole_.size; }
  [[nodiscard]] std::uint32_t crc() const noexcept { return whole_.crc; }

 private:
  struct Mark {
    std::uint64_t size;
    std::uint32_t crc;
  };

  [[noreturn]] void fail() const;
  /// Gives fewer bytes at the end of the file.
  [[nodiscard]] std::string read(std::uint64_t count);

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;  // made by the first write
  Mark written_;
  Mark whole_;  // at the end of the last whole frame
};

}  // namespace life
