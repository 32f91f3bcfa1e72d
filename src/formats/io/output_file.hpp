#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace life {

/// Thrown when the reader of a pipe has gone. That ends a run, but is no failure.
struct PipeClosed {};

/// Buffered output to a file or to standard output, gzipped if the name ends in `.gz`.
/// A regular file is written under another name, and takes the old one's place only in `commit`.
class OutputFile {
 public:
  /// `-` is standard output.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Without a `commit`, removes the unfinished file.
  ~OutputFile();

  void write(std::string_view bytes);
  void flush();
  void commit();

  /// Whether bytes go out as they are written, with no way to take them back.
  [[nodiscard]] bool is_stream() const noexcept { return unfinished_.empty(); }
  /// The file that is being written in place of a regular one.
  [[nodiscard]] const std::string& unfinished_path() const noexcept { return unfinished_; }
  [[nodiscard]] int descriptor() const noexcept { return file_; }

 private:
  void open_beside_target();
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
