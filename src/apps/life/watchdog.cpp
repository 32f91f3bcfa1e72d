#include "apps/life/watchdog.hpp"

#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <climits>
#include <csignal>
#include <string_view>

#include "io/draft.hpp"

namespace life::cli::watchdog {
namespace {

using Clock = std::chrono::steady_clock;

constexpr suseconds_t kTickMicroseconds = 50'000;
constexpr int kGraceTicks = 2;
constexpr std::chrono::microseconds kGrace{kGraceTicks * kTickMicroseconds};

constexpr std::string_view kTimeRanOut = "life: the time ran out with no answer; raise --timeout\n";

struct State {
  // Set before the handlers are.
  Clock::time_point deadline = Clock::time_point::max();
  Settings settings;
  void (*end)(int) = nullptr;

  std::atomic<bool> patient{false};
  std::atomic<int> ticks_since_signal{0};
  std::atomic<int> signal{0};
  std::atomic<bool> timed_out{false};
  std::atomic<bool> tick{false};
  std::atomic<bool> progress_shown{false};
  std::atomic<int> pipe{-1};
  std::atomic<int> pipe_exit_code{0};
  std::array<std::array<char, PATH_MAX>, 8> files{};
  std::atomic<std::size_t> file_count{0};
};

constinit State state;

void say(std::string_view text) noexcept {
  [[maybe_unused]] const ssize_t size = write(STDERR_FILENO, text.data(), text.size());
}

/// A parent may have left the timer's signal blocked.
void hear_ticks() noexcept {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGALRM);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

void clean_up() noexcept {
  for (std::size_t i = 0; i < state.file_count; ++i) unlink(state.files[i].data());
  if (state.progress_shown) say("\r\033[K");
}

[[noreturn]] void end_with(int code) noexcept {
  if (state.end != nullptr) {
    // It is not safe in a signal handler, so the next tick ends the process if it hangs.
    constexpr itimerval kSoon{{}, {2, 0}};
    setitimer(ITIMER_REAL, &kSoon, nullptr);
    static_cast<void>(std::signal(SIGALRM, SIG_DFL));
    hear_ticks();
    state.end(code);
  }
  _exit(code);
}

void die_of(int signal) noexcept {
  clean_up();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void on_signal(int signal) noexcept {
  // A second Ctrl-C means "now", but job schedulers repeat SIGTERM as a matter of course.
  const bool is_first = state.signal.exchange(signal) != signal;
  const bool is_gentle = signal == SIGTERM || signal == SIGHUP || (signal == SIGINT && is_first);
  const bool waits = state.settings.has_children || (state.settings.saves_state && is_gentle);
  if (!waits && !Draft::is_overwriting()) die_of(signal);
}

void on_tick(int /*signal*/) noexcept {
  const int saved_errno = errno;
  state.tick = true;
  const Clock::time_point now = Clock::now();
  if (now >= state.deadline) state.timed_out = true;
  const bool signal_is_old = state.signal != 0 && ++state.ticks_since_signal > kGraceTicks;
  if (!state.patient && !Draft::is_overwriting()) {
    if (signal_is_old) die_of(state.signal);
    if (now - kGrace >= state.deadline) give_up(kTimeRanOut);
  }
  pollfd output{state.pipe, 0, 0};
  if (output.fd >= 0 && poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0) {
    clean_up();
    end_with(state.pipe_exit_code);
  }
  errno = saved_errno;
}

void handle(int signal, void (*handler)(int) noexcept) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void start(const Settings& settings) {
  state.settings = settings;
  if (settings.timeout_seconds) {
    state.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                        std::chrono::duration<double>(*settings.timeout_seconds));
  }
  // A closed pipe and a file-size limit then show as errors from write().
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  for (const int signal : {SIGINT, SIGTERM}) handle(signal, on_signal);
  for (const int signal : {SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU}) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler == SIG_DFL) handle(signal, on_signal);  // nohup must keep working
  }
  handle(SIGALRM, on_tick);
  hear_ticks();
  const itimerval timer{{0, kTickMicroseconds}, {0, kTickMicroseconds}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void set_patient(bool patient) noexcept { state.patient = patient; }

void end_through(void (*end)(int)) noexcept { state.end = end; }

void watch_pipe(int descriptor, int exit_code) noexcept {
  state.pipe_exit_code = exit_code;
  state.pipe = descriptor;
}

void remove_on_exit(const std::string& path) noexcept {
  if (path.empty() || path.size() >= PATH_MAX || state.file_count == state.files.size()) return;
  path.copy(state.files[state.file_count].data(), path.size());
  ++state.file_count;
}

void set_progress_shown(bool shown) noexcept { state.progress_shown = shown; }

bool stop_requested() noexcept { return state.timed_out || state.signal != 0; }

bool timed_out() noexcept { return state.timed_out; }

bool take_tick() noexcept { return state.tick && state.tick.exchange(false); }

void give_up(std::string_view message) noexcept {
  constexpr int kLimitCode = 3;
  clean_up();
  say(message);
  end_with(kLimitCode);
}

void end_now() noexcept {
  obey_signal();
  give_up(kTimeRanOut);
}

void obey_signal() noexcept {
  if (state.signal != 0) die_of(state.signal);
}

}  // namespace life::cli::watchdog
