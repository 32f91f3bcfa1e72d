#include "formats/json/json_facts.hpp"

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/json/json_cells.hpp"

namespace life {
namespace {

constexpr std::array<std::string_view, 15> kFrameKeys{
    "generation", "population", "topology", "origin", "rule",   "rows", "cells", "schema",
    "size",       "bbox",       "hash",     "seed",   "period", "view", "rle"};

Fact not_understood(const JsonNode& member, std::string_view remedy) {
  return {
      Fact::Kind::doubt, member.place,
      formatted("the key {} is not understood; if it matters, give {}", quote(member.key), remedy)};
}

/// Whether a value is a few numbers or words, rather than cells.
bool is_figures(const JsonNode& member, Topic topic) {
  constexpr std::size_t kMostFigures = 9;
  if (member.kind == JsonNode::Kind::scalar)
    return has_prose(member.text) || (!contains(member.text, '\n') &&
                                      !(member.is_string && member.text.size() > kMostFigures &&
                                        is_all_glyphs(member.text) && member.text.find('-') != 4));
  if (topic == Topic::birth || topic == Topic::survival || member.kind == JsonNode::Kind::null)
    return true;
  return member.is_flat() && member.items <= kMostFigures &&
         (topic == Topic::none || topic == Topic::height
              ? has_prose(member.text) || has_any(member.text, "456789") ||
                    (member.items > 0 && member.items < 4 && is_digit(member.text[0]) &&
                     member.text.size() < 2 * member.items && member.key != "rows")
              : true);
}

}  // namespace

JsonMembers::JsonMembers(const JsonNode& object, bool is_frame, const ParseContext& context) {
  for (const JsonNode& member : object.children) {
    const bool is_ours = std::ranges::count(kFrameKeys, member.key) > 0 &&
                         !has_word("rows cells", member.key) && !member.is_object() &&
                         (member.is_array() || member.key != "size");
    if (!is_frame || !is_ours) add(member, context);
  }
  add_counts(context);
  constexpr std::size_t kMostFacts = 100;  // since each frame inside the object gets them all
  if (facts.size() > kMostFacts)
    throw Error::limit("over 100 keys speak of the rule or the board; keep one for each",
                       facts.back().place);
}

void JsonMembers::add(const JsonNode& member, const ParseContext& context) {
  if (member.is_object() && !names_cells(member)) {
    for (const JsonNode& inner : member.children) add(inner, context);
    return;
  }
  const auto words = words_of_name(
      member.key,
      "grid board world game field the of is num number n no nr count around id string");
  const std::string word = words.size() == 1 ? words[0] : "";
  const Topic first = words.empty() ? Topic::none : topic_of(words[0]);
  const bool counts_neighbours = words.size() == 2 &&
                                 has_word("on rule rules neighbors neighbours counts", words[1]) &&
                                 (first == Topic::birth || first == Topic::survival);
  const bool lists_counts = word == "live" && member.is_flat() && has_any(member.text, "2345678");
  const Topic topic = counts_neighbours ? first : lists_counts ? Topic::survival : topic_of(word);
  if (!is_figures(member, topic)) return holders.push_back(&member);
  if (topic == Topic::birth || topic == Topic::survival)
    counts_.at(topic == Topic::birth ? 0 : 1) = &member;
  if (member.kind == JsonNode::Kind::null || topic == Topic::birth || topic == Topic::survival ||
      has_word("name title label description comment comments author", word))
    return;

  std::string value = member.text;
  std::ranges::replace(value, '\n', ' ');
  const std::vector<std::int64_t> numbers = bare_numbers(value);
  if (const auto rank = label_rank(word);
      field_named(word) == ListField::label && numbers.size() == 1) {
    if (!label || rank < label->rank) label = Label{numbers[0], rank.value_or(0)};
    return;
  }
  if (add_fact(words.empty() && numbers.size() == 2 ? Topic::size : topic, value, member.place,
               context, facts) &&
      topic != Topic::none)
    return;
  for (const std::string& part : words) {
    const Topic hinted = topic_of(part);
    const bool is_counts = part.size() > 1 &&
                           (hinted == Topic::birth || hinted == Topic::survival) &&
                           member.is_array();
    if ((hinted == Topic::rule || is_counts ||
         has_word("neighborhood neighbourhood neighbors neighbours overpopulation underpopulation "
                  "lonely crowded",
                  part)) &&
        !context.rule_is_overridden() && to_lower(value) != "moore")
      return facts.push_back(not_understood(member, "the rule with <<rule>>"));
    if (part == "offset" && value != "0")
      return facts.push_back(not_understood(member, "the position with <<at>>"));
    if (hinted >= Topic::wrap && hinted <= Topic::edges && !value.starts_with('#') &&
        !context.options.board.topology)
      return facts.push_back(not_understood(member, "the edges with <<topology>>"));
  }
}

/// Lone numbers are more likely how many cells were born and survived, and pairs which they were.
void JsonMembers::add_counts(const ParseContext& context) {
  std::string rule;
  bool is_sure = true;
  const JsonNode* list = nullptr;
  for (const JsonNode* const member : counts_) {
    std::string counts = member == nullptr ? "?" : member->text;
    std::erase_if(counts, [](char c) { return c == '\n' || c == ',' || c == ' '; });
    is_sure = is_sure && std::ranges::adjacent_find(counts, std::greater_equal()) == counts.end();
    rule += (rule.empty() ? "B" : "/S") + counts;
    if (member != nullptr && (member->is_flat() || member->is_string)) list = member;
  }
  if (list != nullptr && !(is_sure && add_fact(Topic::rule, rule, list->place, context, facts)) &&
      !context.rule_is_overridden() && list->items + list->text.size() > 0)
    facts.push_back(not_understood(*list, "the rule with <<rule>>"));
}

void refuse_misspelt_keys(const JsonNode& object, const JsonNode* cells) {
  const bool is_foreign = cells != nullptr && cells->key != "rows" && cells->key != "cells";
  for (const JsonNode& member : object.children) {
    const std::string& key = member.key;
    if (std::ranges::count(kFrameKeys, key) > 0 || &member == cells || member.is_object() ||
        (topic_of(to_lower(key)) != Topic::none && object.find("schema") == nullptr) ||
        (cells != nullptr && label_rank(to_lower(key))))
      continue;
    // Only those whose absence changes the run.
    const std::string_view meant = nearest(key, std::span(kFrameKeys).first(is_foreign ? 5 : 7));
    if (meant.empty() || std::ranges::count(object.children, meant, &JsonNode::key) > 0) continue;
    // Another program has keys of its own, so only a near miss counts there.
    if (is_foreign &&
        (key.size() + 1 < meant.size() || key.size() > meant.size() + 1 || key[0] != meant[0]))
      continue;
    throw Error(formatted("the key {} is unknown; did you mean \"{}\"?", quote(key), meant),
                member.place);
  }
}

}  // namespace life
