#include <algorithm>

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
  job.watch = arguments.has("--watch");
  job.endless = arguments.has("--endless");
  job.typed = arguments.get("--type", with_line_breaks);
  job.file_as = arguments.text("--file-as");
  job.output_as = arguments.text("--output-as");
  job.separator = arguments.get(
      "--sep", [](std::string_view text) { return std::string(text == "\\t" ? "\t" : text); });
  job.tiny = arguments.has("--tiny");
  job.seed = arguments.get("--seed", parse_seed).value_or(job.seed);
  job.seconds_each = seconds_option(arguments, "--timeout-each").value_or(job.seconds_each);
  job.resources = resources(arguments);
  job.save = arguments.text("--save");
  job.junit = arguments.text("--junit");
  job.junit_times = junit_times(arguments);
  job.format = output_format(arguments);
  job.list_all = arguments.has("--verbose");
  const auto folder = arguments.text("--each");
  if (job.format == Format::csv && !folder)
    throw Error("'life grade' prints csv only with --each; use one of text, json", {"--format"});
  console.open_output();
  job.colour = console.wants_colour();
  const ChildSupervisor supervisor;
  const bool is_ok =
      folder ? std::ranges::all_of(run_job(ClassJob{*folder, job}, console), &GradeReport::is_ok)
             : run_job(job, console).totals.failed == 0;
  if (!is_ok) console.raise_exit_code(kDifferent);
}

}  // namespace life::cli
