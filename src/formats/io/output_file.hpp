#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "life/error.hpp"

struct z_stream_s;

namespace life {

/// Thrown when the reader of a pipe has gone. That ends a run, but is no failure.
struct PipeClosed {};

/// A failure of the output, which is not the fault of whichever input was in hand.
class WriteError : public Error {
 public:
  using Error::Error;
};

/// Buffered output to a file or to standard output, gzipped if the name ends in `.gz`.
/// A regular file is written without a name, so that even kill -9 leaves no litter, and takes the
/// old one's place only in `commit`.
class OutputFile {
 public:
  enum class Gzip { by_name, never, always };

  /// `-` is standard output.
  explicit OutputFile(std::string path, Gzip gzip = Gzip::by_name);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Without a `commit`, removes the unfinished file.
  ~OutputFile();

  void write(std::string_view bytes);
  void flush();
  void commit();

  /// Otherwise bytes go out as they are written, with no way to take them back.
  [[nodiscard]] bool replaces_file() const noexcept { return !target_.empty(); }
  /// The file that is being written, on a file system where it cannot be nameless.
  [[nodiscard]] const std::string& unfinished_path() const noexcept { return unfinished_; }
  [[nodiscard]] int descriptor() const noexcept { return file_; }

 private:
  void open_beside_target();
  /// Tries names beside the target until `create` makes one.
  void take_unfinished_name(const std::function<bool()>& create);
  void compress(int mode);
  void send(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;  // with symbolic links followed
  std::string unfinished_;
  int file_ = -1;
  std::string buffer_;
  std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> gzip_;
};

}  // namespace life
