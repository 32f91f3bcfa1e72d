#include "jobs/spool.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/formatted.hpp"

#include "io/output_file.hpp"
#include "jobs/checkpoint.hpp"
#include "life/error.hpp"

namespace life {

constexpr std::size_t kSizeDigits = 12;

Spool::Spool(std::string path, std::uint64_t size, std::uint32_t crc)
    : path_(std::move(path)), file_(nullptr, std::fclose), written_{size, crc}, whole_(written_) {
  if (size == 0) return;
  file_.reset(std::fopen(path_.c_str(), "r+be"));
  copy_to([](std::string_view) {});
  if (ftruncate(fileno(file_.get()), static_cast<off_t>(size)) != 0 ||
      std::fseek(file_.get(), 0, SEEK_END) != 0)
    fail();
}

Spool::Spool()
    : path_("<temporary file>"), file_(std::tmpfile(), std::fclose), written_{}, whole_{} {
  if (!file_) fail();
}

void Spool::fail() const { throw WriteError(path_, errno); }

void Spool::write(std::string_view bytes) {
  if (!file_) file_.reset(std::fopen(path_.c_str(), "w+be"));
  if (!file_ || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
  written_ = {written_.size + bytes.size(), update_crc(written_.crc, bytes)};
}

void Spool::sync() {
  if (file_ && (std::fflush(file_.get()) != 0 || fsync(fileno(file_.get())) != 0)) fail();
}

void Spool::write_record(std::string_view bytes) {
  write(formatted("{:0{}}", bytes.size(), kSizeDigits));
  write(bytes);
  end_frame();
}

std::string Spool::read(std::uint64_t count) {
  std::string bytes(file_ ? count : 0, '\0');
  if (file_) bytes.resize(std::fread(bytes.data(), 1, count, file_.get()));
  return bytes;
}

void Spool::for_each_record(const std::function<void(std::string)>& sink) {
  copy_to([](std::string_view) {});  // so that the sizes can be trusted
  if (file_ && std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
  for (std::string size; !(size = read(kSizeDigits)).empty();) sink(read(std::stoull(size)));
}

void Spool::copy_to(const Sink& sink) {
  constexpr std::uint64_t kBlock = 1 << 16;
  if (file_ && std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
  std::uint32_t crc = 0;
  std::uint64_t left = written_.size;
  for (std::string block; !(block = read(std::min(left, kBlock))).empty(); left -= block.size()) {
    crc = update_crc(crc, block);
    sink(block);
  }
  if (left > 0 || crc != written_.crc) {
    throw Error(
        "the frames that the checkpoint counts on are missing or damaged; remove the checkpoint to "
        "start again",
        {path_});
  }
}

}  // namespace life
