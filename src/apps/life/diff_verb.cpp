#include "apps/life/batch_runner.hpp"
#include "apps/life/options.hpp"
#include "apps/life/reports.hpp"
#include "apps/life/verbs.hpp"
#include "base/formatted.hpp"

namespace life::cli {

ExitCode diff_verb(const Arguments& arguments, Console& console) {
  if (arguments.inputs.size() != 2)
    throw Error(
        "diff takes two inputs; write 'life diff EXPECTED ACTUAL', with - for standard input");
  const Format format = report_format(arguments);
  const BatchRunner work(resources(arguments), console, false);
  VerifyOptions options{read_options(arguments), work.resources(),
                        arguments.has("--ignore-position")};
  options.read.warn = [&console](const std::string& text) { console.note(text); };
  console.open_output();

  const auto difference = diff(arguments.inputs[0], arguments.inputs[1], options);
  if (difference) console.raise_exit_code(kDifferent);
  if (format == Format::json) {
    console.write(formatted(R"({{"schema":1,"same":{},"difference":{}}})"
                            "\n",
                            !difference, difference ? to_json(*difference) : "null"));
  } else if (difference) {
    console.write(difference->to_string());
  }
  console.detail(formatted("{} in {:.3f} s", difference ? "different" : "same", console.seconds()));
  return console.finish();
}

}  // namespace life::cli
