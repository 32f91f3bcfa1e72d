#include "formats/facts.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

constexpr std::string_view kAcrossWords = "width w cols col columns column ncols nx";
constexpr std::string_view kDownWords = "height h rows row nrows ny lines";
constexpr std::string_view kSizeWords =
    "size dimensions dimension dims board grid world shape universe";
constexpr std::string_view kWrapWords =
    "wrap wraps wrapped wrapping wraparound torus toroidal periodic";

std::optional<RuleField> as_rule(std::string_view text, const ParseContext& context) {
  try {
    return parse_rule_field(text, context.rules);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string_view without_punctuation(std::string_view text) {
  constexpr std::string_view kAround = " \t:=,;.\"'()[]#!";
  take_any(text, kAround);
  return text.substr(0, text.find_last_not_of(kAround) + 1);
}

/// Like `B36/S23`, which is a rule wherever it stands.
bool looks_like_notation(std::string_view word) {
  const std::size_t slash = word.find('/');
  return slash != std::string_view::npos && slash + 1 < word.size() && to_lower(word[0]) == 'b' &&
         to_lower(word[slash + 1]) == 's' && is_digit(word[1]);
}

/// Whether a key is joined to what follows as in `key: value`, rather than by a mere space.
bool is_keyed(const Token& key) {
  return trim(key.after).find_first_of(":=,;\"") == 0 || key.after.starts_with('\t');
}

std::optional<std::int64_t> side_of(const Token& token) {
  return token.is_number ? to_coordinate(parse_integer(token.text)) : std::nullopt;
}

}  // namespace

bool Facts::read_line(std::string_view line, const Place& place, const ParseContext& context) {
  line = trim(line);
  const std::vector<Token> tokens = tokens_of(line);
  if (tokens.empty()) return false;
  if (const auto generation = numbers_after("#G", line);
      generation && tokens.size() == 2 && tokens[1].is_number) {
    generation_ = parse_integer(tokens[1].text);
    return true;
  }
  const bool has_rule = read_rule(line, tokens, place, context);
  const bool has_edges = read_edges(tokens, place, context);
  const bool has_size = read_sizes(tokens, place);
  return read_length(tokens, place, context) || has_rule || has_edges || has_size;
}

void Facts::read_numbers(std::vector<std::int64_t> numbers, const Place& place) {
  sides_.push_back({std::move(numbers), Sides::Axis::unknown, place});
}

bool Facts::read_rule(std::string_view line, const std::vector<Token>& tokens, const Place& place,
                      const ParseContext& context) {
  if (context.rule_is_overridden()) return false;
  std::optional<std::string_view> value = rule_after("#R", line);
  if (!value) value = rule_after("#r", line);
  for (const Token& token : tokens) {
    if (!value && has_word("rule rules rulestring ruleset", token.text) &&
        (&token == tokens.data() || is_keyed(token)))
      value = token.after;
  }
  if (const std::string_view whole = without_punctuation(line);
      !value && looks_like_notation(whole) && as_rule(whole, context))
    value = whole;
  if (value) {
    std::string_view rest = without_punctuation(*value);
    auto field = as_rule(rest, context);
    const std::string_view word = without_punctuation(take_word(rest));
    if (!field && word.find('/') != std::string_view::npos) field = as_rule(word, context);
    if (field) {
      rule_ = field->rule;
      if (!field->doubt.empty()) warn(Topic::rule, place, field->doubt, context);
      if (field->topology && !context.options.board.topology)
        warn(Topic::edges, place, "the board after this rule is not used; give it with -t",
             context);
      return true;
    }
    if (!word.empty() && trim(rest).empty()) {
      warn(Topic::rule, place,
           formatted("this line seems to name a rule, but {} is not one that life knows; give the "
                     "rule with -r",
                     quote(word)),
           context);
      return true;
    }
  }
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = without_punctuation(take_word(rest));
    if (const auto field = looks_like_notation(word) ? as_rule(word, context) : std::nullopt)
      mentioned_rule_ = {field->rule, place};
  }
  return false;
}

bool Facts::read_edges(const std::vector<Token>& tokens, const Place& place,
                       const ParseContext& context) {
  if (context.options.board.topology) return false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool names_wrap = has_word(kWrapWords, tokens[i].text);
    const bool names_bounds = tokens[i].text == "bounded";
    const bool is_key =
        has_word("edge edges topology boundary boundaries border borders", tokens[i].text);
    if (!names_wrap && !names_bounds && !is_key) continue;
    const std::string_view value =
        i + 1 < tokens.size() ? std::string_view(tokens[i + 1].text) : "";
    const bool is_on = has_word("true yes on y 1", value);
    const bool is_off = has_word("false no off n 0", value);
    const bool is_whole_line = i == 0 && tokens.size() <= 2;
    if (!is_whole_line && (!is_keyed(tokens[i]) || trim(tokens[i].after).starts_with(',')))
      continue;
    if (is_key ? has_word(kWrapWords, value) : (names_wrap ? is_on : is_off)) {
      topology_ = {"wrap", place};
    } else if (is_key ? has_word("bounded dead", value) : (names_wrap ? is_off : is_on)) {
      topology_ = {"bounded", place};
    } else if (is_key && value == "infinite") {
      topology_ = {"infinite", place};
    } else if (is_key ? is_keyed(tokens[i]) && !value.empty()
                      : value.empty() || is_keyed(tokens[i])) {
      warn(Topic::edges, place,
           "this line speaks of the edges, but its meaning is not sure; say it with -t wrap or -t "
           "bounded",
           context);
    } else {
      continue;
    }
    return true;
  }
  return false;
}

bool Facts::read_sizes(const std::vector<Token>& tokens, const Place& place) {
  using Axis = Sides::Axis;
  const std::size_t before = sides_.size();
  const auto text_at = [&](std::size_t index) {
    return index < tokens.size() ? std::string_view(tokens[index].text) : "";
  };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const auto side = side_of(tokens[i]);
    if (!side) continue;
    const std::string_view key = text_at(i - 1);
    const std::string_view unit = text_at(i + 1);
    const std::size_t second = i + (has_word("x by", unit) ? 2 : 1);
    const auto other = second < tokens.size() ? side_of(tokens[second]) : std::nullopt;
    // In a sentence, "row 3" is a place and not a size.
    const bool has_key =
        i > 0 && (is_keyed(tokens[i - 1]) ||
                  (key.size() > 3 && key != "column" && (i == 1 || tokens[i - 2].is_number)));
    if (has_key ? has_word(kAcrossWords, key) : has_word("columns cols wide", unit)) {
      sides_.push_back({{*side}, Axis::across, place});
    } else if (has_key ? has_word(kDownWords, key) : has_word("rows tall high", unit)) {
      sides_.push_back({{*side}, Axis::down, place});
    } else if (other && (has_word(kSizeWords, key) || has_word(kSizeWords, text_at(second + 1)) ||
                         (i == 0 && second + 1 == tokens.size()))) {
      read_numbers({*side, *other}, place);
      i = second;
    } else if (key == "size" && unit.empty() && (i == 1 || has_word(kSizeWords, text_at(i - 2)))) {
      read_numbers({*side, *side}, place);
    }
  }
  return sides_.size() > before;
}

bool Facts::read_length(const std::vector<Token>& tokens, const Place& place,
                        const ParseContext& context) {
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (!has_word("steps generations gens iterations ticks rounds turns", tokens[i].text) ||
        !tokens[i + 1].is_number || (i > 0 && !is_keyed(tokens[i])))
      continue;
    if (!context.options.has_generations && context.blocks != Blocks::frames)
      warn(Topic::length, place,
           formatted("this line seems to say how long to run, which only -n does; give -n {}",
                     tokens[i + 1].text),
           context);
    return true;
  }
  return false;
}

void Facts::apply_size(Record& record, const ParseContext& context) {
  const std::optional<Size> option = context.options.board.size;
  if (!record.extent) {
    // A list has no size of its own, so it takes one whose axes are beyond doubt.
    Size stated = list_size_.value_or(Size{});
    for (const auto& [numbers, axis, place] : sides_) {
      const bool is_square = numbers.size() == 2 && numbers[0] == numbers[1];
      if (axis == Sides::Axis::across || is_square) stated.width = numbers[0];
      if (axis == Sides::Axis::down || is_square) stated.height = numbers[0];
    }
    if (stated.width > 0 && stated.height > 0) {
      list_size_ = stated;
      record.extent = box_of(stated);
      record.is_board = true;
    }
  }
  const Size own = size_of(record.extent.value_or(Box{}));
  for (const Sides& sides : std::exchange(sides_, {})) {
    const std::vector<std::int64_t>& numbers = sides.numbers;
    const auto agrees = [&](const std::optional<Size>& size) {
      if (!size) return false;
      if (numbers.size() == 2)
        return Size{numbers[0], numbers[1]} == *size || Size{numbers[1], numbers[0]} == *size;
      return std::ranges::all_of(
          numbers, [&](std::int64_t side) { return side == size->width || side == size->height; });
    };
    if ((record.extent && agrees(own)) || agrees(option) ||
        (numbers.size() == 1 && record.pattern.population() == numbers[0] &&
         sides.axis == Sides::Axis::unknown))
      continue;
    const bool may_be_length = sides.axis == Sides::Axis::unknown && numbers.size() != 2;
    if (may_be_length && option &&
        (context.options.has_generations || context.blocks == Blocks::frames))
      continue;
    const std::string_view also = may_be_length ? ", and give a number of generations with -n" : "";
    warn(Topic::size, sides.place,
         record.extent
             ? formatted("this looks like a size, but the grid is {}x{}; the file may be cut "
                         "short, or else give the board with --size WxH{}",
                         own.width, own.height, also)
             : formatted("this looks like a size, but its meaning is not sure; give the board with "
                         "--size WxH{}",
                         also),
         context);
  }
}

void Facts::apply(Record& record, const ParseContext& context) {
  apply_size(record, context);
  if (rule_) record.rule = rule_;
  if (generation_) record.generation = std::exchange(generation_, std::nullopt);
  if (mentioned_rule_ && mentioned_rule_->first != record.rule.value_or(Rule()) && !rule_)
    warn(Topic::rule, mentioned_rule_->second,
         formatted("this line mentions the rule {0}, but does not say that it applies; if it does, "
                   "give -r {0}",
                   mentioned_rule_->first.name()),
         context);
  if (!topology_) return;
  const auto& [name, place] = *topology_;
  const std::optional<Size> size =
      record.extent ? size_of(*record.extent) : context.options.board.size;
  if (name != "infinite" && !size)
    return warn(Topic::edges, place,
                "this line speaks of the edges, but the board has no size; give --size WxH",
                context);
  set_board(record, named_topology(name, size));
}

void Facts::warn(Topic topic, const Place& place, const std::string& text,
                 const ParseContext& context) {
  if (warned_.insert(topic).second) context.warn(place, text);
}

}  // namespace life
