#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>

#include "apps/life/jobs.hpp"
#include "apps/life/options.hpp"
#include "apps/life/verbs.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "life/grade.hpp"

namespace life::cli {
namespace {

/// Adopts and ends the processes that leave a graded program's session, as daemons do. It changes
/// the whole process, so it belongs to the command and not to the library.
class OrphanReaper {
 public:
  OrphanReaper() : inherited_(children()) {
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));  // if it is ignored, exit codes are lost
    prctl(PR_SET_CHILD_SUBREAPER, 1);
  }
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper() {
    for (bool found = true; std::exchange(found, false);) {
      for (const pid_t child : children()) {
        if (inherited_.contains(child) || kill(child, SIGKILL) != 0) continue;
        waitpid(child, nullptr, 0);
        found = true;  // and its own children are now ours
      }
    }
  }

 private:
  static std::set<pid_t> children() {
    std::set<pid_t> all;
    std::error_code failure;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task", failure)) {
      std::ifstream list(task.path() / "children");
      for (pid_t child = 0; list >> child;) all.insert(child);
    }
    return all;
  }

  std::set<pid_t> inherited_;  // from a shell that ran us with exec
};

std::string with_line_breaks(std::string_view text) {
  std::string broken;
  while (!text.empty()) {
    const bool is_break = take_prefix(text, "\\n");
    broken += is_break ? '\n' : text.front();
    text.remove_prefix(is_break ? 0 : 1);
  }
  return broken;
}

}  // namespace

void grade_verb(const Arguments& arguments, Console& console) {
  constexpr unsigned kMostGenerations = 100'000;
  GradeJob job;
  job.command = arguments.inputs;
  job.read = verify_options(arguments, console).read;
  job.generations = small_option(arguments, "--generations", kMostGenerations);
  job.give = format_option(arguments, "--give").value_or(job.give);
  job.glyphs = arguments.get("--glyphs", checked_glyphs);
  job.header = with_line_breaks(arguments.text("--header").value_or(""));
  job.tiny = arguments.has("--tiny");
  job.seed = arguments.get("--seed", parse_seed).value_or(job.seed);
  job.seconds_each = seconds_option(arguments, "--timeout-each").value_or(job.seconds_each);
  job.resources = resources(arguments);
  job.save = arguments.text("--save");
  job.junit = arguments.text("--junit");
  job.format = output_format(arguments);
  job.list_all = arguments.has("--verbose");
  console.open_output();
  job.colour = console.wants_colour();
  const OrphanReaper reaper;
  if (run_job(job, console).totals.failed > 0) console.raise_exit_code(kDifferent);
}

}  // namespace life::cli
