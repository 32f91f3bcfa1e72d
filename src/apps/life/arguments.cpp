// The only file that knows CLI11.
#include "apps/life/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "apps/life/help.hpp"
#include "apps/life/suggestions.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "life/version.hpp"

namespace life::cli {
namespace {

const VerbSpec& find_verb(std::string_view word) {
  for (const VerbSpec& verb : verb_specs()) {
    if (verb.name == word) return verb;
  }
  throw unknown_verb(word);
}

Error no_value(const OptionSpec& option) {
  return Error(formatted("its {} is missing; if a variable was meant to give it, that is not set",
                         option.value),
               {std::string(option.name)});
}

/// CLI11 would take the word after `--junit=` as its value, and so turn an input into an output.
void refuse_empty_values(const VerbSpec& verb, std::span<char* const> words) {
  for (const std::string_view word : words) {
    if (word == "--") return;
    const OptionSpec* const option =
        word.ends_with('=') ? find_option(verb.name, word.substr(0, word.size() - 1)) : nullptr;
    if (option != nullptr && option->name.size() + 1 == word.size() && !option->value.empty())
      throw no_value(*option);
  }
}

/// Inputs are the words that CLI11 leaves over. As its positionals they would lose their brackets.
std::vector<std::string> inputs_among(const std::vector<std::string>& words, const VerbSpec& verb) {
  std::vector<std::string> inputs;
  bool options_ended = false;
  for (const std::string& word : words) {
    if (options_ended || word.size() < 2 || word[0] != '-' || is_digit(word[1])) {
      inputs.push_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else {
      throw unknown_option(word, verb);
    }
  }
  return inputs;
}

bool may_be_among(std::span<char* const> words, const OptionSpec& option) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    if (word.starts_with("--")) return word.starts_with(option.name);
    return word.starts_with('-') && !option.short_name.empty() &&
           contains(word, option.short_name.back());
  });
}

/// Only the options that were typed are set up. CLI11 holds each against all the others, which for
/// all of a verb's would take longer than a short run.
std::optional<Options> parse_verb(const VerbSpec& verb, std::span<char* const> words) {
  Options options;
  options.verb = verb.name;
  CLI::App app;
  app.allow_extras();
  refuse_empty_values(verb, words);
  std::vector<std::pair<const OptionSpec*, CLI::Option*>> set_up;
  for (const OptionSpec& spec : option_specs()) {
    if (!may_be_among(words, spec) || !spec.belongs_to(verb.name)) continue;
    const std::string names =
        formatted("{}{}{}", spec.short_name, spec.short_name.empty() ? "" : ",", spec.name);
    set_up.emplace_back(&spec, spec.value.empty() ? app.add_flag(names)->disable_flag_override()
                                                  : app.add_option(names)->take_last());
    if (contains(spec.value, ' ')) set_up.back().second->type_size(2)->take_all();
  }
  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(formatted("{}; see 'life {} --help'", error.what(), verb.name));
  }
  options.inputs = inputs_among(app.remaining(), verb);
  for (const auto& [spec, option] : set_up) {
    if (option->count() == 0) continue;
    const std::string& value = option->results().back();
    const bool swallowed_option = spec->value == "FILE" && find_option(verb.name, value) != nullptr;
    if ((value.empty() && !spec->value.empty() && spec->name != "--type") || swallowed_option)
      throw no_value(*spec);
    options.given.push_back(spec->name);
    const OptionSpec& row = *spec;
    const Value typed{verb.name, row, option->results()};
    for_option(row.name, [&] { row.set(options, typed); });
  }
  refuse_bare_count(options);
  return options;
}

}  // namespace

Options parse_arguments(std::span<char* const> words, std::string& answer) {
  if (words.size() < 2)
    throw Error("no verb was given; try 'life run @glider -n 4', or see 'life --help'");
  const std::string_view first = words[1];
  if (first == "--version") {
    answer = formatted("life {}\n", version());
  } else if (first == "--help" || first == "-h" || first == "help") {
    answer = words.size() > 2 ? verb_help(find_verb(words[2])) : general_help();
  } else if (auto options = parse_verb(find_verb(first), words.subspan(1))) {
    return std::move(*options);
  } else {
    answer = verb_help(find_verb(first));
  }
  return {};
}

}  // namespace life::cli
