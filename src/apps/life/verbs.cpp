#include "apps/life/verbs.hpp"

#include "apps/life/jobs.hpp"
#include "apps/life/options.hpp"

namespace life::cli {

void run_verb(const Arguments& arguments, Console& console) {
  run_job(prepare_run(arguments, console), console);
}

void census_verb(const Arguments& arguments, Console& console) {
  run_job(prepare_census(arguments, console), console);
}

void info_verb(const Arguments& arguments, Console& console) {
  const InfoJob job{inputs(arguments, console), generations(arguments, kDefaultLimit),
                    output_format(arguments),   arguments.text("--plot"),
                    resources(arguments),       arguments.has("--stats")};
  console.open_output();
  run_job(job, console);
}

void check_verb(const Arguments& arguments, Console& console) {
  CheckJob job{inputs_or_stdin(arguments), verify_options(arguments, console),
               output_format(arguments),   arguments.text("--junit"),
               arguments.text("--output"), arguments.has("--verbose")};
  job.junit_times = junit_times(arguments);
  console.open_output();
  job.colour = console.wants_colour();
  if (run_job(job, console).failed > 0) console.raise_exit_code(kDifferent);
}

void diff_verb(const Arguments& arguments, Console& console) {
  if (arguments.inputs.size() != 2)
    throw Error(
        "diff takes two inputs; write 'life diff EXPECTED ACTUAL', with - for standard input");
  const DiffJob job{arguments.inputs[0], arguments.inputs[1], verify_options(arguments, console),
                    output_format(arguments)};
  console.open_output();
  if (run_job(job, console)) console.raise_exit_code(kDifferent);
}

void patterns_verb(const Arguments& arguments, Console& console) {
  if (arguments.inputs.size() > 1)
    throw Error("patterns shows one at a time; give one name, or none for the list");
  if (arguments.inputs.empty()) {
    console.write(list_built_ins(output_format(arguments)));
  } else {
    if (arguments.has("--format"))
      throw Error(
          "this prints the pattern's own file; to convert it, use 'life run @NAME -n 0 -f FORMAT'",
          {"--format"});
    if (const std::string path = arguments.text("--output").value_or("");
        !picture_ending(path).empty())
      throw Error(
          "this prints the pattern's own file; for a picture, use 'life run @NAME -n 0 -o "
          "NAME.png'",
          {path});
    refuse_data_ending(arguments.text("--output").value_or(""));
    const std::string_view name = arguments.inputs[0];
    console.write(find_built_in(name.substr(name.starts_with('@') ? 1 : 0)).text);
  }
  console.finish_output(true);
}

}  // namespace life::cli
