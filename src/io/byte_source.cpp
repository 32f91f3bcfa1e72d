#include "io/byte_source.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "io/descriptor.hpp"
#include "life/error.hpp"

namespace life {
namespace {

class FileSource final : public ByteSource {
 public:
  explicit FileSource(const std::string& path)
      : file_(path == "-" ? Descriptor::copy_of(STDIN_FILENO) : Descriptor::open(path, O_RDONLY)) {
    if (!file_) fail();
  }

  std::size_t read(std::span<char> buffer) override {
    const std::ptrdiff_t size = file_.read(buffer);
    if (size < 0) fail();
    return static_cast<std::size_t>(size);
  }

 private:
  [[noreturn]] static void fail() {
    if (errno == EISDIR) throw Error("this is a folder; name a pattern file in it");
    throw Error(std::string("cannot read it: ") + std::strerror(errno) +
                "; check the path and its permissions");
  }

  Descriptor file_;
};

}  // namespace

std::unique_ptr<ByteSource> open_file(const std::string& path) {
  return std::make_unique<FileSource>(path);
}

}  // namespace life
