#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/parse_context.hpp"

// What a file says of its size, rule, edges and generation, beside its cells. A fact is honoured if
// its meaning is sure, and otherwise gets a warning that names the option for it.
namespace life {

/// What a word of a caption, or a key of JSON, speaks of.
enum class Topic { none, rule, birth, survival, wrap, bounded, edges, width, height, size, length };

[[nodiscard]] Topic topic_of(std::string_view word);

struct Fact {
  enum class Kind { rule, mentioned_rule, edges, width, height, numbers, generation, doubt };

  Kind kind;
  Place place;
  std::string text = {};  ///< a topology's name, a generation, or a warning
  std::vector<std::int64_t> numbers = {};
  Rule rule = {};
};

using Facts = std::vector<Fact>;

/// Adds what `value` says of the topic, unless an option overrides it. False if that is not sure.
bool add_fact(Topic topic, std::string_view value, const Place& place, const ParseContext& context,
              Facts& facts);
/// Adds what a line of text states.
void add_facts_in(std::string_view line, const Place& place, const ParseContext& context,
                  Facts& facts);

/// For a format that has its own place for the rule, and so takes none from a comment.
void warn_of_rule_in_comment(const Record& record, const ParseContext& context);

[[nodiscard]] std::optional<Rule> stated_rule(std::span<const Fact> facts);
/// Two, where either number could be the width.
[[nodiscard]] std::vector<Size> stated_sizes(std::span<const Fact> facts);

/// Gives each record of a file what is sure, and warns once of the rest.
class FactKeeper {
 public:
  explicit FactKeeper(const ParseContext& context) : context_(context) {}

  /// The rule, the edges and the size of a list hold for later records too, until `forget`.
  void apply(std::span<const Fact> facts, Record& record);
  void forget() noexcept { lasting_ = {}; }

 private:
  struct Lasting {
    std::optional<Rule> rule;
    std::optional<Fact> edges;
    std::optional<Size> list_size;
  };

  void compare_size(const Fact& fact, const Record& record);
  void warn(const Place& place, const std::string& text);

  const ParseContext& context_;
  Lasting lasting_;
  std::set<std::string> warnings_;
};

}  // namespace life
