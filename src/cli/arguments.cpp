// The only file that knows CLI11.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/help.hpp"
#include "core/formatted.hpp"
#include "core/text.hpp"
#include "life/version.hpp"

namespace life::cli {
namespace {

const VerbSpec& find_verb(std::string_view word) {
  std::vector<std::string_view> names;
  for (const VerbSpec& verb : verb_specs()) {
    if (verb.name == word) return verb;
    names.push_back(verb.name);
  }
  const std::string_view guess = nearest(word, names);
  throw Error(formatted("{} is not a verb; {}", quote(word),
                        guess.empty()
                            ? "start with one, as in 'life run FILE -n 100', or see 'life --help'"
                            : formatted("did you mean 'life {}'?", guess)));
}

Error unknown_option(std::string_view word, const VerbSpec& verb) {
  std::vector<std::string_view> names;
  for (const OptionSpec& option : option_specs()) {
    if (option.belongs_to(verb.name)) names.push_back(option.name);
  }
  const std::string_view guess =
      word.size() > 4 ? nearest(word.substr(0, word.find('=')), names) : "";
  return Error(formatted("'life {}' has no option {}; {}", verb.name, quote(word),
                         guess.empty() ? formatted("see 'life {} --help'", verb.name)
                                       : formatted("did you mean {}?", guess)));
}

/// Only this verb's options are set up, which keeps the start of the program short.
std::optional<Arguments> parse_verb(const VerbSpec& verb, std::span<char* const> words) {
  Arguments arguments{std::string(verb.name), {}, {}};
  CLI::App app;
  app.allow_extras();
  app.add_option("inputs", arguments.inputs);
  std::vector<std::pair<const OptionSpec*, CLI::Option*>> options;
  for (const OptionSpec& spec : option_specs()) {
    if (!spec.belongs_to(verb.name)) continue;
    const std::string names =
        formatted("{}{}{}", spec.short_name, spec.short_name.empty() ? "" : ",", spec.name);
    options.emplace_back(&spec, spec.value.empty() ? app.add_flag(names)->disable_flag_override()
                                                   : app.add_option(names)->take_last());
  }
  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(formatted("{}; see 'life {} --help'", error.what(), verb.name));
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") throw unknown_option(word, verb);
  }
  for (const auto& [spec, option] : options) {
    if (option->count() > 0) arguments.options.emplace(spec->name, option->results().back());
  }
  return arguments;
}

}  // namespace

Arguments parse_arguments(std::span<char* const> words, std::string& answer) {
  if (words.size() < 2)
    throw Error("no verb was given; try 'life run @glider -n 4', or see 'life --help'");
  const std::string_view first = words[1];
  if (first == "--version") {
    answer = formatted("life {}\n", version());
  } else if (first == "--help" || first == "-h" || first == "help") {
    answer = words.size() > 2 ? verb_help(find_verb(words[2])) : general_help();
  } else if (auto arguments = parse_verb(find_verb(first), words.subspan(1))) {
    return std::move(*arguments);
  } else {
    answer = verb_help(find_verb(first));
  }
  return {};
}

}  // namespace life::cli
