#include "apps/life/help.hpp"

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace life::cli {
namespace {

std::string indented(std::string_view examples, std::size_t most) {
  std::string text;
  for (const std::string_view line : split(examples, '\n', examples.size())) {
    if (line.empty() || most-- == 0) break;
    text += formatted("  {}\n", line);
  }
  return text;
}

}  // namespace

std::string general_help() {
  std::string text = "Examples:\n";
  for (const VerbSpec& verb : verb_specs())
    text += indented(verb.examples, verb.name == "run" ? 4 : 1);
  text += formatted("\nlife: {}\n\nUsage: life VERB [OPTIONS]\n\n", kSummary);
  for (const VerbSpec& verb : verb_specs())
    text += formatted("  {:<9}{:<21}{}\n", verb.name, verb.operands, verb.summary);
  return text + formatted("\n{}{}\nSee 'life VERB --help' for the options, and 'life --version'.\n",
                          kInputsHelp, kExitHelp);
}

std::string verb_help(const VerbSpec& verb) {
  std::string text =
      formatted("Examples:\n{}\nlife {}: {}\n\nUsage: life {} {}\n", indented(verb.examples, 9),
                verb.name, verb.summary, verb.name, verb.synopsis());
  std::string_view group;
  for (const OptionSpec& option : option_specs()) {
    if (!option.belongs_to(verb.name)) continue;
    if (group != option.group) text += formatted("\n{}:\n", option.group);
    group = option.group;
    const std::string names =
        formatted("{:<2}{} {} {}", option.short_name, option.short_name.empty() ? ' ' : ',',
                  option.name, option.value);
    text += formatted("  {:<29}{}\n", names, option.help);
  }
  return text + formatted("\n{}{}", kInputsHelp, kExitHelp);
}

}  // namespace life::cli
