#include "formats/facts.hpp"

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/captions.hpp"
#include "formats/rule_field.hpp"
#include "pattern/boxes.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

using FactKind = Fact::Kind;

std::string_view without_punctuation(std::string_view text) {
  constexpr std::string_view kAround = " \t:=,;.\"'()[]#!";
  take_any(text, kAround);
  return text.substr(0, text.find_last_not_of(kAround) + 1);
}

bool add_rule(std::string_view value, const Place& place, const ParseContext& context,
              Facts& facts) {
  std::string_view rest = without_punctuation(value);
  auto field = as_rule_field(rest, context.rules);
  const std::string_view word = without_punctuation(take_word(rest));
  if (!field && contains(word, '/')) field = as_rule_field(word, context.rules);
  if (!field) return false;
  facts.push_back({FactKind::rule, place, {}, {}, field->rule});
  if (!field->doubt.empty()) facts.push_back({FactKind::doubt, place, field->doubt});
  if (field->topology && !context.options.board.topology)
    facts.push_back({FactKind::doubt, place,
                     "the board after this rule is not used; give it with <<topology>>"});
  return true;
}

/// Empty if the value is not sure.
std::string topology_from(Topic topic, const std::string& value) {
  if (topic == Topic::edges) {
    if (topic_of(value) == Topic::wrap) return "wrap";
    return value == "infinite" ? value : has_word("bounded dead", value) ? "bounded" : "";
  }
  const bool is_on = has_word("true yes on y 1", value);
  if (!is_on && !has_word("false no off n 0", value)) return "";
  return is_on == (topic == Topic::wrap) ? "wrap" : "bounded";
}

/// Finds the keys and values in a line of text.
struct FactFinder {
  std::string_view line;
  const Place& place;
  const ParseContext& context;
  Facts& facts;
  std::vector<Token> tokens = tokens_of(line);

  void find_all() {
    if (numbers_after("#G", line) && tokens.size() == 2 && tokens[1].is_number)
      return facts.push_back({FactKind::generation, place, tokens[1].text});
    if (!context.rule_is_overridden()) find_rule();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].is_number) {
        i = find_size(i);
      } else if (const Topic topic = topic_of(text_at(i)); topic == Topic::length) {
        if (i == 0 || is_keyed(i)) add(topic, text_at(i + 1));
      } else if (topic == Topic::wrap || topic == Topic::bounded || topic == Topic::edges) {
        find_edges(topic, i);
      }
    }
  }

  [[nodiscard]] std::string_view text_at(std::size_t index) const {
    return index < tokens.size() ? std::string_view(tokens[index].text) : "";
  }
  /// Whether it is joined to what follows as in `key: value`, rather than by a mere space.
  [[nodiscard]] bool is_keyed(std::size_t index) const {
    const std::string_view after = tokens[index].after;
    return trim(after).find_first_of(":=,;\"") == 0 || after.starts_with('\t');
  }
  bool add(Topic topic, std::string_view value) {
    return add_fact(topic, value, place, context, facts);
  }
  void doubt(std::string text) { facts.push_back({FactKind::doubt, place, std::move(text)}); }

  void find_rule() {
    std::optional<std::string_view> value = rule_after("#R", line);
    if (!value) value = rule_after("#r", line);
    for (std::size_t i = 0; i < tokens.size() && !value; ++i) {
      if (topic_of(text_at(i)) == Topic::rule && (i == 0 || is_keyed(i))) value = tokens[i].after;
    }
    if (!value && looks_like_notation(without_punctuation(line)) &&
        as_rule_field(without_punctuation(line), context.rules))
      value = line;
    if (value && add(Topic::rule, *value)) return;
    if (const std::string_view name = without_punctuation(value.value_or(""));
        !name.empty() && std::ranges::none_of(name, is_blank))
      return doubt(
          formatted("this line seems to name a rule, but {} is not one that life knows; give the "
                    "rule with <<rule>>",
                    quote(name)));
    for (std::string_view rest = line; !rest.empty();) add(Topic::none, take_word(rest));
  }

  void find_edges(Topic topic, std::size_t index) {
    const std::string_view value = text_at(index + 1);
    const bool is_whole_line = index == 0 && tokens.size() <= 2;
    if (!is_whole_line && (!is_keyed(index) || trim(tokens[index].after).starts_with(','))) return;
    if (!add(topic, value) && (topic == Topic::edges ? is_keyed(index) && !value.empty()
                                                     : is_keyed(index) || value.empty()))
      doubt(
          "this line speaks of the edges, but its meaning is not sure; say it with "
          "<<topology=wrap>> or <<topology=bounded>>");
  }

  /// Returns the index of the last token that it took.
  std::size_t find_size(std::size_t i) {
    const std::string_view key = text_at(i - 1);
    const std::string_view unit = text_at(i + 1);
    // In a sentence, "row 3" is a place and not a size.
    const bool has_key = i > 0 && (is_keyed(i - 1) || (key.size() > 3 && key != "column" &&
                                                       (i == 1 || tokens[i - 2].is_number)));
    const Topic topic = has_key                               ? topic_of(key)
                        : has_word("columns cols wide", unit) ? Topic::width
                        : has_word("rows tall high", unit)    ? Topic::height
                                                              : Topic::none;
    const std::size_t second = i + (has_word("x by", unit) ? 2 : 1);
    if (topic == Topic::width || topic == Topic::height) {
      add(topic, text_at(i));
    } else if (second < tokens.size() && tokens[second].is_number &&
               (topic_of(key) == Topic::size || topic_of(text_at(second + 1)) == Topic::size ||
                (i == 0 && second + 1 == tokens.size()))) {
      add(Topic::size, formatted("{} {}", text_at(i), text_at(second)));
      return second;
    } else if (key == "size" && unit.empty() &&
               (i == 1 || topic_of(text_at(i - 2)) == Topic::size)) {
      add(Topic::size, text_at(i));
    }
    return i;
  }
};

}  // namespace

Topic topic_of(std::string_view word) {
  constexpr auto kWords = std::to_array<std::pair<Topic, std::string_view>>({
      {Topic::rule, "rule rules rulestring ruleset"},
      {Topic::birth, "b birth births born spawn reproduce reproduction"},
      {Topic::survival, "s survive survival survives stay keep"},
      {Topic::wrap, "wrap wraps wrapped wrapping wraparound torus toroidal periodic"},
      {Topic::bounded, "bounded"},
      {Topic::edges, "edge edges topology boundary boundaries border borders"},
      {Topic::width, "width w cols col columns column ncols nx"},
      {Topic::height, "height h rows row nrows ny lines"},
      {Topic::size, "size dimensions dimension dims board grid world shape universe"},
      {Topic::length, "steps generations gens iterations ticks rounds turns"},
  });
  const auto* const found = std::ranges::find_if(
      kWords, [word](const auto& entry) { return has_word(entry.second, word); });
  return found == kWords.end() ? Topic::none : found->first;
}

bool add_fact(Topic topic, std::string_view value, const Place& place, const ParseContext& context,
              Facts& facts) {
  if (topic == Topic::rule)
    return context.rule_is_overridden() || add_rule(value, place, context, facts);
  if (topic == Topic::none) {
    value = without_punctuation(value);
    if (const auto field = looks_like_notation(value) && !context.rule_is_overridden()
                               ? as_rule_field(value, context.rules)
                               : std::nullopt)
      facts.push_back({FactKind::mentioned_rule, place, {}, {}, field->rule});
    return true;
  }
  if (topic == Topic::wrap || topic == Topic::bounded || topic == Topic::edges) {
    if (context.options.board.topology) return true;
    const std::string name = topology_from(topic, to_lower(value));
    if (!name.empty()) facts.push_back({FactKind::edges, place, name});
    return !name.empty();
  }
  std::vector<std::int64_t> numbers = bare_numbers(value);
  if (topic == Topic::size && numbers.size() == 1) numbers.push_back(numbers[0]);
  if (numbers.size() != (topic == Topic::size ? 2 : 1)) return false;
  if (topic != Topic::length) {
    const FactKind kind = topic == Topic::width    ? FactKind::width
                          : topic == Topic::height ? FactKind::height
                                                   : FactKind::numbers;
    facts.push_back({kind, place, {}, std::move(numbers)});
  } else if (!context.options.has_generations && !context.is_trace()) {
    facts.push_back({FactKind::doubt, place,
                     formatted("this line seems to say how long to run, which only <<generations>> "
                               "does; give <<generations={}>>",
                               value)});
  }
  return true;
}

void add_facts_in(std::string_view line, const Place& place, const ParseContext& context,
                  Facts& facts) {
  if (is_claim(line) || counted_columns(line) > 2) return;
  if (auto numbers = bare_numbers(line); !numbers.empty())
    return facts.push_back({FactKind::numbers, place, {}, std::move(numbers)});
  FactFinder{trim(line), place, context, facts}.find_all();
}

void warn_of_rule_in_comment(const Record& record, const ParseContext& context) {
  if (record.rule || record.is_in_series) return;
  Facts facts;
  for (const std::string& comment : record.notes.comments) {
    if (contains(to_lower(comment), "rule")) add_facts_in(comment, record.place, context, facts);
  }
  if (const std::optional<Rule> rule = stated_rule(facts); rule && rule != Rule())
    context.warn(record.place,
                 formatted("a comment states the rule {0}, but in this format comments do not "
                           "count; if it applies, give <<rule={0}>>",
                           rule->name()));
}

std::optional<Rule> stated_rule(std::span<const Fact> facts) {
  const auto last = std::ranges::find(facts.rbegin(), facts.rend(), FactKind::rule, &Fact::kind);
  return last == facts.rend() ? std::nullopt : std::optional(last->rule);
}

std::vector<Size> stated_sizes(std::span<const Fact> facts) {
  Size keyed;
  std::vector<std::int64_t> bare;
  for (const Fact& fact : facts) {
    const std::vector<std::int64_t>& numbers = fact.numbers;
    const bool is_square = numbers.size() == 2 && numbers[0] == numbers[1];
    if (fact.kind == FactKind::width || is_square) keyed.width = numbers[0];
    if (fact.kind == FactKind::height || is_square) keyed.height = numbers[0];
    if (fact.kind == FactKind::numbers) bare.insert(bare.end(), numbers.begin(), numbers.end());
  }
  if (keyed.width > 0 && keyed.height > 0) return {keyed};
  if (bare.size() != 2 || bare[0] == 0 || bare[1] == 0) return {};
  return {{bare[0], bare[1]}, {bare[1], bare[0]}};
}

void FactKeeper::compare_size(const Fact& fact, const Record& record) {
  const std::vector<std::int64_t>& numbers = fact.numbers;
  const auto agrees = [&](const std::optional<Size>& size) {
    if (!size) return false;
    if (numbers.size() == 2)
      return Size{numbers[0], numbers[1]} == *size || Size{numbers[1], numbers[0]} == *size;
    return std::ranges::all_of(
        numbers, [&](std::int64_t side) { return side == size->width || side == size->height; });
  };
  const Size own = record.size().value_or(Size{});
  const std::optional<Size> option = context_.options.board.size;
  const bool may_be_count = fact.kind == FactKind::numbers && numbers.size() != 2;
  if (agrees(record.size()) || agrees(option) ||
      (may_be_count && numbers.size() == 1 && record.pattern.population() == numbers[0]) ||
      (may_be_count && option && (context_.options.has_generations || context_.is_trace())))
    return;
  const std::string doubt = record.extent
                                ? formatted("the grid is {}x{}; the file may be cut short, or else",
                                            own.width, own.height)
                                : "its meaning is not sure;";
  warn(fact.place,
       formatted("this looks like a size, but {} give the board with <<size=WxH>>{}", doubt,
                 may_be_count ? ", and give a number of generations with <<generations>>" : ""));
}

void FactKeeper::apply(std::span<const Fact> facts, Record& record) {
  // A list has no size of its own, so it takes one whose axes are beyond doubt.
  if (const std::vector<Size> sizes = stated_sizes(facts); sizes.size() == 1)
    lasting_.list_size = sizes[0];
  if (!record.extent && lasting_.list_size) {
    record.extent = box_of(*lasting_.list_size);
    record.is_board = record.has_true_positions = true;
  }
  if (auto rule = stated_rule(facts)) lasting_.rule = std::move(rule);
  if (lasting_.rule) record.rule = lasting_.rule;

  for (const Fact& fact : facts) {
    if (!fact.numbers.empty()) compare_size(fact, record);
    if (fact.kind == FactKind::generation) record.generation = parse_integer(fact.text);
    if (fact.kind == FactKind::edges) lasting_.edges = fact;
    if (fact.kind == FactKind::doubt) warn(fact.place, fact.text);
    if (fact.kind == FactKind::mentioned_rule && !record.rule && fact.rule != Rule())
      warn(fact.place,
           formatted("this line mentions the rule {0}, but does not say that it applies; if it "
                     "does, give <<rule={0}>>",
                     fact.rule.name()));
  }
  if (!lasting_.edges) return;
  const std::optional<Size> size = record.extent ? record.size() : context_.options.board.size;
  if (lasting_.edges->text != "infinite" && !size)
    return warn(lasting_.edges->place,
                "this line speaks of the edges, but the board has no size; give <<size=WxH>>");
  set_board(record, named_topology(lasting_.edges->text, size));
}

void FactKeeper::warn(const Place& place, const std::string& text) {
  if (warnings_.insert(text).second) context_.warn(place, text);
}

}  // namespace life
