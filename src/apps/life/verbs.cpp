#include "apps/life/verbs.hpp"

#include <algorithm>

#include "apps/life/child_supervisor.hpp"
#include "apps/life/jobs.hpp"

namespace life::cli {
namespace {

void check_verb(const Options& options, Console& console) {
  CheckJob job{inputs_or_stdin(options), verify_options(options, console.warning_handler()),
               output_format(options),   options.junit,
               options.output,           options.verbose};
  job.junit_times = options.junit_times;
  console.open_output();
  job.colour = console.wants_colour();
  if (run_job(job, console).failed > 0) console.raise_exit_code(kDifferent);
}

void grade_verb(const Options& options, Console& console) {
  GradeJob job = options.grade;
  job.command = options.inputs;
  job.read = verify_options(options, console.warning_handler()).read;
  job.resources = options.resources;
  job.junit = options.junit;
  job.junit_times = options.junit_times;
  job.format = output_format(options);
  job.list_all = options.verbose;
  if (job.format == Format::csv && !options.submissions)
    throw Error("'life grade' prints csv only with --each; use one of text, json", {"--format"});
  console.open_output();
  job.colour = console.wants_colour();
  const ChildSupervisor supervisor;
  const bool is_ok =
      options.submissions
          ? std::ranges::all_of(run_job(ClassJob{*options.submissions, job}, console),
                                &GradeReport::is_ok)
          : run_job(job, console).totals.failed == 0;
  if (!is_ok) console.raise_exit_code(kDifferent);
}

void diff_verb(const Options& options, Console& console) {
  if (options.inputs.size() != 2)
    throw Error(
        "diff takes two inputs; write 'life diff EXPECTED ACTUAL', with - for standard input");
  const DiffJob job{options.inputs[0], options.inputs[1],
                    verify_options(options, console.warning_handler()), output_format(options)};
  console.open_output();
  if (run_job(job, console)) console.raise_exit_code(kDifferent);
}

void patterns_verb(const Options& options, Console& console) {
  if (options.inputs.size() > 1)
    throw Error("patterns shows one at a time; give one name, or none for the list");
  if (options.inputs.empty()) {
    console.write(list_built_ins(output_format(options)));
  } else {
    options.refuse(
        "--format",
        "this prints the pattern's own file; to convert it, use 'life run @NAME -n 0 -f FORMAT'");
    if (const std::string path = options.output.value_or(""); !picture_ending(path).empty())
      throw Error(
          "this prints the pattern's own file; for a picture, use 'life run @NAME -n 0 -o "
          "NAME.png'",
          {path});
    refuse_data_ending(options.output.value_or(""));
    const std::string_view name = options.inputs[0];
    console.write(find_built_in(name.substr(name.starts_with('@') ? 1 : 0)).text);
  }
  console.finish_output(true);
}

}  // namespace

void run_verb(const Options& options, Console& console, Backend&& backend) {
  const auto open_output = [&] {
    if (!options.split) console.open_output();
    if (format_spec(output_format(options)).is_picture() && console.output_is_terminal())
      throw Error("a picture cannot be shown on a terminal; add -o FILE, or redirect the output");
  };
  const auto run_batch = [&](const auto& job) {
    open_output();
    run_job(job, console, std::move(backend));
  };
  const WarningHandler warn = console.warning_handler();
  if (options.verb == "run") return run_batch(run_job_of(options, warn));
  if (options.verb == "info") return run_batch(info_job_of(options, warn));
  if (options.verb == "census") return run_batch(census_job_of(options, warn));
  if (backend.threads_in_all())
    throw Error("life-mpi has only run, info and census; use 'life " + options.verb + "'");
  if (options.verb == "reverse") {
    const ReverseJob job = reverse_job_of(options, warn);
    open_output();
    return console.raise_exit_code(run_job(job, console) ? kDone : kDifferent);
  }
  if (options.verb == "check") return check_verb(options, console);
  if (options.verb == "diff") return diff_verb(options, console);
  if (options.verb == "grade") return grade_verb(options, console);
  if (options.verb == "play") return play_verb(options, console);
  patterns_verb(options, console);
}

}  // namespace life::cli
