#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/captions.hpp"
#include "formats/parse_context.hpp"

namespace life {

/// What the text around a drawing or a list says of its size, rule, edges and generation. A fact is
/// honoured if its meaning is sure, and otherwise gets a warning that names the option for it.
class Facts {
 public:
  /// False if the line states nothing.
  bool read_line(std::string_view line, const Place& place, const ParseContext& context);
  /// Numbers with nothing to say what they are.
  void read_numbers(std::vector<std::int64_t> numbers, const Place& place);

  [[nodiscard]] const std::optional<Rule>& rule() const noexcept { return rule_; }
  /// Gives the record what is sure, and warns of the rest. The rule and the edges hold for later
  /// frames too.
  void apply(Record& record, const ParseContext& context);

 private:
  enum class Topic { size, rule, edges, length };
  struct Sides {
    enum class Axis { across, down, unknown };
    std::vector<std::int64_t> numbers;
    Axis axis;
    Place place;
  };

  bool read_rule(std::string_view line, const std::vector<Token>& tokens, const Place& place,
                 const ParseContext& context);
  bool read_edges(const std::vector<Token>& tokens, const Place& place,
                  const ParseContext& context);
  bool read_sizes(const std::vector<Token>& tokens, const Place& place);
  bool read_length(const std::vector<Token>& tokens, const Place& place,
                   const ParseContext& context);
  void apply_size(Record& record, const ParseContext& context);
  /// Each topic gets one warning a file.
  void warn(Topic topic, const Place& place, const std::string& text, const ParseContext& context);

  std::vector<Sides> sides_;
  std::optional<Size> list_size_;
  std::optional<Rule> rule_;
  std::optional<std::pair<Rule, Place>> mentioned_rule_;
  std::optional<std::pair<std::string, Place>> topology_;
  std::optional<Integer> generation_;
  std::set<Topic> warned_;
};

}  // namespace life
