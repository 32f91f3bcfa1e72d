#pragma once

#include <filesystem>
#include <span>

#include "base/non_copyable.hpp"

namespace life {

/// A temporary folder, which is removed with all that it holds.
class ScratchFolder : NonCopyable {
 public:
  /// Throws `WriteError`.
  ScratchFolder();
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }

  /// Makes a folder inside this one that looks like the working folder, by links to its files, and
  /// returns it. The relative paths in `own` are left free, in folders that are no links.
  [[nodiscard]] std::filesystem::path mirror_working_folder(
      std::span<const std::filesystem::path> own) const;

 private:
  std::filesystem::path path_;
};

}  // namespace life
