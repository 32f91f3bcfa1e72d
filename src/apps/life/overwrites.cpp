#include "apps/life/overwrites.hpp"

#include <algorithm>
#include "apps/life/jobs.hpp"
#include "base/formatted.hpp"
#include "formats/table.hpp"
#include "io/byte_source.hpp"
#include "io/descriptor.hpp"
#include "rules/rule_finder.hpp"
#include "verify/check.hpp"

namespace life::cli {
namespace {

struct Output {
  std::string_view option;
  std::string path;
};

std::vector<Output> outputs_of(const Options& options) {
  std::vector<Output> outputs;
  const auto add = [&](std::string_view option, const std::optional<std::string>& path) {
    if (path) outputs.push_back({option, *path});
  };
  add("--output", options.output);
  add("--junit", options.junit);
  add("--plot", options.info.plot);
  add("--checkpoint", options.checkpoint);
  if (options.checkpoint) add("--checkpoint", *options.checkpoint + ".spool");
  // What goes through a descriptor is added to its file, and replaces nothing.
  std::erase_if(outputs,
                [](const Output& output) { return names_descriptor(follow_links(output.path)); });
  return outputs;
}

/// Whether `-o` gets all that the input held, only later or added up.
bool writes_sequel(const Options& options) {
  if (options.verb != "run") return options.census.merge && output_format(options) == Format::json;
  return !options.run.write.view && !options.starts.read.board.edits.crop &&
         options.run.write.cells != CellStyle::none &&
         format_spec(output_format(options)).holds(FormatSpec::kCells);
}

}  // namespace

void refuse_overwrites(const Options& options) {
  const std::vector<Output> outputs = outputs_of(options);
  std::vector<std::string> inputs = options.inputs;
  if (inputs.empty() && !options.soup && !options.symmetry) inputs.emplace_back("-");
  if (options.verb == "patterns") inputs.clear();
  if (options.start) inputs.push_back(*options.start);
  // These are never replaced, not even by their own sequels. `check` sees to its own folders.
  std::vector<std::string> kept;
  kept.reserve(options.starts.additions.size());
  for (const Addition& addition : options.starts.additions) kept.push_back(addition.input);
  if (const std::string file(rule_file_in(options.rule.value_or(""))); !file.empty())
    kept.push_back(file);
  if (options.verb != "check" && options.verb != "grade" && !outputs.empty()) {
    for (const CheckTarget& file : find_targets(inputs)) {
      if (!file.named) kept.push_back(file.input);
    }
  }
  for (const Output& output : outputs) {
    for (const Output& other : std::span(outputs.data(), &output)) {
      if (is_same_file(output.path, other.path))
        throw Error(formatted("{} and {} would both write this file; give each its own",
                              other.option, output.option),
                    {output.path});
    }
    if (std::ranges::any_of(
            kept, [&](const std::string& input) { return is_same_file(output.path, input); }))
      throw Error("this file is also an input; name another", {output.path});
    for (const std::string& input : inputs) {
      if (is_same_file(output.path, input_path(input)) &&
          !(output.option == "--output" && writes_sequel(options)))
        throw Error("this file is also an input; name another", {output.path});
    }
  }
}

}  // namespace life::cli
