#include "formats/captions.hpp"

#include <algorithm>
#include <array>

#include <functional>
#include <set>
#include "base/graphemes.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/glyphs.hpp"

namespace life {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";

/// Takes `1000` or `1,000`.
std::string take_grouped_digits(std::string_view& text) {
  std::string digits;
  for (;;) {
    const std::string_view group = take_digits(text);
    digits += group;
    if (group.size() > 3 || !text.starts_with(',') ||
        std::min(text.find_first_not_of(kDecimalDigits, 1), text.size()) != 4)
      return digits;
    text.remove_prefix(1);
  }
}

}  // namespace

std::optional<int> label_rank(std::string_view word) {
  constexpr std::array<std::string_view, 3> kRanks{
      "gen generation generación generacion génération generazione geração geracao generatie "
      "generacja pokolenie поколение Поколение 世代 第 세대",
      "step iteration iter tick round turn epoch cycle frame day timestep stage evolution schritt "
      "paso étape шаг Шаг",
      "t time state"};
  const auto* const found = std::ranges::find_if(
      kRanks, [word](std::string_view words) { return has_word(words, word); });
  return found == kRanks.end() ? std::nullopt
                               : std::optional(static_cast<int>(found - kRanks.begin()));
}

std::vector<Token> tokens_of(std::string_view line) {
  constexpr std::size_t kMostTokens = 64;
  std::vector<Token> tokens;
  while (!line.empty() && tokens.size() < kMostTokens) {
    if (is_digit(line[0])) {
      std::string digits = take_grouped_digits(line);
      const bool is_fraction = line.size() > 1 && line[0] == '.' && is_digit(line[1]);
      const bool is_number = !is_fraction && digits.size() <= kMaxDigits;
      if (is_fraction)
        line.remove_prefix(std::min(line.find_first_not_of(kDecimalDigits, 1), line.size()));
      tokens.push_back({std::move(digits), line, is_number});
    } else if (const std::string_view word = take_while(line, is_any_letter); !word.empty()) {
      tokens.push_back({to_lower(word), line});
    } else {
      line.remove_prefix(first_character(line).size);
    }
  }
  return tokens;
}

std::vector<std::string> words_of_name(std::string_view name, std::string_view ignored) {
  std::string spaced;
  for (const char c : name) {
    const bool follows_small = !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z';
    spaced.append(follows_small && c != to_lower(c) ? " " : "") += c;
  }
  std::vector<std::string> words;
  for (Token& token : tokens_of(spaced)) {
    if (!has_word(ignored, token.text)) words.push_back(std::move(token.text));
  }
  return words;
}

std::vector<std::int64_t> bare_numbers(std::string_view line) {
  constexpr std::size_t kMostDigits = 9;
  std::vector<std::int64_t> numbers;
  for (line = trim(line); !line.empty();) {
    const std::string_view digits = take_digits(line);
    if (digits.empty() || digits.size() > kMostDigits || numbers.size() == 4) return {};
    numbers.push_back(parse_coordinate(digits));
    take_any(line, " \t,;xX");
  }
  return numbers;
}

std::optional<Label> find_label(std::string_view line) {
  if (!has_any(line, kDecimalDigits)) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(line);
  const auto text_at = [&](std::size_t index) {
    return index < tokens.size() ? std::string_view(tokens[index].text) : "";
  };
  if (tokens.size() == 1 && tokens[0].is_number && tokens[0].text.size() < trim(line).size() &&
      (tokens[0].text[0] != '0' || tokens[0].text == "0"))
    return Label{parse_integer(tokens[0].text), Label::kWordless};
  std::optional<Label> best;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is_number) continue;
    const std::string_view before =
        text_at(i - (has_word("no number nr num count", text_at(i - 1)) ? 2 : 1));
    std::string_view unit = text_at(i + 1);
    std::optional<int> rank = label_rank(before);
    if (has_word("st nd rd th", unit)) rank = label_rank(text_at(i + 2));
    if (unit.ends_with('s')) unit.remove_suffix(1);
    if (before == "after") rank = label_rank(unit);
    const bool is_duration = has_word("s ms us ns sec secs seconds", text_at(i + 1));
    if (rank && !is_duration && (!best || *rank < best->rank))
      best = Label{parse_integer(tokens[i].text), *rank};
  }
  return best;
}

bool has_prose(std::string_view line) {
  stop_point(line.size());
  for (; !line.empty(); take_while(line, std::not_fn(is_any_letter))) {
    std::set<char32_t> letters;
    take_while(line, [&](char32_t code) {
      return is_any_letter(code) &&
             (letters.insert(code < 'a' ? code | ' ' : code), letters.size() < 3);
    });
    if (letters.size() == 3) return true;
  }
  return false;
}

bool is_drawn_line(std::string_view line) {
  constexpr std::u32string_view kParts = U" \t-_=~*#+|:<>/\\^[](){},;‾—–";
  stop_point(line.size() / 8);
  const auto is_part = [&](char32_t code) {
    return kParts.find(code) != kParts.npos || (code >= U'─' && code <= U'╿');
  };
  return !trim(take_while(line, is_part)).empty() && line.empty();
}

bool is_uniform(std::string_view line) {
  line = trim(line);
  if (line.empty()) return false;
  const std::string_view first = first_grapheme(line);
  const bool is_spaced = line.substr(first.size()).starts_with(' ');
  while (take_prefix(line, first) && (!is_spaced || take_prefix(line, " "))) stop_point();
  return line.empty();
}

std::size_t counted_columns(std::string_view line) {
  take_separators(line);
  if (line.empty() || !has_word("0 1 a A", line.substr(0, 1))) return 0;
  const char first = line[0];
  for (std::size_t count = 0;; ++count, take_separators(line)) {
    if (line.empty()) return count;
    const std::size_t next = count + static_cast<std::size_t>(first - '0');
    const bool is_next = is_digit(first)
                             ? take_prefix(line, std::to_string(next)) ||
                                   take_prefix(line, std::to_string(next % 10))
                             : take_prefix(line, std::string(1, static_cast<char>('0' + next)));
    if (!is_next) return 0;
  }
}

}  // namespace life
