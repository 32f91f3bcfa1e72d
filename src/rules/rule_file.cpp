// Golly's rule files: the sections, of which a table or a tree is the rule.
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
class TreeSection final : public RuleSection {
 public:
  explicit TreeSection(const LineReader& lines) : lines_(lines) {}

  void read_line(std::string_view line) override {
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

  RuleTree finish() override {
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
  std::vector<std::uint8_t> numbers;
  for (const std::string_view word : words_between(line, " \t,")) {
    if (word.size() > 3 || !std::ranges::all_of(word, is_digit)) break;
    numbers.push_back(static_cast<std::uint8_t>(std::min(std::stoi(std::string(word)), 255)));
  }
  const auto colour = [&](std::size_t i) {
    return Colour{numbers[i], numbers[i + 1], numbers[i + 2]};
  };
  if (numbers.size() == 4) colours[numbers[0]] = colour(1);
  for (unsigned state = 1; numbers.size() == 6 && state < states; ++state)
    colours[state] = blend(colour(0), colour(3), static_cast<int>(state - 1),
                           std::max(static_cast<int>(states) - 2, 1));
}

constexpr std::string_view kPositionMark = "#CXRLE";

bool may_open_pattern(std::string_view line) {
  return line.starts_with(kPositionMark) || line.starts_with("[M2]");
}

std::string_view without_comment(std::string_view line) {
  return trim(line.substr(0, line.find('#')));
}

/// Whether a pattern follows the `#CXRLE` line in hand, which is otherwise only a comment.
bool finds_pattern(LineReader& lines, bool is_embedded) {
  constexpr int kLongestTitle = 32;
  int others = 0;
  for (auto whole = lines.next_filled();
       whole && !whole->starts_with(kPositionMark) && others <= kLongestTitle;
       whole = lines.next_filled()) {
    const std::string_view line = without_comment(*whole);
    if (line.empty()) continue;
    if (line.starts_with('@')) return false;
    const bool is_header = has_word("x y", to_lower(trim(line.substr(0, line.find('=')))));
    if (is_header || (is_embedded && line.find_first_of("$!") != std::string_view::npos))
      return true;
    ++others;
  }
  // In a stream, the next pattern may have been cut short, which its reader will say.
  return is_embedded && others == 0;
}

class RuleFileReader {
 public:
  RuleFileReader(LineReader& lines, RuleLayout layout, bool travels)
      : lines_(lines), layout_(layout), travels_(travels) {}

  RuleFile read(const std::string& name) {
    if (layout_ == RuleLayout::table || layout_ == RuleLayout::tree) {
      read_line("@RULE " + name);
      read_line(layout_ == RuleLayout::table ? "@TABLE" : "@TREE");
    }
    while (const auto line = next_line()) read_line(*line);
    end_section();
    if (!name.empty()) file_.name = name;
    file_.end = lines_.place();
    if (rule_) {
      source_.erase(source_.find_last_not_of('\n') + 1);
      const unsigned states = rule_->states;
      WideRule wide{.tree = std::move(*rule_), .source = std::move(source_)};
      for (const std::string& line : file_.colour_lines) read_colours(line, states, wide.colours);
      file_.rule = std::move(wide).into_rule(Rule::Family::table, file_.name, states);
    } else if (failure_) {
      throw Error(*failure_);
    } else if (!has_looks_ || has_stray_table_) {
      throw file_.lack_of_rule();
    }
    return std::move(file_);
  }

 private:
  /// None at the start of a pattern. A file's own description may quote one, though.
  std::optional<std::string_view> next_line() {
    const bool is_embedded = layout_ == RuleLayout::embedded;
    const auto line = lines_.next();
    if (!line || !may_open_pattern(*line) || !(is_embedded || rule_ || reader_)) return line;
    const bool is_macrocell = !line->starts_with(kPositionMark);
    lines_.unread();
    lines_.hold();
    const bool ends = is_macrocell || (lines_.next() && finds_pattern(lines_, is_embedded));
    lines_.rewind();
    return ends ? std::nullopt : lines_.next();
  }

  void read_line(std::string_view whole) {
    // Where the text travels, such a line must not pass for the next pattern.
    if (travels_) source_.append(may_open_pattern(whole) ? "# " : "").append(whole) += '\n';
    if (source_.size() > limits::kFreeBytes)
      throw Error::limit("the rule has over 256 MiB; make it smaller");
    const std::string_view line = without_comment(whole);
    if (line.empty()) return;
    if (line.starts_with('@')) begin_section(line, whole.starts_with('@'));
    if (file_.name.empty()) throw Error("a rule file opens with @RULE and its name; add that line");
    if (line.starts_with('@')) return;
    if (section_ == "@COLORS") file_.colour_lines.emplace_back(line);
    if (!reader_ && (line.starts_with("n_states") || line.starts_with("num_states")))
      has_stray_table_ = true;
    attempt([&] {
      if (reader_) reader_->read_line(line);
      is_likely_ = true;
    });
  }

  /// To Golly, an `@TABLE` or `@TREE` that is not alone at the margin is prose. We try such a
  /// section all the same, for a file that has no other.
  void begin_section(std::string_view line, bool is_at_margin) {
    end_section();
    section_ = take_word(line);
    if (section_ == "@RULE" && file_.name.empty()) file_.name = take_word(line);
    if (has_word("@COLORS @ICONS @NAMES", section_)) has_looks_ = true;
    if (is_sure_) return;
    is_likely_ = trim(line).empty();
    is_sure_ = has_word("@TABLE @TREE", section_) && is_at_margin && is_likely_;
    if (rule_ && !is_sure_) return;
    if (section_ == "@TABLE") reader_ = table_section(lines_);
    if (section_ == "@TREE") reader_ = std::make_unique<TreeSection>(lines_);
  }

  void end_section() {
    if (reader_) attempt([&] { rule_ = reader_->finish(); });
    reader_.reset();
  }

  template <class Step>
  void attempt(Step step) {
    try {
      step();
    } catch (const Error& error) {
      if (is_sure_) throw;
      if (is_likely_ && !failure_) failure_ = error.within(lines_.place());
      reader_.reset();
    }
  }

  LineReader& lines_;
  RuleLayout layout_;
  bool travels_;
  RuleFile file_;
  std::string source_;
  std::string section_;
  std::unique_ptr<RuleSection> reader_;  // of the section in hand, if it may be the rule
  std::optional<RuleTree> rule_;
  bool is_sure_ = false;          // the section that Golly would read has begun
  bool is_likely_ = false;        // the section in hand looks like more than prose
  std::optional<Error> failure_;  // of the first likely section
  bool has_looks_ = false;
  bool has_stray_table_ = false;  // whose @ line is missing or misspelt
};

}  // namespace

Error RuleFile::lack_of_rule() const {
  return Error(
      "this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut "
      "short",
      end);
}

Rule RuleFile::coloured(const Rule& other) const {
  if (other.family() != Rule::Family::table || colour_lines.empty()) return other;
  WideRule wide = WideRule::of(other);
  for (const std::string& line : colour_lines) read_colours(line, other.states(), wide.colours);
  return std::move(wide).into_rule(other.family(), other.name(), other.states());
}

RuleFile read_rule_file(LineReader& lines, RuleLayout layout, const std::string& name,
                        bool travels) {
  try {
    return RuleFileReader(lines, layout, travels).read(name);
  } catch (const Error& error) {
    throw error.within(lines.place());
  }
}

}  // namespace life
