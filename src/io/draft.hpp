#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/non_copyable.hpp"
#include "io/descriptor.hpp"

namespace life {

/// The next contents of a regular file, which stays as it is until `publish`.
///
/// A draft has no name, so even kill -9 leaves no litter. It usually takes the old file's place by
/// a rename, which is atomic. Where a rename would lose something (a hard link, or an owner that
/// we cannot give it) or is not allowed, it is copied over the old bytes instead.
/// Failures are thrown as `std::system_error`.
class Draft : NonCopyable {
 public:
  enum class Publish {
    keeping_identity,
    by_rename_only,  ///< for a file that must be whole even after a crash
  };

  /// `target` must not be a symbolic link.
  Draft(std::filesystem::path target, Publish way);
  ~Draft();

  [[nodiscard]] const Descriptor& file() const noexcept { return file_; }
  /// Empty, except where a file cannot be nameless.
  [[nodiscard]] const std::string& name() const noexcept { return name_; }

  /// Returns once the bytes and the name are both on the disk.
  void publish();
  /// Whether any thread is copying over a file, which ending the process would leave half new.
  /// Safe in a signal handler.
  [[nodiscard]] static bool is_overwriting() noexcept;

 private:
  bool create_in(const std::filesystem::path& folder);
  /// Tries names in `folder` until `create` makes one.
  bool take_name(const std::filesystem::path& folder, const std::function<bool()>& create);
  bool rename_over_target();
  void copy_over_target() const;

  std::filesystem::path target_;
  bool may_copy_ = false;
  bool may_rename_ = true;
  Descriptor file_;
  std::string name_;
};

}  // namespace life
