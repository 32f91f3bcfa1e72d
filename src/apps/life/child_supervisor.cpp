#include "apps/life/child_supervisor.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <utility>
#include <vector>

#include "apps/life/watchdog.hpp"
#include "base/platform/platform.hpp"
#include "io/child_process.hpp"

namespace life::cli {
namespace {

constinit std::atomic<bool> pause_is_wanted{false};

void ask_for_pause(int /*signal*/) { pause_is_wanted = true; }

}  // namespace

ChildSupervisor::ChildSupervisor() : inherited_(platform::children_of(getpid())) {
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));  // if it is ignored, exit codes are lost
  platform::adopt_orphans();
  if (std::signal(SIGTSTP, ask_for_pause) == SIG_IGN)
    static_cast<void>(std::signal(SIGTSTP, SIG_IGN));
  try {
    thread_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
  } catch (const std::system_error&) {
    static_cast<void>(std::signal(SIGTSTP, SIG_DFL));  // the system allows no more threads
  }
}

ChildSupervisor::~ChildSupervisor() {
  thread_ = {};
  static_cast<void>(std::signal(SIGTSTP, SIG_DFL));
  end_descendants();
}

/// The job ends its own programs when it is asked to stop. If it is stuck, as on a full pipe, they
/// are ended here, and only then may the watchdog end the process.
void ChildSupervisor::watch(const std::stop_token& stop) const {
  constexpr std::chrono::milliseconds kTick{20};
  constexpr int kTicksOfPatience = 7;
  std::mutex mutex;
  std::unique_lock waiting(mutex);
  std::condition_variable_any never;
  const auto goes_on = [&] {
    return !never.wait_for(waiting, stop, kTick, [&] { return stop.stop_requested(); });
  };
  for (int overdue = 0; overdue < kTicksOfPatience; overdue += watchdog::stop_requested() ? 1 : 0) {
    if (!goes_on()) return;
    if (pause_is_wanted.exchange(false)) pause_with_children();
  }
  const auto no_new_children = hold_new_children();
  end_descendants();
  watchdog::end_now();
}

void ChildSupervisor::pause_with_children() const {
  const auto no_new_children = hold_new_children();
  const std::set<pid_t> paused = signal_descendants(SIGSTOP);
  static_cast<void>(std::signal(SIGTSTP, SIG_DFL));
  static_cast<void>(std::raise(SIGTSTP));  // returns once the shell lets us go on
  static_cast<void>(std::signal(SIGTSTP, ask_for_pause));
  for (const pid_t process : paused) kill(process, SIGCONT);
}

std::set<pid_t> ChildSupervisor::signal_descendants(int signal) const {
  std::set<pid_t> reached;
  // One may start another before the signal arrives, so the walk is repeated until it finds none.
  for (bool found = true; std::exchange(found, false);) {
    for (std::vector<pid_t> parents{getpid()}; !parents.empty();) {
      const std::set<pid_t> children = platform::children_of(parents.back());
      parents.pop_back();
      for (const pid_t child : children) {
        if (inherited_.contains(child)) continue;
        if (!reached.contains(child) && kill(child, signal) == 0)
          found = reached.insert(child).second;
        parents.push_back(child);
      }
    }
  }
  return reached;
}

void ChildSupervisor::end_descendants() const {
  for (bool found = true; std::exchange(found, false);) {
    // As each one ends, its own children become ours.
    for (const pid_t process : signal_descendants(SIGKILL))
      found = waitpid(process, nullptr, 0) > 0 || found;
  }
}

}  // namespace life::cli
