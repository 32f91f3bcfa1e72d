// Golly's .rule files: the sections, of which a table or a tree is the rule.
#include "rules/rule_file.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"
#include "rules/table_section.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// Reads the `@TREE` section: three counts, and then a node a line, children first.
class TreeSection {
 public:
  explicit TreeSection(const LineReader& lines) : lines_(lines) {}

  void read_line(std::string_view line) {
    const auto words = words_between(line, " \t=");
    if (words.size() == 2 && !builder_ && words[0] == "num_states") {
      states_ = read_number(words[1], 2, 256, lines_);
    } else if (words.size() == 2 && !builder_ && words[0] == "num_neighbors") {
      neighbours_ = read_number(words[1], 4, 8, lines_);
      if (neighbours_ % 4 != 0) fail("a tree has 4 or 8 neighbours; mend the number");
    } else if (words.size() == 2 && !builder_ && words[0] == "num_nodes") {
      expected_ = read_number(words[1], 1, UINT32_MAX, lines_);
    } else {
      read_node(words);
    }
  }

  RuleTree finish() {
    if (nodes_.empty() || nodes_.size() != expected_)
      fail(formatted("the tree ends after {}, but num_nodes is {}; the file may be cut short",
                     plural(nodes_.size(), "node"), expected_));
    if (nodes_.back().level != neighbours_ + 1)
      fail(formatted("the last node is the root, and must be of level {}; mend the tree",
                     neighbours_ + 1));
    return builder_.value().finish(nodes_.back().place);
  }

 private:
  struct Node {
    unsigned level;
    std::uint32_t place;
  };

  [[noreturn]] void fail(const std::string& problem) const { throw Error(problem, lines_.place()); }

  void read_node(const std::vector<std::string_view>& words) {
    if (states_ == 0 || neighbours_ == 0 || expected_ == 0)
      fail(
          "a tree opens with num_states=, num_neighbors= and num_nodes=; add what is missing above "
          "this line");
    if (!builder_) {
      std::vector<Cell> order = moore_order();
      order.erase(order.begin(), order.end() - neighbours_ - 1);
      builder_.emplace(states_, std::move(order));
    }
    if (words.size() != states_ + 1)
      fail(formatted("this node has {}; give its level, and a branch for each of the {} states",
                     plural(words.size(), "number"), states_));
    const unsigned level = read_number(words[0], 1, neighbours_ + 1, lines_);
    RuleTreeBuilder::Branches branches;
    for (const std::string_view word : std::span(words).subspan(1)) {
      const unsigned child = read_number(word, 0, level == 1 ? states_ - 1 : expected_ - 1, lines_);
      if (level > 1 && (child >= nodes_.size() || nodes_[child].level != level - 1))
        throw Error(
            formatted("node {} is no earlier node of level {}; mend the tree", child, level - 1),
            lines_.place_of(word));
      branches.push_back(level == 1 ? child : nodes_[child].place);
    }
    nodes_.push_back({level, builder_->node(branches)});
  }

  const LineReader& lines_;
  unsigned states_ = 0;
  unsigned neighbours_ = 0;
  unsigned expected_ = 0;
  std::optional<RuleTreeBuilder> builder_;
  std::vector<Node> nodes_;
};

/// `state r g b`, or two colours for a gradient over the live states. Other lines are remarks.
void read_colours(std::string_view line, unsigned states, std::map<unsigned, Colour>& colours) {
  std::vector<int> numbers;
  for (const std::string_view word : words_between(line, " \t,")) {
    if (word.size() > 3 || !std::ranges::all_of(word, is_digit)) break;
    numbers.push_back(std::min(std::stoi(std::string(word)), 255));
  }
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  if (numbers.size() == 4)
    colours[byte(numbers[0])] = {byte(numbers[1]), byte(numbers[2]), byte(numbers[3])};
  for (unsigned state = 1; numbers.size() == 6 && state < states; ++state) {
    const auto blend = [&](std::size_t i) {
      return byte(numbers[i] + (numbers[i + 3] - numbers[i]) * static_cast<int>(state - 1) /
                                   std::max(static_cast<int>(states) - 2, 1));
    };
    colours[state] = {blend(0), blend(1), blend(2)};
  }
}

class RuleFileReader {
 public:
  explicit RuleFileReader(LineReader& lines) : lines_(lines) {}

  Rule read(const std::string& name, bool travels) {
    std::string source;
    while (const auto whole = lines_.next()) {
      if (whole->starts_with("#CXRLE") || whole->starts_with("[M2]")) {
        lines_.unread();
        break;
      }
      if (travels) source.append(*whole) += '\n';
      if (source.size() > limits::kFreeBytes)
        throw Error::limit("the rule has over 256 MiB; make it smaller");
      const std::string_view line = trim(whole->substr(0, whole->find('#')));
      if (line.starts_with('@')) {
        begin_section(line);
      } else if (!line.empty()) {
        read_line(line);
      }
    }
    end_section();
    if (!rule_)
      throw Error(
          "this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut "
          "short");
    source.erase(source.find_last_not_of('\n') + 1);
    const unsigned states = rule_->states;
    WideRule wide{.tree = std::move(*rule_), .source = std::move(source)};
    for (const std::string& line : colour_lines_) read_colours(line, states, wide.colours);
    return std::move(wide).into_rule(Rule::Family::table, name.empty() ? name_ : name, states);
  }

 private:
  void begin_section(std::string_view line) {
    end_section();
    section_ = take_word(line);
    if (section_ == "@RULE" && name_.empty()) name_ = take_word(line);
    if (name_.empty()) read_line(line);
    if (section_ == "@TABLE" && !rule_) table_.emplace(lines_);
    if (section_ == "@TREE" && !rule_) tree_.emplace(lines_);
  }

  void read_line(std::string_view line) {
    if (name_.empty()) throw Error("a rule file opens with @RULE and its name; add that line");
    if (table_) table_->read_line(line);
    if (tree_) tree_->read_line(line);
    if (section_ == "@COLORS") colour_lines_.emplace_back(line);
  }

  void end_section() {
    if (table_) rule_ = table_->finish();
    if (tree_) rule_ = tree_->finish();
    table_.reset();
    tree_.reset();
  }

  LineReader& lines_;
  std::string name_;
  std::string section_;
  std::optional<TableSection> table_;
  std::optional<TreeSection> tree_;
  std::optional<RuleTree> rule_;
  std::vector<std::string> colour_lines_;
};

}  // namespace

Rule read_rule_file(LineReader& lines, const std::string& name, bool travels) {
  try {
    return RuleFileReader(lines).read(name, travels);
  } catch (const Error& error) {
    throw error.within(lines.place());
  }
}

}  // namespace life
