#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/draft.hpp"
#include "life/error.hpp"

struct z_stream_s;

namespace life {

/// Thrown when the reader of a pipe has gone. That ends a run, but is no failure.
struct PipeClosed {};

/// A failure of the output, which is not the fault of whichever input was in hand.
class WriteError : public Error {
 public:
  /// `cause` is a value of `errno`.
  WriteError(const std::string& path, int cause);
  WriteError(const std::string& message, const std::string& path) : Error(message, {path}) {}
};

/// Buffered output to a file or to standard output, gzipped if the name ends in `.gz`.
/// A regular file is written as a `Draft`, and takes the old one's place only in `commit`.
class OutputFile {
 public:
  enum class Gzip { by_name, never, always };

  /// `-` is standard output.
  explicit OutputFile(std::string path, Gzip gzip = Gzip::by_name,
                      Draft::Publish way = Draft::Publish::keeping_identity);

  void write(std::string_view bytes);
  void flush();
  void commit();

  /// Otherwise bytes go out as they are written, with no way to take them back.
  [[nodiscard]] bool replaces_file() const noexcept { return draft_.has_value(); }
  /// The file that is being written, on a file system where it cannot be nameless.
  [[nodiscard]] std::string unfinished_path() const { return draft_ ? draft_->name() : ""; }
  [[nodiscard]] int descriptor() const noexcept { return file().number(); }

 private:
  [[nodiscard]] const Descriptor& file() const noexcept {
    return draft_ ? draft_->file() : stream_;
  }
  void open(Draft::Publish way);
  void compress(int mode);
  void send(std::string_view bytes);
  [[noreturn]] void fail(int cause) const;

  std::string path_;
  std::optional<Draft> draft_;
  Descriptor stream_;  // for all that is no regular file
  std::string buffer_;
  std::size_t unsynced_ = 0;
  std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> gzip_;
};

}  // namespace life
