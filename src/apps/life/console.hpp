#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "apps/life/arguments.hpp"
#include "base/stopwatch.hpp"
#include "base/warnings.hpp"
#include "io/output_file.hpp"
#include "life/simulation.hpp"

namespace life::cli {

enum ExitCode : int { kDone = 0, kDifferent = 1, kInvalid = 2, kLimit = 3 };

/// What an exception means to the user. `PipeClosed` is thrown on.
[[nodiscard]] Error as_error(const std::exception_ptr& failure);
[[nodiscard]] ExitCode exit_code_for(const Error& error) noexcept;

/// All that one command says: its data, its messages, its progress line and its exit code.
/// Only the main thread uses it.
class Console {
 public:
  explicit Console(const Arguments& arguments);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Opens the output, so that a bad path is found before the work rather than after it.
  void open_output();
  void write(std::string_view bytes);
  void flush();
  /// For the way out after an error, when a second one would only repeat it.
  void flush_quietly() noexcept;
  /// Whether the exit code is a verdict, which a closed pipe must not turn into a pass.
  [[nodiscard]] bool judges() const noexcept { return judges_; }
  [[nodiscard]] bool output_is_terminal() const noexcept { return output_is_terminal_; }
  [[nodiscard]] bool wants_colour() const noexcept {
    return output_is_terminal_ && colour_allowed_;
  }

  /// FrameView unless `-q`.
  void note(std::string_view text);
  /// These are shown as notes, or with `--strict` are thrown.
  [[nodiscard]] Warnings warnings() {
    return {[this](const std::string& text) { note(text); }, strict_};
  }
  /// FrameView with `-v`.
  void detail(std::string_view text);
  void fail(const Error& error);
  /// The highest code wins.
  void raise_exit_code(ExitCode code) noexcept;
  [[nodiscard]] ExitCode exit_code() const noexcept { return exit_code_; }

  /// Call often during work. Twenty times a second it flushes the output and may show `progress()`.
  void attend(const std::function<std::string()>& progress);
  [[nodiscard]] double seconds() const { return watch_.seconds(); }

  /// Completes the output, and gives the exit code. Partial output never replaces an old file.
  ExitCode finish();
  /// As `finish`, for a report that is whole even when it tells of errors.
  ExitCode finish_report();
  /// Whether `finish` kept results back for that reason.
  [[nodiscard]] bool withheld_results() const noexcept { return was_withheld_ && has_written_; }

 private:
  void say(std::string_view text);
  void clear_progress();
  void send(const std::function<void(OutputFile&)>& action);

  std::string output_path_;
  std::optional<OutputFile> output_;
  bool quiet_;
  bool verbose_;
  bool strict_;
  bool judges_;
  bool outlives_pipe_;  // there are files to finish, even if nobody reads the output
  bool pipe_closed_ = false;
  bool colour_allowed_;
  bool output_is_terminal_ = false;
  bool progress_shown_ = false;
  bool has_written_ = false;
  bool was_withheld_ = false;
  ExitCode exit_code_ = kDone;
  Stopwatch watch_;
};

/// `12,345`, or `1.23e+15` for what is too long for a status line.
[[nodiscard]] std::string short_number(const Integer& value);
/// `1,200 of 5,000, 4,100/s, 1 s left`. A total of 0 is not known.
[[nodiscard]] std::string describe_batch(std::uint64_t done, std::uint64_t total, double seconds);
/// `4,100/s, 12 s left`, from how much of `total` was done in `seconds`.
[[nodiscard]] std::string describe_pace(const Integer& done, const Integer& total, double seconds);

}  // namespace life::cli
