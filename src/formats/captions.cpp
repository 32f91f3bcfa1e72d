#include "formats/captions.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";

/// Any letter outside ASCII counts, but not the boxes and emoji that decorate a caption.
std::size_t word_size(std::string_view text) {
  constexpr char32_t kFirstSymbol = 0x2000;
  constexpr char32_t kFirstIdeograph = 0x3040;
  constexpr char32_t kLastIdeograph = 0xD7FF;
  std::size_t size = 0;
  while (size < text.size()) {
    const Character c = first_character(text.substr(size));
    const bool is_foreign = (c.code >= 0xC0 && c.code < kFirstSymbol && c.code != U'×') ||
                            (c.code >= kFirstIdeograph && c.code <= kLastIdeograph);
    if (!is_letter(text[size]) && !is_foreign) break;
    size += c.size;
  }
  return size;
}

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

std::optional<int> rank_of(std::string_view word) {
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

}  // namespace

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
    } else if (const std::size_t size = word_size(line)) {
      tokens.push_back({to_lower(line.substr(0, size)), line.substr(size)});
      line.remove_prefix(size);
    } else {
      line.remove_prefix(first_character(line).size);
    }
  }
  return tokens;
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
  if (line.find_first_of(kDecimalDigits) == std::string_view::npos) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(line);
  const auto text_at = [&](std::size_t index) {
    return index < tokens.size() ? std::string_view(tokens[index].text) : "";
  };
  std::optional<Label> best;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is_number) continue;
    const std::string_view before =
        text_at(i - (has_word("no number nr num count", text_at(i - 1)) ? 2 : 1));
    std::string_view unit = text_at(i + 1);
    std::optional<int> rank = rank_of(before);
    if (has_word("st nd rd th", unit)) rank = rank_of(text_at(i + 2));
    if (unit.ends_with('s')) unit.remove_suffix(1);
    if (before == "after") rank = rank_of(unit);
    const bool is_duration = has_word("s ms us ns sec secs seconds", text_at(i + 1));
    if (rank && !is_duration && (!best || *rank < best->rank))
      best = Label{parse_integer(tokens[i].text), *rank};
  }
  return best;
}

Integer LabelCounter::next(const std::optional<Integer>& label, bool repeats_last) {
  // A program that shows its start, and then counts its steps from 0.
  if (label == 0 && last_was_unlabelled_start_ && !repeats_last) offset_ = 1;
  Integer number =
      label ? Integer(*label + offset_) : (last_ ? Integer(*last_ + gap_) : Integer(0));
  has_fallen_ = last_ && number <= *last_;
  if (last_ && !has_fallen_) gap_ = number - *last_;
  last_was_unlabelled_start_ = !label && !last_;
  last_ = number;
  return number;
}

}  // namespace life
