#include "rules/table_section.hpp"

#include <algorithm>
#include <map>

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "rules/transitions.hpp"

namespace life {
namespace {

std::vector<Cell> cells_of_neighbourhood(std::string_view name) {
  if (name == "vonneumann") return {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  if (name == "moore")
    return {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
  if (name == "hexagonal") return {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};
  if (name == "onedimensional") return {{0, 0}, {-1, 0}, {1, 0}};
  return {};
}

/// For each symmetry, where each of `count` neighbours goes. Empty if the name does not fit.
std::vector<std::vector<std::size_t>> arrangements_for(std::string_view name, std::size_t count) {
  std::size_t turns = 1;
  bool mirrors = name == "reflect_horizontal";
  if (count == 2 && (name == "reflect" || mirrors)) {
    turns = 2;
  } else if (name.size() > 6 && take_prefix(name, "rotate") && is_digit(name[0])) {
    turns = static_cast<std::size_t>(name[0] - '0');
    mirrors = name.substr(1) == "reflect";
    if (turns == 0 || count % turns != 0 || (name.size() > 1 && !mirrors)) return {};
  } else if (!mirrors && name != "none" && name != "permute") {
    return {};
  }
  std::vector<std::vector<std::size_t>> all;
  for (std::size_t turn = 0; turn < turns * (mirrors ? 2 : 1); ++turn) {
    std::vector<std::size_t>& places = all.emplace_back();
    for (std::size_t i = 0; i < count; ++i)
      places.push_back(((turn < turns ? i : count - i) + turn * count / turns) % count);
  }
  return all;
}

bool is_number(std::string_view word) { return std::ranges::all_of(word, is_digit); }

class TableSection final : public RuleSection {
 public:
  explicit TableSection(const LineReader& lines) : lines_(lines) {}

  void read_line(std::string_view line) override {
    const std::size_t colon = line.find(':');
    const std::string key = to_lower(trim(line.substr(0, colon)));
    if (colon != std::string_view::npos &&
        has_word("n_states neighborhood neighbourhood symmetries", key)) {
      if (compiler_)
        fail(line, formatted("{} comes after variables or transitions; move it above them", key));
      return read_setting(key, trim(line.substr(colon + 1)));
    }
    if (!compiler_) begin_transitions();
    if (line.size() > 3 && to_lower(line.substr(0, 3)) == "var" && is_blank(line[3]))
      return read_variable(line.substr(4));
    read_transition(line);
  }

  RuleTree finish() override {
    if (!compiler_) begin_transitions();
    return compiler_.value().compile();
  }

 private:
  using States = std::vector<unsigned>;

  [[noreturn]] void fail(std::string_view at, const std::string& problem) const {
    throw Error(problem, lines_.place_of(at));
  }

  void read_setting(std::string_view key, std::string_view value) {
    if (key == "n_states") {
      states_ = read_number(value, 2, 256, lines_);
    } else if (key == "symmetries") {
      symmetries_ = to_lower(value);
      symmetries_place_ = lines_.place_of(value);
    } else {
      cells_ = cells_of_neighbourhood(to_lower(value));
      if (cells_.empty())
        fail(value, formatted("{} is no neighbourhood of a table; use vonNeumann, Moore, hexagonal "
                              "or oneDimensional",
                              quote(value)));
    }
  }

  void begin_transitions() {
    if (states_ == 0 || cells_.empty() || symmetries_.empty())
      throw Error(
          "a table opens with n_states:, neighborhood: and symmetries:; add what is missing above "
          "this line",
          lines_.place());
    arrangements_ = arrangements_for(symmetries_, cells_.size() - 1);
    if (arrangements_.empty()) {
      throw Error(
          formatted("{} is no symmetry of {} neighbours; use none, permute, {}, rotateN or "
                    "rotateNreflect, where N divides {}",
                    quote(symmetries_), cells_.size() - 1,
                    cells_.size() == 3 ? "reflect" : "reflect_horizontal", cells_.size() - 1),
          symmetries_place_);
    }
    compiler_.emplace(states_, cells_);
  }

  [[nodiscard]] States states_of(std::string_view word) const {
    if (const auto found = variables_.find(word); found != variables_.end()) return found->second;
    if (!is_number(word))
      fail(word,
           formatted("{} is neither a state nor a variable; define it above, like var a={{0,1}}",
                     quote(word)));
    return {read_number(word, 0, states_ - 1, lines_)};
  }

  void read_variable(std::string_view line) {
    const auto words = words_between(line, "= \t{,}");
    if (words.size() < 2) fail(line, "this variable has no states; write it like var a={0,1}");
    States states;
    for (const std::string_view word : std::span(words).subspan(1)) {
      for (const unsigned state : states_of(word)) {
        if (std::ranges::count(states, state) == 0) states.push_back(state);
      }
    }
    variables_[std::string(words[0])] = std::move(states);
  }

  [[nodiscard]] std::vector<std::string_view> words_of_transition(std::string_view line) const {
    const std::size_t count = cells_.size() + 1;
    std::vector<std::string_view> words = words_between(line, ", \t");
    if (states_ <= 10 && words[0].size() == count && is_number(words[0])) {
      words.resize(count);
      for (std::size_t i = 0; i < count; ++i) words[i] = line.substr(i, 1);
    }
    // Golly passes over all that follows, which is safe only for words that could not be meant.
    if (words.size() < count ||
        (words.size() > count && (is_number(words[count]) || variables_.contains(words[count]))))
      fail(line,
           formatted("this transition has {}; give the cell, its {} neighbours and the new state",
                     plural(words.size(), "value"), count - 2));
    words.resize(count);
    return words;
  }

  void read_transition(std::string_view line) {
    const std::vector<std::string_view> words = words_of_transition(line);
    // A variable that stands twice takes each of its values in turn. Where that lets a line match
    // in several ways, Golly's order decides: the first name in the alphabet changes fastest.
    std::map<std::string_view, std::size_t> choices;
    for (const std::string_view word : words) {
      if (variables_.contains(word) && std::ranges::count(words, word) > 1) choices[word] = 0;
    }
    std::vector<States> states;
    states.reserve(words.size());
    for (const std::string_view word : words) states.push_back(states_of(word));
    if (states.back().size() > 1 && !choices.contains(words.back()))
      fail(words.back(),
           formatted(
               "the new state {} is a variable with no value here; use it among the inputs too",
               quote(words.back())));
    for (bool has_more = true; has_more;) {
      std::vector<TransitionCompiler::SetId> inputs;
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        TransitionCompiler::StateSet set;
        if (const auto choice = choices.find(words[i]); choice != choices.end()) {
          set.set(states[i][choice->second]);
        } else {
          for (const unsigned state : states[i]) set.set(state);
        }
        inputs.push_back(compiler_.value().set_of(set));
      }
      const auto output = choices.find(words.back());
      add_arrangements(inputs, states.back()[output == choices.end() ? 0 : output->second]);
      has_more = std::ranges::any_of(choices, [&](auto& choice) {
        choice.second = (choice.second + 1) % variables_.find(choice.first)->second.size();
        return choice.second != 0;
      });
    }
  }

  void add_arrangements(const std::vector<TransitionCompiler::SetId>& inputs, unsigned output) {
    std::vector<TransitionCompiler::SetId> arranged = inputs;
    for (const std::vector<std::size_t>& places : arrangements_) {
      for (std::size_t i = 0; i < places.size(); ++i) arranged[1 + places[i]] = inputs[1 + i];
      compiler_.value().add(arranged, output, symmetries_ == "permute");
    }
  }

  const LineReader& lines_;
  unsigned states_ = 0;
  std::vector<Cell> cells_;  // the cell itself, and then its neighbours clockwise
  std::string symmetries_;
  Place symmetries_place_;
  std::vector<std::vector<std::size_t>> arrangements_;  // of the neighbours
  std::map<std::string, States, std::less<>> variables_;
  std::optional<TransitionCompiler> compiler_;
};

}  // namespace

std::unique_ptr<RuleSection> table_section(const LineReader& lines) {
  return std::make_unique<TableSection>(lines);
}

std::vector<std::string_view> words_between(std::string_view line, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t end = 0, first = 0;
       (first = line.find_first_not_of(separators, end)) != std::string_view::npos;) {
    end = line.find_first_of(separators, first);
    words.push_back(line.substr(first, end - first));
  }
  return words;
}

unsigned read_number(std::string_view word, unsigned least, unsigned most,
                     const LineReader& lines) {
  if (const auto number = as_number<unsigned>(word); number && number >= least && number <= most)
    return *number;
  throw Error(
      formatted("{} does not belong here; give a number from {} to {}", quote(word), least, most),
      lines.place_of(word));
}

}  // namespace life
