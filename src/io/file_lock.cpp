#include "io/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include "io/output_file.hpp"

namespace life {
namespace {

bool still_has_name(const Descriptor& file, const std::string& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(file.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace

FileLock::FileLock(const std::string& path) {
  // A process that was killed a moment ago may need that moment to let go.
  constexpr int kTries = 50;
  constexpr std::chrono::milliseconds kPause{10};
  std::filesystem::path target = follow_links(path);
  hidden_path_ = target.replace_filename('.' + target.filename().string() + ".life-lock");
  for (int tries = 0; tries < kTries && state_ == State::held_by_another; ++tries) {
    file_ = Descriptor::open(hidden_path_, O_RDWR | O_CREAT);
    if (!file_) throw WriteError(path, errno);
    if (flock(file_.number(), LOCK_EX | LOCK_NB) == 0) {
      if (still_has_name(file_, hidden_path_)) state_ = State::held;  // its last holder removes it
    } else if (errno == EWOULDBLOCK) {
      std::this_thread::sleep_for(kPause);
    } else {
      state_ = State::unsupported;
    }
  }
}

FileLock::~FileLock() {
  if (state_ != State::held_by_another) unlink(hidden_path_.c_str());
}

}  // namespace life
