#include "rules/rule_finder.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "rules/notation.hpp"
#include "rules/rule_file.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

constexpr std::string_view kEnding = ".rule";
constexpr std::array kGollyFolders{"/usr/share/golly/Rules", "/usr/local/share/golly/Rules"};

Rule load_rule(const std::string& path, const std::string& name, bool travels) {
  try {
    LineReader lines(decoded(open_file(path)), path);
    return read_rule_file(lines, name, travels);
  } catch (const Error& error) {
    // Callers give a rule's errors the place of its name, so the file's own place goes in the text.
    throw Error(formatted("in the rule table {}", error.within({path}).what()), {}, error.kind());
  }
}

std::optional<Rule> load_from(const std::string& folder, const std::string& name, bool travels) {
  const std::filesystem::path path = std::filesystem::path(folder) / (name + std::string(kEnding));
  std::error_code failure;
  return std::filesystem::is_regular_file(path, failure)
             ? std::optional(load_rule(path, name, travels))
             : std::nullopt;
}

std::optional<Rule> parse_life_like(std::string_view text) {
  try {
    return Rule::parse(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void refuse_hexagonal_map(std::string_view base) {
  constexpr std::size_t kHexagonalMap = 25;
  if (base.starts_with("MAP") && base.substr(0, base.find('=')).size() == kHexagonalMap) {
    throw Error(
        "with History or Super, Golly reads a MAP of 22 characters in another bit order; write "
        "the rule with 86 characters");
  }
}

Error unknown_name(const std::string& name) {
  const std::string lower = to_lower(name);
  if (has_word("jvn29 nobili32 hutton32", lower))
    return Error(
        formatted("{} is one of the von Neumann machines that are built into Golly, and does not "
                  "run here; use Golly",
                  quote(name)));
  for (const std::string_view variant : {"Investigator", "Super"}) {
    if (lower.ends_with(to_lower(variant)))
      return Error(formatted("the states of {} rules, such as {}, do not run here; use Golly",
                             variant, quote(name)));
  }
  std::vector<std::string_view> names = rule_names();
  const std::string_view guess = nearest(name, names);
  return Error(
      formatted("{} is an unknown name{}, and no {}{} was found; put that rule table beside the "
                "input, or give its folder with --rules",
                quote(name), guess.empty() ? "" : formatted(" (did you mean {}?)", guess),
                printable(name), kEnding));
}

}  // namespace

unsigned StatedRule::state_of(unsigned state) const {
  constexpr unsigned kWall = 6;
  if (state >= states) {
    throw Error(formatted("state {} does not exist in a rule of {} states; check the file's rule",
                          state, states));
  }
  if (drops_marks && state == kWall) {
    throw Error(
        formatted("state 6 (F) kills its live neighbours, so this is not a two-state pattern; "
                  "remove those cells{}",
                  states == MarkedName::kHistoryStates ? ", or add --keep-states" : ""));
  }
  return drops_marks ? state % 2 : state;
}

RuleFinder::RuleFinder(std::optional<RuleOptions> options, const std::string& input)
    : options_(std::move(options)) {
  if (options_) beside_ = std::filesystem::path(input).parent_path();
}

bool RuleFinder::keeps_states(const std::optional<Integer>& stated) const {
  return options_ && (options_->keep_states || stated == MarkedName::kHistoryStates);
}

bool RuleFinder::has_marks(std::string_view text) const {
  const MarkedName name = MarkedName::of(text);
  return name.states > 2 && !may_name_table(name.base);
}

bool RuleFinder::may_name_table(std::string_view text) const {
  return options_ && !text.empty() && text.find_first_of("/,") == std::string_view::npos &&
         !parse_life_like(text);
}

Rule RuleFinder::find(std::string_view text) {
  constexpr std::size_t kMostKept = 16;
  if (!options_ || text == "B3/S23") return Rule::parse(text);
  text = trim(text);
  if (const auto found = found_.find(text); found != found_.end()) return found->second;
  Rule rule = look_up(std::string(text));
  if (found_.size() < kMostKept) found_.emplace(text, rule);
  return rule;
}

StatedRule RuleFinder::read(std::string_view text, bool keeps_states,
                            const std::optional<Rule>& other) {
  StatedRule stated;
  const MarkedName name = has_marks(text) ? MarkedName::of(text) : MarkedName{text};
  try {
    if (name.states > 2) refuse_hexagonal_map(name.base);
    stated.drops_marks = name.states > 2 && !keeps_states;
    stated.rule = stated.drops_marks ? Rule::parse(name.base) : find(text);
    // A table says for itself what its name means.
    if (name.states > 2 || stated.rule.family() != Rule::Family::table)
      stated.doubt = doubt_about_rule(text);
  } catch (const Error&) {
    if (!other) throw;
  }
  stated.states = stated.drops_marks ? name.states
                                     : std::max(stated.rule.states(), other ? other->states() : 2);
  return stated;
}

std::optional<Rule> RuleFinder::find_table(const std::string& name) const {
  if (auto rule = load_from(beside_, name, true)) return rule;
  std::vector<std::string> folders = options_.value().folders;
  const char* const listed = std::getenv("LIFE_RULES");
  for (const std::string_view folder : split(listed == nullptr ? "" : listed, ':', SIZE_MAX)) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  for (const std::string& folder : folders) {
    if (auto rule = load_from(folder, name, false)) return rule;
  }
  if (const NamedRule* named = find_named_wide_rule(name))
    return named->notation.empty() ? wireworld_rule() : look_up(std::string(named->notation));
  for (const char* folder : kGollyFolders) {
    if (auto rule = load_from(folder, name, false)) return rule;
  }
  return std::nullopt;
}

Rule RuleFinder::look_up(const std::string& text) const {
  constexpr std::string_view kHistory = "history";
  if (text.empty()) return Rule::parse(text);
  if (auto rule = parse_life_like(text)) return *rule;
  const std::string lower = to_lower(text);
  const std::string base =
      lower.ends_with(kHistory) ? text.substr(0, text.size() - kHistory.size()) : "";
  if (const auto rule = base.empty() ? std::nullopt : parse_life_like(base))
    return history_rule(WrittenRule::of(*rule, base));
  if (auto rule = may_name_table(text) ? find_table(text) : std::nullopt) return *rule;
  refuse_foreign_family(text);
  if (find_named_wide_rule(base) != nullptr || resembles_generations(base))
    throw Error(
        formatted("{} asks for the history of a rule that has more states or a wider range, and "
                  "only a rule like Life keeps one; leave out 'History'",
                  quote(text)));
  if (auto rule = parse_larger_than_life(text)) return *rule;
  if (auto rule = parse_generations(text)) return *rule;
  if (is_word_not_notation(text) || lower.ends_with("super") || lower.ends_with("investigator"))
    throw unknown_name(text);
  if (resembles_generations(text)) throw misspelt_generations(text);
  return Rule::parse(text);  // for its error
}

Rule Rule::parse_any(std::string_view text, const RuleOptions& options) {
  if (to_lower(text).ends_with(kEnding)) return load_rule(std::string(text), "", true);
  return RuleFinder(options).find(text);
}

}  // namespace life
