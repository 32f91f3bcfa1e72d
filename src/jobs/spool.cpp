#include "jobs/spool.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include <vector>

#include "io/output_file.hpp"
#include "jobs/checkpoint.hpp"
#include "life/error.hpp"

namespace life {

Spool::Spool(std::string path, std::uint64_t size, std::uint32_t crc)
    : path_(std::move(path)), file_(nullptr, std::fclose), written_{size, crc}, whole_(written_) {
  if (size == 0) return;
  file_.reset(std::fopen(path_.c_str(), "r+be"));
  copy_to([](std::string_view) {});
  if (ftruncate(fileno(file_.get()), static_cast<off_t>(size)) != 0 ||
      std::fseek(file_.get(), 0, SEEK_END) != 0)
    fail();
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

void Spool::copy_to(const Sink& sink) {
  if (file_ && std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
  std::vector<char> block(std::size_t{1} << 16U);
  std::uint32_t crc = 0;
  std::uint64_t left = written_.size;
  while (file_ && left > 0) {
    const std::size_t count =
        std::fread(block.data(), 1, std::min<std::uint64_t>(left, block.size()), file_.get());
    if (count == 0) break;
    crc = update_crc(crc, {block.data(), count});
    sink({block.data(), count});
    left -= count;
  }
  if (left > 0 || crc != written_.crc) {
    throw Error(
        "the frames that the checkpoint counts on are missing or damaged; remove the checkpoint to "
        "start again",
        {path_});
  }
}

}  // namespace life
