

#include "apps/life/child_supervisor.hpp"
#include "apps/life/jobs.hpp"
#include "apps/life/options.hpp"
#include "apps/life/verbs.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "life/grade.hpp"

namespace life::cli {
namespace {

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
  job.junit_times = junit_times(arguments);
  job.format = output_format(arguments);
  job.list_all = arguments.has("--verbose");
  console.open_output();
  job.colour = console.wants_colour();
  const ChildSupervisor supervisor;
  if (run_job(job, console).totals.failed > 0) console.raise_exit_code(kDifferent);
}

}  // namespace life::cli
