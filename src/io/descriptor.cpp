#include "io/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/formatted.hpp"
#include "base/platform/platform.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

bool may_try_again(int number, short event) noexcept {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd ready{number, event, 0};
  poll(&ready, 1, -1);
  return true;
}

}  // namespace

Descriptor::~Descriptor() {
  const int cause = errno;
  if (number_ >= 0) close(number_);
  errno = cause;
}

Descriptor Descriptor::open(const fs::path& path, int flags) noexcept {
  return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));
}

Descriptor Descriptor::copy_of(int number) noexcept {
  return Descriptor(fcntl(number, F_DUPFD_CLOEXEC, 0));
}

std::ptrdiff_t Descriptor::read(std::span<char> buffer) const noexcept {
  for (;;) {
    const ssize_t size = ::read(number_, buffer.data(), buffer.size());
    if (size >= 0 || !may_try_again(number_, POLLIN)) return size;
  }
}

bool Descriptor::write(std::string_view bytes) const noexcept {
  while (!bytes.empty()) {
    const ssize_t size = ::write(number_, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else if (!may_try_again(number_, POLLOUT)) {
      return false;
    }
  }
  return true;
}

fs::path follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code failure;
  for (int links = 0;
       links < kMostLinks && fs::is_symlink(path, failure) && !names_descriptor(path); ++links) {
    path = path.parent_path() / fs::read_symlink(path, failure);
  }
  return path;
}

bool names_descriptor(const fs::path& path) {
  std::error_code failure;
  const fs::path folder = fs::canonical(fs::absolute(path, failure).parent_path(), failure);
  return platform::is_descriptor_folder(folder);
}

/// A regular file's device and inode, or else the whole path of one that is yet to be made.
std::string file_identity(const fs::path& path) {
  if (path == "-") return {};
  struct stat status {};
  std::error_code failure;
  if (stat(path.c_str(), &status) != 0)
    return fs::weakly_canonical(fs::absolute(follow_links(path), failure), failure);
  return S_ISREG(status.st_mode) ? formatted("{}:{}", status.st_dev, status.st_ino) : "";
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  const std::string identity = file_identity(a);
  return !identity.empty() && identity == file_identity(b);
}

}  // namespace life
