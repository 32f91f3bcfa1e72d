#include "io/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "base/formatted.hpp"
#include "base/platform/platform.hpp"
#include "base/stop.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "io/descriptor.hpp"
#include "life/error.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace life {
namespace {

Error cannot_start(const std::string& program, int cause) {
  const std::string_view remedy = cause == ENOENT ? "; no shell is used, so give a path such as "
                                                    "./prog, and each argument as a word of its own"
                                  : cause == EACCES || cause == ENOEXEC
                                      ? "; make it executable, or put its interpreter before it"
                                      : "";
  return Error(formatted("cannot start it: {}{}", std::generic_category().message(cause), remedy),
               {program});
}

struct Pipe {
  Descriptor reading;
  Descriptor writing;

  explicit Pipe(const std::string& program) {
    std::array<int, 2> ends{};
    const auto no_new_children = hold_new_children();
    if (!platform::open_pipe(ends)) throw cannot_start(program, errno);
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }
};

/// Makes a pseudo-terminal of `out`, whose writing end is then the program's. Returns its path.
std::string open_terminal(Pipe& out, const std::string& program) {
  constexpr winsize kSize{64, 200, 0, 0};  // room for any board that a person would watch
  std::array<char, 64> path{};
  out.reading = Descriptor(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  const int master = out.reading.number();
  if (master < 0 || unlockpt(master) != 0 || ptsname_r(master, path.data(), path.size()) != 0)
    throw cannot_start(program, errno);
  out.writing = Descriptor::open(path.data(), O_RDWR | O_NOCTTY);
  termios modes{};
  if (tcgetattr(out.writing.number(), &modes) != 0) throw cannot_start(program, errno);
  modes.c_lflag &= ~tcflag_t{ECHO};  // what is typed ahead would show at no certain place
  tcsetattr(out.writing.number(), TCSANOW, &modes);
  ioctl(master, TIOCSWINSZ, &kSize);
  return path.data();
}

/// Ours, but on a terminal, with what describes that terminal in place of ours.
std::vector<std::string> environment_for(bool has_terminal) {
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    if (!has_terminal || !has_word("TERM LINES COLUMNS", variable.substr(0, variable.find('='))))
      variables.emplace_back(variable);
  }
  if (has_terminal) variables.emplace_back("TERM=xterm");
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::size_t unread_bytes(const Descriptor& reading) {
  int unread = 0;
  ioctl(reading.number(), FIONREAD, &unread);
  return static_cast<std::size_t>(unread);
}

std::shared_mutex& starting() {
  static std::shared_mutex mutex;
  return mutex;
}

/// A running program. Its process group dies with this.
class Child : NonCopyable {
 public:
  Child(ChildSetup& setup, const std::array<int, 3>& streams, const std::string& terminal) {
    const std::string program = setup.command[0];
    std::vector<std::string> environment = environment_for(!terminal.empty());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; const int stream : streams)
      posix_spawn_file_actions_adddup2(&actions, stream, number++);
    // Opening it by name makes it the session's own, which /dev/tty leads to.
    if (!terminal.empty())
      posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, terminal.c_str(), O_RDWR, 0);
    if (!setup.folder.empty()) platform::start_in_folder(setup.folder, actions, setup.command);
    const std::vector<char*> words = pointers_to(setup.command);
    // The signals that we ignore or block must reach the program as they would from a shell.
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    const std::shared_lock may_start(starting());
    const int failure = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(),
                                     pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw cannot_start(program, failure);
  }
  ~Child() {
    kill(-id_, SIGKILL);
    while (waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
    }
  }

  /// It is not reaped yet, so that nothing else can take its group's number before the kill.
  bool has_ended(ChildOutcome& outcome) const {
    siginfo_t status{};
    const int failed = waitid(P_PID, static_cast<id_t>(id_), &status, WEXITED | WNOHANG | WNOWAIT);
    if (failed == 0 && status.si_pid == 0) return false;
    if (failed == 0 && status.si_code != CLD_EXITED) outcome.end = ChildOutcome::End::signalled;
    outcome.code = status.si_status;
    return true;
  }

 private:
  pid_t id_ = 0;
};

/// Takes what is waiting, and closes the pipe at its end.
void take_from(Descriptor& pipe, std::string& text) {
  std::array<char, 1U << 16U> buffer;
  const std::ptrdiff_t size = pipe.read(buffer);
  if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
  if (size <= 0) pipe = Descriptor();
}

}  // namespace

std::unique_lock<std::shared_mutex> hold_new_children() { return std::unique_lock(starting()); }

ChildOutcome run_child(ChildSetup setup, const ChildLimits& limits) {
  using End = ChildOutcome::End;
  constexpr std::size_t kErrorsKept = 4096;
  // We keep the reading end of its input too: no write can fail, and what is left there can be
  // seen.
  const std::string program = setup.command[0];
  Pipe in(program);
  Pipe out(program);
  Pipe errors(program);
  const std::string terminal =
      setup.terminal == ChildSetup::Terminal::nothing ? "" : open_terminal(out, program);
  if (setup.terminal == ChildSetup::Terminal::input_and_output) {
    in.reading = Descriptor::copy_of(out.writing.number());
    in.writing = Descriptor::copy_of(out.reading.number());
  }
  const Child child(setup, {in.reading.number(), out.writing.number(), errors.writing.number()},
                    terminal);
  out.writing = Descriptor();
  errors.writing = Descriptor();
  fcntl(in.writing.number(), F_SETFL, O_NONBLOCK);

  ChildOutcome outcome;
  Stopwatch since_look;
  // Looks come a hundred times a second. A long gap between two means that this process was
  // suspended, and the program with it.
  const auto count_time = [&] {
    constexpr double kLongestGap = 0.1;
    outcome.seconds += std::min(std::exchange(since_look, {}).seconds(), kLongestGap);
  };
  std::string_view input = setup.input;
  std::size_t written = 0;
  for (bool has_ended = false;;) {
    if (input.empty() && setup.repeated_input.empty()) in.writing = Descriptor();
    if (input.empty() && !setup.repeated_input.empty() && unread_bytes(in.reading) == 0)
      input = setup.repeated_input;
    has_ended = has_ended || child.has_ended(outcome);
    std::array<pollfd, 3> ready{{{input.empty() ? -1 : in.writing.number(), POLLOUT, 0},
                                 {out.reading.number(), POLLIN, 0},
                                 {errors.reading.number(), POLLIN, 0}}};
    const bool is_brisk = !out.reading || !terminal.empty() || !setup.repeated_input.empty();
    if (poll(ready.data(), ready.size(), has_ended ? 0 : is_brisk ? 1 : 10) < 0) continue;
    if (ready[0].revents != 0) {
      const auto size = static_cast<std::size_t>(
          std::max<ssize_t>(0, write(ready[0].fd, input.data(), input.size())));
      input.remove_prefix(size);
      written += size;
    }
    if (ready[1].revents != 0) take_from(out.reading, outcome.output);
    if (ready[2].revents != 0) take_from(errors.reading, outcome.errors);
    outcome.errors.erase(0, outcome.errors.size() - std::min(outcome.errors.size(), kErrorsKept));
    if (has_ended && ready[1].revents == 0 && ready[2].revents == 0) break;
    count_time();
    StopScope::poll();
    const End end = outcome.output.size() > limits.output_bytes ? End::flooded
                    : outcome.seconds > limits.seconds          ? End::timed_out
                    : !has_ended && limits.has_enough && limits.has_enough(outcome)
                        ? End::had_enough
                        : End::exited;
    if (end == End::exited) continue;
    outcome.end = end;
    break;
  }
  count_time();
  outcome.read_input = written == 0 || unread_bytes(in.reading) < written;
  return outcome;
}

}  // namespace life
