#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Makes Ctrl-C, `--timeout` and a closed pipe take effect promptly, whatever the program is doing.
///
/// A timer signal looks twenty times a second. Work that polls `stop_requested` ends cleanly; work
/// that cannot (waiting for a pipe, say) is ended from the handler, which first removes unfinished
/// files. Signals are process-wide, so this is too.
namespace life::cli::watchdog {

struct Settings {
  std::optional<double> timeout_seconds;
  /// There may be state to save, so even a signal only asks for a stop at first.
  bool saves_state = false;
  /// There are children to end, so no signal that can be caught ends a patient process.
  bool has_children = false;
};

void start(const Settings& settings);
/// While patient, work that was asked to stop may take as long as it needs, to save its state.
void set_patient(bool patient) noexcept;
/// Has `end` called in place of `_exit`, for a program with other processes to take along.
void end_through(void (*end)(int code)) noexcept;
/// Ends the program with `exit_code` once nobody reads `descriptor`.
void watch_pipe(int descriptor, int exit_code) noexcept;
/// Removes this file if the program is ended from the handler.
void remove_on_exit(const std::string& path) noexcept;
/// Whether a progress line is on the terminal, for the handler to clear.
void set_progress_shown(bool shown) noexcept;

[[nodiscard]] bool stop_requested() noexcept;
[[nodiscard]] bool timed_out() noexcept;
/// True once for each tick of the timer.
[[nodiscard]] bool take_tick() noexcept;
/// Cleans up, prints `message` and exits with the code for a limit. Safe in a signal handler.
[[noreturn]] void give_up(std::string_view message) noexcept;
/// Ends the program for the signal or the timeout that asked for a stop.
[[noreturn]] void end_now() noexcept;

/// If a signal asked for the stop, ends the program as that signal would have.
void obey_signal() noexcept;

}  // namespace life::cli::watchdog
