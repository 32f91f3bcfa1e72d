#include "apps/life/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "apps/life/watchdog.hpp"
#include "base/numbers.hpp"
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

std::string describe_time(double seconds) {
  if (seconds < 120) return formatted("{:.0f} s", seconds);
  if (seconds < 7200) return formatted("{:.0f} min", seconds / 60);
  return seconds < 3e7 ? formatted("{:.0f} h", seconds / 3600) : "over a year";
}

}  // namespace

Error as_error(const std::exception_ptr& failure) {
  constexpr const char* kNoMemory =
      "memory ran out; make the job smaller, or allow more with --memory";
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return Error::out_of_memory(kNoMemory);
  } catch (const std::length_error&) {
    return Error::limit(kNoMemory);
  } catch (const std::exception& error) {
    return Error(error.what());
  }
}

ExitCode exit_code_for(const Error& error) noexcept {
  return error.kind() == Error::Kind::limit ? kLimit : kInvalid;
}

Console::Console(const Arguments& arguments)
    : output_path_(arguments.text("--output").value_or("-")),
      quiet_(arguments.has("--quiet")),
      verbose_(arguments.has("--verbose")),
      strict_(arguments.has("--strict")),
      judges_(arguments.verb == "check" || arguments.verb == "diff"),
      outlives_pipe_(arguments.has("--plot") || arguments.has("--junit") ||
                     arguments.has("--update")),
      colour_allowed_(environment("NO_COLOR").empty() && environment("TERM") != "dumb") {}

Console::~Console() { clear_progress(); }

void Console::open_output() {
  if (output_) return;
  output_.emplace(output_path_);
  output_is_terminal_ = isatty(output_->descriptor()) != 0;
  watchdog::remove_on_exit(output_->unfinished_path());
  raise_exit_code(kDone);
}

void Console::send(const std::function<void(OutputFile&)>& action) {
  try {
    if (output_ && !pipe_closed_) action(*output_);
  } catch (const PipeClosed&) {
    if (!outlives_pipe_) throw;
    pipe_closed_ = true;
    if (judges_) raise_exit_code(kInvalid);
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
  clear_progress();
  to_stderr(formatted("life: {}\n", printable(text)));
}

void Console::note(std::string_view text) {
  if (!quiet_) say(text);
}

void Console::detail(std::string_view text) {
  if (verbose_) say(text);
}

void Console::fail(const Error& error) {
  raise_exit_code(exit_code_for(error));
  say(error.what());
}

void Console::raise_exit_code(ExitCode code) noexcept {
  exit_code_ = std::max(exit_code_, code);
  if (output_ && !output_->replaces_file() && !judges_ && !outlives_pipe_)
    watchdog::watch_pipe(output_->descriptor(), exit_code_);
}

void Console::clear_progress() {
  if (!std::exchange(progress_shown_, false)) return;
  to_stderr("\r\033[K");
  watchdog::set_progress_shown(false);
}

void Console::attend(const std::function<std::string()>& progress) {
  if (!watchdog::take_tick()) return;
  flush();
  winsize terminal{};
  if (quiet_ || seconds() < 1 || environment("TERM") == "dumb" ||
      ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) != 0)
    return;
  // A line that wrapped could not be taken back.
  const std::size_t width = terminal.ws_col == 0 ? 79 : terminal.ws_col - 1U;
  to_stderr(formatted("\r{}\033[K", progress().substr(0, width)));
  progress_shown_ = true;
  watchdog::set_progress_shown(true);
}

ExitCode Console::finish() {
  if (exit_code_ < kInvalid || !output_ || !output_->replaces_file()) return finish_report();
  std::error_code failure;
  if (has_written_ && !std::filesystem::exists(output_path_, failure)) return finish_report();
  output_.reset();
  was_withheld_ = true;
  note(formatted("{}: left as it was, since the new output is not whole", output_path_));
  return exit_code_;
}

ExitCode Console::finish_report() {
  clear_progress();
  send(&OutputFile::commit);
  watchdog::watch_pipe(-1, exit_code_);
  output_.reset();
  return exit_code_;
}

std::string short_number(const Integer& value) {
  constexpr std::size_t kLongest = 12;
  std::string digits = value.get_str();
  if (digits.size() > kLongest)
    return formatted("{}.{}e{}", digits[0], digits.substr(1, 2), digits.size() - 1);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string describe_batch(std::uint64_t done, std::uint64_t total, double seconds) {
  return formatted("{}{}, {}", short_number(done), total > 0 ? " of " + short_number(total) : "",
                   describe_pace(done, total, seconds));
}

std::string describe_pace(const Integer& done, const Integer& total, double seconds) {
  constexpr int kScale = 1000;
  const auto milliseconds = static_cast<std::int64_t>(seconds * kScale) + 1;
  std::string text = done * kScale < milliseconds * 10
                         ? formatted("{:.2g}/s", done.get_d() / seconds)
                         : short_number(done * kScale / milliseconds) + "/s";
  if (done <= 0 || total <= done) return text;
  const auto left =
      static_cast<double>(at_most((total - done) * milliseconds / done, std::uint64_t{1} << 50U));
  return formatted("{}, {} left", text, describe_time(left / kScale));
}

}  // namespace life::cli
