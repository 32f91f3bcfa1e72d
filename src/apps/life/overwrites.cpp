#include "apps/life/overwrites.hpp"

#include <algorithm>
#include "base/formatted.hpp"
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

std::vector<Output> outputs_of(const Arguments& arguments) {
  std::vector<Output> outputs;
  for (const char* option : {"--output", "--junit", "--plot", "--checkpoint"}) {
    if (const auto path = arguments.text(option)) outputs.push_back({option, *path});
  }
  if (const auto path = arguments.text("--checkpoint"))
    outputs.push_back({"--checkpoint", *path + ".spool"});
  // What goes through a descriptor is added to its file, and replaces nothing.
  std::erase_if(outputs,
                [](const Output& output) { return names_descriptor(follow_links(output.path)); });
  return outputs;
}

/// Whether `-o` gets all that the input held, only later or added up.
bool writes_sequel(const Arguments& arguments) {
  if (arguments.verb != "run")
    return arguments.has("--merge") && output_format(arguments) == Format::json;
  const WriteOptions options = write_options(arguments);
  return !options.view && !arguments.has("--crop") && options.cells != CellStyle::none &&
         format_spec(options.format).holds(FormatSpec::kCells);
}

}  // namespace

void refuse_overwrites(const Arguments& arguments) {
  const std::vector<Output> outputs = outputs_of(arguments);
  std::vector<std::string> inputs = arguments.inputs;
  if (inputs.empty() && !arguments.has("--soup") && !arguments.has("--symmetry"))
    inputs.emplace_back("-");
  if (arguments.verb == "patterns") inputs.clear();
  if (const auto start = arguments.text("--start")) inputs.push_back(*start);
  // These are never replaced, not even by their own sequels. `check` sees to its own folders.
  std::vector<std::string> kept = arguments.all("--with");
  if (const std::string file(rule_file_in(arguments.text("--rule").value_or(""))); !file.empty())
    kept.push_back(file);
  if (arguments.verb != "check" && arguments.verb != "grade" && !outputs.empty()) {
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
          !(output.option == "--output" && writes_sequel(arguments)))
        throw Error("this file is also an input; name another", {output.path});
    }
  }
}

}  // namespace life::cli
