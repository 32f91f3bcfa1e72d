#include "io/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "base/formatted.hpp"
#include "base/stopwatch.hpp"
#include "io/descriptor.hpp"
#include "life/error.hpp"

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
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw cannot_start(program, errno);
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }
};

std::shared_mutex& starting() {
  static std::shared_mutex mutex;
  return mutex;
}

/// Counts the time between looks that come a hundred times a second. A long gap between two means
/// that this process was suspended, and the program with it.
class RunningTime {
 public:
  double seconds() {
    constexpr double kLongestGap = 0.1;
    return total_ += std::min(std::exchange(since_look_, {}).seconds(), kLongestGap);
  }

 private:
  Stopwatch since_look_;
  double total_ = 0;
};

/// A running program. Its process group dies with this.
class Child {
 public:
  Child(std::vector<std::string>& command, const std::array<int, 3>& streams) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; const int stream : streams)
      posix_spawn_file_actions_adddup2(&actions, stream, number++);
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
    const int failure = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw cannot_start(command[0], failure);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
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

ChildOutcome run_child(std::vector<std::string> command, std::string_view input,
                       const ChildLimits& limits) {
  using End = ChildOutcome::End;
  constexpr std::size_t kErrorsKept = 4096;
  // We keep the reading end of its input too: no write can fail, and what is left there can be
  // seen.
  Pipe in(command[0]);
  Pipe out(command[0]);
  Pipe errors(command[0]);
  const Child child(command, {in.reading.number(), out.writing.number(), errors.writing.number()});
  out.writing = Descriptor();
  errors.writing = Descriptor();
  fcntl(in.writing.number(), F_SETFL, O_NONBLOCK);

  ChildOutcome outcome;
  RunningTime watch;
  std::size_t written = 0;
  for (bool has_ended = false;;) {
    if (written == input.size()) in.writing = Descriptor();
    has_ended = has_ended || child.has_ended(outcome);
    std::array<pollfd, 3> ready{{{in.writing.number(), POLLOUT, 0},
                                 {out.reading.number(), POLLIN, 0},
                                 {errors.reading.number(), POLLIN, 0}}};
    if (poll(ready.data(), ready.size(), has_ended ? 0 : out.reading ? 10 : 1) < 0) continue;
    if (ready[0].revents != 0)
      written += static_cast<std::size_t>(
          std::max<ssize_t>(0, write(ready[0].fd, &input[written], input.size() - written)));
    if (ready[1].revents != 0) take_from(out.reading, outcome.output);
    if (ready[2].revents != 0) take_from(errors.reading, outcome.errors);
    outcome.errors.erase(0, outcome.errors.size() - std::min(outcome.errors.size(), kErrorsKept));
    if (has_ended && ready[1].revents == 0 && ready[2].revents == 0) break;
    const End end = outcome.output.size() > limits.output_bytes ? End::flooded
                    : watch.seconds() > limits.seconds          ? End::timed_out
                    : limits.keep_going()                       ? End::exited
                                                                : End::abandoned;
    if (end == End::exited) continue;
    outcome.end = end;
    break;
  }
  outcome.seconds = watch.seconds();
  int unread = 0;
  ioctl(in.reading.number(), FIONREAD, &unread);
  outcome.read_input = input.empty() || static_cast<std::size_t>(unread) < written;
  return outcome;
}

}  // namespace life
