#include "io/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "base/formatted.hpp"
#include "base/platform/platform.hpp"
#include "base/text.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBlock = std::size_t{64} * 1024;

void end_gzip(z_stream* stream) {
  deflateEnd(stream);
  delete stream;
}

/// What stands behind a descriptor, such as a log that the shell opened, is not ours to replace.
Descriptor open_descriptor(const fs::path& path) {
  std::error_code failure;
  if (!fs::equivalent(path.parent_path(), platform::descriptor_folder(), failure))
    return Descriptor::open(path, O_WRONLY | O_APPEND);
  if (!fs::exists(fs::symlink_status(path, failure))) return Descriptor::copy_of(-1);
  // A descriptor that closes on exec was not inherited: it is one of our own files.
  const int number = std::stoi(path.filename());
  return Descriptor::copy_of(fcntl(number, F_GETFD) == FD_CLOEXEC ? -1 : number);
}

}  // namespace

WriteError::WriteError(const std::string& path, int cause)
    : Error(formatted("cannot write it: {}; check the path, its permissions and the free space",
                      std::strerror(cause)),
            {path == "-" ? "<stdout>" : path}) {}

OutputFile::OutputFile(std::string path, Gzip gzip, Draft::Publish way)
    : path_(std::move(path)), gzip_(nullptr, end_gzip) {
  if (gzip == Gzip::always || (gzip == Gzip::by_name && to_lower(path_).ends_with(".gz"))) {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    gzip_.reset(new z_stream{});
    if (deflateInit2(gzip_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  open(way);
}

void OutputFile::open(Draft::Publish way) try {
  if (path_ == "-" || path_ == "/dev/stdout") {
    stream_ = Descriptor::copy_of(STDOUT_FILENO);
  } else if (const fs::path target = follow_links(path_); names_descriptor(target)) {
    stream_ = open_descriptor(target);
  } else if (fs::exists(target) && !fs::is_regular_file(target)) {
    stream_ = Descriptor::open(target, O_WRONLY);
  } else {
    draft_.emplace(target, way);
  }
  if (!file()) fail(errno);
} catch (const std::system_error& error) {
  fail(error.code().value());
}

void OutputFile::fail(int cause) const {
  if (cause == EPIPE) throw PipeClosed{};
  throw WriteError(path_, cause);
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
  constexpr std::size_t kWriteback = std::size_t{8} << 20U;
  if (!file().write(bytes)) fail(errno);
  unsynced_ += bytes.size();
  if (!draft_ || unsynced_ < kWriteback) return;
  platform::start_writeback(file().number());
  unsynced_ = 0;
}

void OutputFile::commit() try {
  flush();
  if (gzip_) compress(Z_FINISH);
  if (draft_) draft_->publish();
} catch (const std::system_error& error) {
  fail(error.code().value());
}

}  // namespace life
