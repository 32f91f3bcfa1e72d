#include "apps/life/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "apps/life/watchdog.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"

namespace life::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void to_stderr(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace

ExitCode exit_code_for(const Error& error) noexcept {
  return error.kind() == Error::Kind::limit ? kLimit : kInvalid;
}

bool Console::wants_colour() const {
  return output_is_terminal_ && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

Console::~Console() {
  warnings_.finish();
  clear_progress();
}

void Console::open_output() {
  if (output_) return;
  output_.emplace(options_.output.value_or("-"));
  output_is_terminal_ = isatty(output_->descriptor()) != 0;
  watchdog::remove_on_exit(output_->unfinished_path());
  raise_exit_code(kDone);
}

void Console::send(const std::function<void(OutputFile&)>& action) {
  try {
    if (output_ && !pipe_closed_) action(*output_);
  } catch (const PipeClosed&) {
    if (!outlives_pipe()) throw;
    pipe_closed_ = true;
    if (judges()) raise_exit_code(kInvalid);
  }
}

void Console::write(std::string_view bytes) {
  open_output();
  if (output_is_terminal_) clear_progress();
  send([bytes](OutputFile& output) { output.write(bytes); });
  has_written_ = has_written_ || !bytes.empty();
}

void Console::flush() {
  if (output_ && !output_->replaces_file()) send(&OutputFile::flush);
}

void Console::flush_quietly() noexcept {
  try {
    flush();
  } catch (...) {
    output_.reset();
  }
}

void Console::say(std::string_view text) {
  warnings_.flush();
  print_message(text);
}

void Console::print_message(std::string_view text) {
  clear_progress();
  to_stderr(formatted("life: {}\n", printable(text)));
}

WarningHandler Console::warning_handler() {
  return [this](const std::string& text) {
    if (!options_.quiet) warnings_.add(text);
  };
}

Host::Stop Console::stop() const {
  if (watchdog::timed_out()) return Stop::timeout;
  return watchdog::stop_requested() ? Stop::interrupt : Stop::none;
}

void Console::set_patient(bool patient) { watchdog::set_patient(patient); }

void Console::remove_on_exit(const std::string& path) { watchdog::remove_on_exit(path); }

void Console::detail(std::string_view text) {
  if (options_.verbose) say(text);
}

void Console::fail(const Error& error) {
  raise_exit_code(exit_code_for(error));
  say(error.what());
}

void Console::raise_exit_code(ExitCode code) noexcept {
  exit_code_ = std::max(exit_code_, code);
  if (output_ && !output_->replaces_file() && !judges() && !outlives_pipe())
    watchdog::watch_pipe(output_->descriptor(), exit_code_);
}

void Console::clear_progress() {
  if (!std::exchange(progress_shown_, false)) return;
  to_stderr("\r\033[K");
  watchdog::set_progress_shown(false);
}

void Console::poll(const std::function<std::string()>& progress) {
  if (!watchdog::take_tick()) return;
  flush();
  if (watch_.seconds() >= 1) warnings_.flush();  // a long run is not kept waiting for its notes
  winsize terminal{};
  if (options_.quiet || watch_.seconds() < 1 || environment("TERM") == "dumb" ||
      ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) != 0)
    return;
  // A line that wrapped could not be taken back.
  const std::size_t width = terminal.ws_col == 0 ? 79 : terminal.ws_col - 1U;
  to_stderr(formatted("\r{}\033[K", progress().substr(0, width)));
  progress_shown_ = true;
  watchdog::set_progress_shown(true);
}

bool Console::finish_output(bool is_whole) {
  clear_progress();
  const std::string path = options_.output.value_or("-");
  std::error_code failure;
  const bool withholds = !is_whole && output_ && output_->replaces_file() &&
                         (!has_written_ || std::filesystem::exists(path, failure));
  if (!withholds) send(&OutputFile::commit);
  if (withholds && !options_.quiet)
    say(formatted("{}: left as it was, since the new output is not whole", path));
  watchdog::watch_pipe(-1, exit_code_);
  output_.reset();
  return !withholds || !has_written_;
}

}  // namespace life::cli
