#include "apps/life/suggestions.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace life::cli {
namespace {

/// What other tools call things.
struct Synonyms {
  std::string_view words;
  std::string_view meant;
};

constexpr std::array kVerbSynonyms{
    Synonyms{"convert export save", "run FILE -n 0 -o NEW.rle"},
    Synonyms{"render draw animate", "run FILE -n 100 -o NEW.gif"},
    Synonyms{"step simulate sim evolve advance next", "run FILE -n 100"},
    Synonyms{"show print cat", "run FILE -n 0"},
    Synonyms{"test verify validate", "check"},
    Synonyms{"compare cmp", "diff"},
    Synonyms{"identify analyse analyze stats", "info"},
    Synonyms{"list ls", "patterns"},
    Synonyms{"view watch edit", "play"},
    Synonyms{"version", "--version"},
};

constexpr std::array kOptionSynonyms{
    Synonyms{"steps step gens gen g iterations iters ticks turns rounds limit max n", "-n"},
    Synonyms{"width height rows cols columns board grid dimensions", "--size"},
    Synonyms{"edges boundary border", "-t"},
    Synonyms{"out outfile", "-o"},
    Synonyms{"to type", "-f"},
    Synonyms{"jobs cores", "-j"},
    Synonyms{"random", "--soup"},
    Synonyms{"algorithm algo", "--engine"},
};

std::string_view synonym(std::span<const Synonyms> table, std::string_view word) {
  const auto found =
      std::ranges::find_if(table, [&](const Synonyms& row) { return has_word(row.words, word); });
  return found == table.end() ? "" : found->meant;
}

std::string guess_option(std::string_view name, const VerbSpec& verb) {
  const std::string_view meant = synonym(kOptionSynonyms, name);
  if (find_option(verb.name, meant) != nullptr) return std::string(meant);
  // `--json` is a value of `-f`. Options with short names come first, as the commoner ones.
  for (const bool with_short_name : {true, false}) {
    for (const OptionSpec& option : option_specs()) {
      if (option.belongs_to(verb.name) && option.short_name.empty() != with_short_name &&
          has_word(option.choices, name))
        return formatted("{} {}", with_short_name ? option.short_name : option.name, name);
    }
  }
  std::vector<std::string_view> names;
  for (const OptionSpec& option : option_specs()) {
    if (option.belongs_to(verb.name)) names.push_back(option.name.substr(2));
  }
  const std::string_view guess = name.size() > 2 ? nearest(name, names) : "";
  return guess.empty() ? "" : formatted("--{}", guess);
}

}  // namespace

Error unknown_verb(std::string_view word) {
  std::vector<std::string_view> names;
  for (const VerbSpec& verb : verb_specs()) names.push_back(verb.name);
  std::string_view guess = synonym(kVerbSynonyms, word);
  if (guess.empty()) guess = nearest(word, names);
  return Error(formatted("{} is not a verb; {}", quote(word),
                         guess.empty()
                             ? "start with one, as in 'life run FILE -n 100', or see 'life --help'"
                             : formatted("did you mean 'life {}'?", guess)));
}

Error unknown_option(std::string_view word, const VerbSpec& verb) {
  const std::string_view option = word.substr(0, word.find('='));
  const auto error = [&](const std::string& remedy) {
    return Error(formatted(
        "'life {}' has no option {}; {}{}", verb.name, quote(word),
        verb.takes_command() ? "if it is the program's, put -- before the program; or else " : "",
        remedy));
  };
  for (const VerbSpec& other : verb_specs()) {
    if (find_option(other.name, option) != nullptr)
      return error(
          formatted("see 'life {} --help', or use 'life {}', which has it", verb.name, other.name));
  }
  const std::string guess =
      guess_option(option.substr(std::min(option.find_first_not_of('-'), option.size())), verb);
  return error(guess.empty() ? formatted("see 'life {} --help'", verb.name)
                             : formatted("did you mean {}?", guess));
}

void refuse_bare_count(const Options& options) {
  if (find_option(options.verb, "-n") == nullptr || options.generations) return;
  if (options.verb == "grade") return;  // its words are another program's
  for (const std::string& input : options.inputs) {
    std::error_code failure;
    if (!input.empty() && is_digit(input[0]) && has_only(input, "0123456789,_e^") &&
        !std::filesystem::exists(input, failure))
      throw Error(formatted("no such file; for that many generations, write -n {}", input),
                  {input});
  }
}

}  // namespace life::cli
