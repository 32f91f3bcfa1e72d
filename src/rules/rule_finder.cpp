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
/// In the order that Golly tries them.
constexpr auto kEndings = std::to_array<std::pair<std::string_view, RuleLayout>>(
    {{kEnding, RuleLayout::sections}, {".table", RuleLayout::table}, {".tree", RuleLayout::tree}});
constexpr std::array kGollyFolders{"/usr/share/golly/Rules", "/usr/local/share/golly/Rules"};

std::optional<RuleLayout> layout_of(std::string_view path) {
  for (const auto& [ending, layout] : kEndings) {
    if (to_lower(path).ends_with(ending)) return layout;
  }
  return std::nullopt;
}

/// Callers give a rule's errors the place of its name, so the file's own place goes in the text.
Error in_rule_file(const Error& error) {
  return Error(formatted("in the rule table {}", error.what()), {}, error.kind());
}

RuleFile load_rule(const std::string& path, RuleLayout layout, const std::string& name,
                   bool travels) {
  try {
    LineReader lines(decoded(open_file(path)), path);
    return read_rule_file(lines, layout, name, travels);
  } catch (const Error& error) {
    throw in_rule_file(error.within({path}));
  }
}

/// For a file with no `@RULE` line. The name must be one word wherever it is written.
std::string name_from_path(const std::string& path) {
  std::string name = std::filesystem::path(path).stem();
  std::ranges::replace_if(
      name, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-'; }, '_');
  return name;
}

std::vector<std::string> listed_folders(const RuleOptions& options) {
  std::vector<std::string> folders = options.folders;
  const char* const listed = std::getenv("LIFE_RULES");
  for (const std::string_view folder : split(listed == nullptr ? "" : listed, ':', SIZE_MAX)) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  return folders;
}

std::optional<Rule> parse_life_like(std::string_view text) {
  try {
    return Rule::parse(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Empty unless the text ends in History.
std::string_view history_base(std::string_view text) {
  const MarkedName name = MarkedName::of(text);
  return name.states == MarkedName::kHistoryStates ? name.base : "";
}

/// A rule like Life or its history, or any rule that has a name of ours.
std::optional<Rule> built_in_rule(std::string_view text) {
  if (auto rule = parse_life_like(text)) return rule;
  const std::string_view base = history_base(text);
  if (const auto rule = base.empty() ? std::nullopt : parse_life_like(base))
    return history_rule(WrittenRule::of(*rule, base));
  const NamedRule* const named = find_named_wide_rule(text);
  if (named == nullptr) return std::nullopt;
  if (named->notation.empty()) return wireworld_rule();
  if (auto rule = parse_larger_than_life(named->notation)) return rule;
  return parse_generations(named->notation);
}

/// `Maze` for `Maze.rule`, which is how a table is told from a built-in rule. Otherwise empty.
std::string shadowed_name(std::string_view text) {
  if (!text.ends_with(kEnding)) return {};
  text.remove_suffix(kEnding.size());
  return std::string(built_in_rule(text) ? text : "");
}

/// Whether a frame that names this table could open as another, built-in rule with no error.
bool could_pass_for_built_in(const Rule& table) {
  const auto built_in = built_in_rule(table.name());
  if (!built_in || runs_like(table, *built_in)) return false;
  // A frame with more than two states says how many, which is checked against a name's own rule.
  return !is_built_in_name(table.name()) || table.states() == built_in->states() ||
         std::min(table.states(), built_in->states()) == 2;
}

Rule named_apart(const Rule& table) {
  return WideRule::renamed(table, table.name() + std::string(kEnding));
}

/// A table that only spells out a rule like Life, or its history, would run more slowly, and fewer
/// verbs would take it.
Rule plainest(const Rule& table, const std::optional<Rule>& built_in) {
  const bool is_plain = built_in && find_named_wide_rule(table.name()) == nullptr;
  return is_plain && runs_like(table, *built_in) ? *built_in : table;
}

bool could_be_file_name(std::string_view text) { return !text.empty() && !has_any(text, "/,"); }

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
  if (!shadowed_name(name).empty())
    return Error(
        formatted("{} is a rule table, not the built-in rule of that name, and it was not found; "
                  "put it beside the input, or give it with <<rule>>",
                  quote(name)));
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
                "input, or give its folder with <<rules>>",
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
                  states == MarkedName::kHistoryStates ? ", or add <<keep_states>>" : ""));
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
  return name.states > 2 &&
         (!options_ || !could_be_file_name(name.base) || parse_life_like(name.base));
}

bool RuleFinder::may_name_table(std::string_view text) const {
  return options_ && could_be_file_name(text) &&
         (find_named_rule(text) != nullptr || !parse_life_like(text));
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

Rule RuleFinder::load(const std::string& path) const {
  const RuleLayout layout = layout_of(path).value_or(RuleLayout::sections);
  const RuleFile file =
      load_rule(path, layout, layout == RuleLayout::sections ? "" : name_from_path(path), true);
  if (!file.rule) {
    const auto rule = could_be_file_name(file.name) ? find_table(file.name) : std::nullopt;
    if (!rule) throw in_rule_file(file.lack_of_rule());
    return file.coloured(*rule);
  }
  const bool is_lost = could_pass_for_built_in(*file.rule) && look_up(file.name) != *file.rule;
  return is_lost ? named_apart(*file.rule) : *file.rule;
}

void RuleFinder::add(const Rule& table) {
  found_.insert_or_assign(table.name(), table);
  found_.insert_or_assign(named_apart(table).name(), table);
}

void RuleFinder::read_own_table(LineReader& lines, const std::string& name) {
  const auto table = read_rule_file(lines, RuleLayout::embedded, name, true).rule;
  if (!table) return;
  found_.insert_or_assign(name, could_pass_for_built_in(*table)
                                    ? named_apart(*table)
                                    : plainest(*table, built_in_rule(name)));
}

std::optional<Rule> RuleFinder::find_table(const std::string& text) const {
  const std::string shadowed = shadowed_name(text);
  const std::string& name = shadowed.empty() ? text : shadowed;
  std::optional<Rule> rule = built_in_rule(text);
  std::vector<std::string> folders = listed_folders(options_.value());
  folders.insert(folders.begin(), beside_);
  if (!rule && shadowed.empty())
    folders.insert(folders.end(), kGollyFolders.begin(), kGollyFolders.end());
  std::optional<RuleFile> looks;
  for (const auto& [ending, layout] : kEndings) {
    for (const std::string& folder : folders) {
      const auto path = std::filesystem::path(folder) / (name + std::string(ending));
      std::error_code failure;
      if (!std::filesystem::is_regular_file(path, failure)) continue;
      RuleFile file = load_rule(path, layout, text, &folder == folders.data());
      if (file.rule) return plainest(looks ? looks->coloured(*file.rule) : *file.rule, rule);
      if (!looks) looks = std::move(file);
    }
  }
  if (!looks) return rule;
  if (!rule) throw in_rule_file(looks->lack_of_rule());
  return looks->coloured(*rule);
}

Rule RuleFinder::look_up(const std::string& text) const {
  if (text.empty()) return Rule::parse(text);
  const std::string lower = to_lower(text);
  const std::string_view base = history_base(text);
  const bool may_be_file = may_name_table(text) && (base.empty() || !has_marks(text));
  if (auto rule = may_be_file ? find_table(text) : built_in_rule(text)) return *rule;
  refuse_foreign_family(text);
  if (find_named_wide_rule(base) != nullptr || resembles_generations(base))
    throw Error(
        formatted("{} asks for the history of a rule that has more states or a wider range, and "
                  "only a rule like Life keeps one; leave out 'History'",
                  quote(text)));
  if (auto rule = parse_larger_than_life(text)) return *rule;
  if (auto rule = parse_generations(text)) return *rule;
  if (is_word_not_notation(text) || lower.ends_with("super") || lower.ends_with("investigator") ||
      lower.ends_with(kEnding))
    throw unknown_name(text);
  if (resembles_generations(text)) throw misspelt_generations(text);
  return Rule::parse(text);  // for its error
}

Rule Rule::parse_any(std::string_view text, const RuleOptions& options) {
  RuleFinder rules(options);
  return layout_of(text) ? rules.load(std::string(text)) : rules.find(text);
}

std::string_view rule_file_in(std::string_view text) {
  if (!layout_of(text)) text = trim_right(text.substr(0, text.rfind(':')));
  return layout_of(text) ? text : "";
}

std::string embedded_name(const Rule& rule) {
  const bool travels = !rule.is_life_like() && !WideRule::of(rule).source.empty();
  const std::string name = travels ? shadowed_name(rule.name()) : "";
  return is_built_in_name(name) ? name : rule.name();
}

std::string embedded_table(const Rule& rule) {
  if (rule.is_life_like() || WideRule::of(rule).source.empty()) return {};
  // Under its present name, since a file's first line need not agree with the file's own name.
  const std::string_view source = WideRule::of(rule).source;
  const std::size_t body = std::min(source.find('\n', source.find("@RULE")), source.size());
  return formatted("@RULE {}{}\n", embedded_name(rule), source.substr(body));
}

}  // namespace life
