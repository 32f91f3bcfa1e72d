#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "apps/life/options.hpp"
#include "base/stopwatch.hpp"

#include "io/output_file.hpp"

#include "apps/life/warning_log.hpp"
#include "base/text.hpp"
#include "life/host.hpp"

namespace life::cli {

enum ExitCode : int { kDone = 0, kDifferent = 1, kInvalid = 2, kLimit = 3 };

[[nodiscard]] ExitCode exit_code_for(const Error& error) noexcept;

/// All that one command says: its data, its messages, its progress line and its exit code. It
/// hosts the command's job, and takes the watchdog's word for when to stop.
class Console final : public Host {
 public:
  /// The options must outlive it.
  explicit Console(const Options& options) : options_(options) {}
  ~Console() override;

  void write(std::string_view bytes) override;
  void flush() override;
  /// Output that is not whole never replaces an old file.
  bool finish_output(bool is_whole) override;
  void fail(const Error& error) override;
  void notice(std::string_view text) override { say(text); }
  void detail(std::string_view text) override;
  /// Twenty times a second it flushes the output, and may show the progress.
  void poll(const std::function<std::string()>& progress) override;
  [[nodiscard]] Stop stop() const override;
  void set_patient(bool patient) override;
  void remove_on_exit(const std::string& path) override;

  /// Opens the output, so that a bad path is found before the work rather than after it.
  void open_output();
  /// For the way out after an error, when a second one would only repeat it.
  void flush_quietly() noexcept;
  /// Whether the exit code is a verdict, which a closed pipe must not turn into a pass.
  [[nodiscard]] bool judges() const noexcept { return has_word("check diff grade", options_.verb); }
  [[nodiscard]] bool output_is_terminal() const noexcept { return output_is_terminal_; }
  [[nodiscard]] bool wants_colour() const;

  /// What it gets is shown unless `-q`.
  [[nodiscard]] WarningHandler warning_handler();
  /// The highest code wins.
  void raise_exit_code(ExitCode code) noexcept;
  [[nodiscard]] ExitCode exit_code() const noexcept { return exit_code_; }

 private:
  void say(std::string_view text);
  void print_message(std::string_view text);
  void clear_progress();
  void send(const std::function<void(OutputFile&)>& action);

  /// Whether there are files to finish, even if nobody reads the output.
  [[nodiscard]] bool outlives_pipe() const noexcept {
    return options_.info.plot || options_.junit || options_.verify.update ||
           options_.verb == "grade";
  }

  const Options& options_;
  std::optional<OutputFile> output_;
  bool pipe_closed_ = false;
  bool output_is_terminal_ = false;
  bool progress_shown_ = false;
  bool has_written_ = false;

  ExitCode exit_code_ = kDone;
  Stopwatch watch_;
  WarningLog warnings_{[this](std::string_view text) { print_message(text); }};
};

}  // namespace life::cli
