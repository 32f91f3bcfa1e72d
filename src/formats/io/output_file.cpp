#include "formats/io/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "core/formatted.hpp"
#include "core/text.hpp"
#include "life/error.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBlock = std::size_t{64} * 1024;

void end_gzip(z_stream* stream) {
  deflateEnd(stream);
  delete stream;
}

/// Even a link to a file that does not exist yet is followed, as the shell's `>` would.
fs::path follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code failure;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, failure); ++links) {
    path = path.parent_path() / fs::read_symlink(path, failure);
  }
  return path;
}

}  // namespace

OutputFile::OutputFile(std::string path, Gzip gzip)
    : path_(std::move(path)), gzip_(nullptr, end_gzip) {
  if (gzip == Gzip::always || (gzip == Gzip::by_name && to_lower(path_).ends_with(".gz"))) {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    gzip_.reset(new z_stream{});
    if (deflateInit2(gzip_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  struct stat status {};
  if (path_ == "-" || path_ == "/dev/stdout") {
    file_ = dup(STDOUT_FILENO);
  } else if (stat(path_.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    file_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    open_beside_target();
  }
  if (file_ < 0) fail();
}

void OutputFile::take_unfinished_name(const std::function<bool()>& create) {
  static std::atomic<unsigned> serial;
  do {
    unfinished_ = fs::path(target_)
                      .replace_filename(formatted(".life-{}-{}.tmp", getpid(), serial++))
                      .string();
    if (create()) return;
  } while (errno == EEXIST);
  unfinished_.clear();
  fail();
}

void OutputFile::open_beside_target() {
  target_ = follow_links(path_).string();
  struct stat old {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists ? access(target_.c_str(), W_OK) != 0 : errno != ENOENT || target_.empty()) fail();
  if (access("/proc/self/fd", X_OK) == 0) {
    file_ = ::open(fs::path(target_).replace_filename(".").c_str(),
                   O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  }
  if (file_ < 0) {
    take_unfinished_name([this] {
      file_ = ::open(unfinished_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      return file_ >= 0;
    });
  }
  if (exists) fchmod(file_, old.st_mode & 0777U);
}

OutputFile::~OutputFile() {
  if (file_ >= 0) ::close(file_);
  if (!unfinished_.empty()) unlink(unfinished_.c_str());
}

void OutputFile::fail() const {
  if (errno == EPIPE) throw PipeClosed{};
  throw WriteError(
      formatted("cannot write it: {}; check the path, its permissions and the free space",
                std::strerror(errno)),
      {path_ == "-" ? "<stdout>" : path_});
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.empty() && bytes.size() >= kBlock && !gzip_) return send(bytes);
  buffer_ += bytes;
  if (buffer_.size() >= kBlock) flush();
}

void OutputFile::flush() {
  if (gzip_) {
    compress(Z_NO_FLUSH);
  } else {
    send(buffer_);
  }
  buffer_.clear();
}

void OutputFile::compress(int mode) {
  std::array<char, kBlock> packed{};
  gzip_->next_in = reinterpret_cast<const Bytef*>(buffer_.data());
  gzip_->avail_in = static_cast<uInt>(buffer_.size());
  do {
    gzip_->next_out = reinterpret_cast<Bytef*>(packed.data());
    gzip_->avail_out = packed.size();
    deflate(gzip_.get(), mode);
    send({packed.data(), packed.size() - gzip_->avail_out});
  } while (gzip_->avail_out == 0);
}

void OutputFile::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(file_, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    } else if (errno == EAGAIN) {  // the parent left the pipe non-blocking
      pollfd ready{file_, POLLOUT, 0};
      poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void OutputFile::commit() {
  flush();
  if (gzip_) compress(Z_FINISH);
  if (!replaces_file()) return;
  // The bytes must reach the disk before the name does, or a crash could leave an empty file.
  if (fsync(file_) != 0) fail();
  if (unfinished_.empty()) {
    const std::string self = formatted("/proc/self/fd/{}", file_);
    take_unfinished_name([&] {
      return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, unfinished_.c_str(), AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (rename(unfinished_.c_str(), target_.c_str()) != 0) fail();
  unfinished_.clear();
}

}  // namespace life
