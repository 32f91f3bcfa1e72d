#include "io/draft.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <system_error>
#include <vector>

#include "base/formatted.hpp"
#include "base/platform/platform.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

constinit std::atomic<int> overwrites{0};

void require_success(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

fs::path folder_of(fs::path file) { return file.replace_filename("."); }

/// Gives `to` the owner, mode and access lists of `from`. False if it cannot have them all.
bool copy_attributes(const fs::path& from, const struct stat& old, int to) {
  const bool has_owner = fchown(to, old.st_uid, old.st_gid) == 0;
  return platform::copy_permissions(from, old.st_mode & ALLPERMS, to) && has_owner;
}

}  // namespace

Draft::Draft(fs::path target, Publish way) : target_(std::move(target)) {
  struct stat old {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  require_success(exists ? access(target_.c_str(), W_OK) == 0
                         : errno == ENOENT && !target_.empty());
  may_copy_ = exists && way == Publish::keeping_identity;
  if (!create_in(folder_of(target_))) {
    require_success(may_copy_ && (errno == EACCES || errno == EPERM || errno == EROFS));
    require_success(create_in(fs::temp_directory_path()) &&
                    fchmod(file_.number(), S_IRUSR | S_IWUSR) == 0);
    may_rename_ = false;
  } else if (exists) {
    may_rename_ =
        (copy_attributes(target_, old, file_.number()) && old.st_nlink == 1) || !may_copy_;
  }
}

Draft::~Draft() {
  if (!name_.empty()) unlink(name_.c_str());
}

bool Draft::create_in(const fs::path& folder) {
  file_ = Descriptor(platform::open_unnamed(folder));
  return file_ || take_name(folder, [this] {
           file_ = Descriptor::open(name_, O_RDWR | O_CREAT | O_EXCL);
           return static_cast<bool>(file_);
         });
}

bool Draft::take_name(const fs::path& folder, const std::function<bool()>& create) {
  static std::atomic<unsigned> serial;
  do {
    name_ = folder / formatted(".life-{}-{}.tmp", getpid(), serial++);
    if (create()) return true;
  } while (errno == EEXIST);
  name_.clear();
  return false;
}

void Draft::publish() {
  if (may_rename_ && rename_over_target()) return;
  copy_over_target();
}

/// False for a file that only a copy can replace, such as one that is mounted into a container.
bool Draft::rename_over_target() {
  // The bytes must reach the disk before the name does, or a crash could leave an empty file.
  require_success(fsync(file_.number()) == 0);
  const auto link = [this] { return platform::give_name(file_.number(), name_); };
  require_success(!name_.empty() || take_name(folder_of(target_), link));
  if (rename(name_.c_str(), target_.c_str()) != 0) {
    require_success(may_copy_ && (errno == EBUSY || errno == EPERM));
    return false;
  }
  name_.clear();
  // Some folders cannot be read, and some file systems cannot sync one.
  const Descriptor folder = Descriptor::open(folder_of(target_), O_RDONLY | O_DIRECTORY);
  require_success(!folder || fsync(folder.number()) == 0 || errno == EINVAL);
  return true;
}

void Draft::copy_over_target() const {
  struct Overwrite {
    Overwrite() { ++overwrites; }
    ~Overwrite() { --overwrites; }
  };
  std::vector<char> block(std::size_t{1} << 16U);
  const Descriptor target = Descriptor::open(target_, O_WRONLY);
  const off_t size = lseek(file_.number(), 0, SEEK_END);
  require_success(target && size >= 0 && lseek(file_.number(), 0, SEEK_SET) == 0);
  const Overwrite overwrite;
  // Claiming the space first lets a full disk fail while the old bytes are still whole.
  require_success(platform::reserve_space(target.number(), size));
  while (const std::ptrdiff_t count = file_.read(block))
    require_success(count > 0 && target.write({block.data(), static_cast<std::size_t>(count)}));
  require_success(ftruncate(target.number(), size) == 0 && fsync(target.number()) == 0);
}

bool Draft::is_overwriting() noexcept { return overwrites > 0; }

}  // namespace life
