// Which glyphs a file could be drawn in.
#include <algorithm>
#include <map>
#include <set>

#include "base/formatted.hpp"
#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/drawing/dialect.hpp"
#include "rules/customary_glyphs.hpp"

namespace life {
namespace {

/// The simplest first, where `#` stands for the glyph. Separators need a shape only beside a blank.
constexpr auto kCellShapes = std::to_array<std::string_view>(
    {"#", Alphabet::kField, "##", "# ", " #", " # ", "[#]", "(#)", "###"});

struct Proposal {
  Alphabet alphabet;
  std::string ambiguity = {};
};

bool is_part_of_shape(std::string_view glyph) {
  return glyph == "'" || (glyph.size() == 1 && glyph != "#" &&
                          std::ranges::any_of(kCellShapes, [&](std::string_view shape) {
                            return contains(shape, glyph);
                          }));
}

/// The different glyphs of a line, unless there are over two.
std::set<std::string> glyphs_in(std::string_view text) {
  std::set<std::string> glyphs;
  for (take_separators(text); !text.empty(); take_separators(text)) {
    const std::string word = plain_word(take_until_separator(text));
    for (std::string_view rest = word, glyph; !rest.empty(); rest.remove_prefix(glyph.size())) {
      stop_point(4);
      if (!glyph.empty() && rest.starts_with(glyph)) continue;
      glyph = word.size() > 1 && rest == word && meaning_of(word) != Meaning::unknown ? rest
              : has_word("[] () <>", rest.substr(0, 2)) ? rest.substr(0, 2)
                                                        : first_grapheme(rest);
      if (!is_part_of_shape(glyph)) glyphs.emplace(glyph);
      if (glyphs.size() > 2) return {};
    }
  }
  return glyphs;
}

void propose_pair(std::string a, std::string b, std::vector<Proposal>& proposals) {
  const auto meaning = [](const std::string& glyph, const std::string& other) {
    return has_word("bo FT", glyph + other) ? Meaning::dead : meaning_of(glyph);
  };
  if (meaning(a, b) > meaning(b, a)) std::swap(a, b);
  if (meaning(b, a) >= Meaning::background && meaning(a, b) != meaning(b, a)) {
    if (count_characters(a) == 2 * count_characters(b) && !is_letter(a[0]))
      proposals.push_back({Alphabet({a, b + b})});
    return proposals.push_back({Alphabet({a, b})});
  }
  const std::string ambiguity = formatted(
      "either {} or {} could be the live cell; add <<in_glyphs='{}'>> if it is {}, or "
      "<<in_glyphs='{}'>>",
      quote(a), quote(b), Glyphs{a, b}.spelt(), quote(a), Glyphs{b, a}.spelt());
  proposals.insert(proposals.end(), {{Alphabet({a, b}), ambiguity}, {Alphabet({b, a}), ambiguity}});
}

void propose_single(const std::string& glyph, std::int64_t lines,
                    std::vector<Proposal>& proposals) {
  const Meaning meaning = meaning_of(glyph);
  const bool is_symbol =
      meaning == Meaning::live || glyph == "+" || glyph == "[]" || !is_drawn_line(glyph);
  const std::string ambiguity = formatted(
      "every cell is {}, which could be live or dead; add <<in_glyphs>> with the live glyph and "
      "the dead one",
      quote(glyph));
  if (meaning != Meaning::unknown || (is_symbol && (glyph == "+" || glyph.size() > 1)))
    proposals.push_back(
        {Alphabet(meaning < Meaning::background ? Glyphs{glyph, ""} : Glyphs{"", glyph}),
         meaning == Meaning::background ? ambiguity : ""});
  const std::size_t columns =
      glyph.size() == 2 && first_character(glyph).size == 1 ? 2 : columns_of(glyph);
  for (std::size_t spaces = 1;
       spaces <= columns && is_symbol && (meaning == Meaning::live || lines > 1); ++spaces)
    proposals.push_back({Alphabet({glyph, std::string(columns + 1 - spaces, ' ')})});
}

/// From the glyphs that fill the most lines.
void propose_two_states(std::span<const TextLine> lines, const Border& border,
                        std::vector<Proposal>& proposals) {
  constexpr std::size_t kMostGlyphs = 5;
  std::map<std::string, std::int64_t> weights;
  std::map<std::set<std::string>, std::int64_t> together;
  for (const TextLine& line : lines) {
    const std::set<std::string> glyphs = border.encloses(line) && !line.text.starts_with("[[")
                                             ? glyphs_in(line.text)
                                             : std::set<std::string>();
    for (const std::string& glyph : glyphs) weights[glyph] += line.weight + 1;
    ++together[glyphs];
  }
  std::vector<std::pair<std::string, std::int64_t>> common(weights.begin(), weights.end());
  std::ranges::stable_sort(common, std::greater(), [](const auto& entry) { return entry.second; });
  common.resize(std::min(common.size(), kMostGlyphs));
  for (auto a = common.begin(); a != common.end(); ++a) {
    propose_single(a->first, together[{a->first}], proposals);
    for (auto b = a + 1; b != common.end() && a < common.begin() + 2; ++b) {
      // Two that never meet must be the usual ones, since a title or a line of dashes would fit
      // too.
      const auto [live, dead] = std::minmax({meaning_of(a->first), meaning_of(b->first)});
      if (together[{a->first, b->first}] > 0 || (live == Meaning::live && dead == Meaning::dead) ||
          (a->first.size() > 2 && b->first.size() > 2 && !is_drawn_line(a->first + b->first)))
        propose_pair(a->first, b->first, proposals);
    }
  }
  if (!border.margins.empty() && !border.margins.back().right.empty())
    proposals.push_back({Alphabet({"", " "})});
}

/// Also finds the usual width.
void score_rows(std::span<const TextLine> lines, ScoredDialect& scored) {
  Dialect& dialect = scored.dialect;
  const Alphabet& alphabet = dialect.alphabet;
  std::map<std::size_t, std::int64_t> votes;
  std::map<std::size_t, std::int64_t> weak;  // rows that count only if they have the usual width
  std::set<std::ptrdiff_t> indents;
  std::set<std::size_t> lengths;
  bool is_mixed = false;
  bool has_gaps = false;
  Row row;
  for (const TextLine& line : lines) {
    if (dialect.border.encloses(line)) alphabet.read(line.text, row);
    if (!dialect.border.encloses(line) || !row.is_whole() ||
        (alphabet.is_table() && row.states.size() < 2))
      continue;
    const std::string_view text = trim(line.text);
    const bool is_live = row.has_live();
    const std::size_t cells = row.states.size();
    ((line.weight >= kFullWeight && row.gap == 0) || (is_live && alphabet.has_spaces())
         ? scored.score
         : weak[cells]) += line.weight;
    if ((votes[cells] += line.weight + (is_live ? 1 : 0)) >= votes[dialect.width])
      dialect.width = cells;
    is_mixed =
        is_mixed || std::ranges::adjacent_find(row.states, std::not_equal_to()) != row.states.end();
    indents.insert(text.data() - line.text.data());
    if (is_live || contains(text, "  ")) lengths.insert(count_characters(text));
    has_gaps = has_gaps || (row.gap > 0 ? !is_digit(text[0]) : line.text.ends_with(' ')) ||
               row.has_edge_comma;
  }
  scored.score = 2 * (scored.score + weak[dialect.width]);
  // Where no row has both live and dead glyphs, uneven spaces are likely to be the dead cells.
  const bool is_ragged = indents.size() > 1 || lengths.size() > 1;
  const bool is_uneven = is_ragged || (has_gaps && alphabet.glyphs().dead.empty());
  if (!is_mixed && alphabet.has_spaces() &&
      meaning_of(trim(alphabet.glyphs().live).substr(0, 1)) == Meaning::dead &&
      !alphabet.glyphs().live.empty())
    scored.score = 0;
  if (dialect.border.has_brackets && dialect.width == 1) scored.score /= 2;
  if (!is_mixed && is_uneven && !alphabet.is_table() &&
      !(alphabet.has_spaces() && is_ragged && lines[0].text.ends_with(' ')))
    scored.score /= 2;
  if (!scored.ambiguity.empty() && dialect.width < 3 && !alphabet.glyphs().live.empty())
    scored.score = 0;
}

/// The first of the usual glyphs in lines that have no words.
Alphabet nearest_alphabet(std::span<const TextLine> lines) {
  Glyphs glyphs;
  for (const TextLine& line : lines) {
    for (const std::string_view glyph :
         graphemes_of(has_prose(line.text) ? "" : std::string_view(line.text).substr(0, 4096))) {
      std::string& known = meaning_of(glyph) == Meaning::live ? glyphs.live : glyphs.dead;
      if (known.empty() && is_all_glyphs(glyph)) known = glyph;
    }
  }
  return Alphabet(glyphs);
}

}  // namespace

std::vector<ScoredDialect> score_alphabets(std::span<const TextLine> lines, const Border& border,
                                           const Rule& rule,
                                           const std::optional<std::string>& given) {
  std::vector<ScoredDialect> scored;
  const auto add = [&](const Alphabet& alphabet, const std::string& ambiguity) {
    score_rows(lines, scored.emplace_back(ScoredDialect{{border, alphabet}, 0, ambiguity}));
    if (scored.back().score == 0) scored.pop_back();
  };
  const bool has_delimiters = std::ranges::any_of(
      lines, [](const TextLine& line) { return count_delimiters(line.text) > 0; });
  // Repeating a glyph makes another one, which an option would have named.
  const auto add_shapes = [&](std::span<const Proposal> proposals, bool may_repeat) {
    for (const std::string_view shape : kCellShapes) {
      if (shape == Alphabet::kField && !has_delimiters) continue;
      for (const auto& [alphabet, ambiguity] : proposals) {
        if ((alphabet.has_spaces() || !has_any(shape, " ,")) &&
            (may_repeat || !shape.starts_with("##")))
          add(alphabet.in_shape(shape), ambiguity);
      }
    }
  };
  if (given) add_shapes(std::array{Proposal{Alphabet::parse(*given)}}, false);
  if (!scored.empty()) return scored;
  std::vector<Proposal> proposals;
  propose_two_states(lines, border, proposals);
  // The option may be meant for another file, and two states may be run in a rule of more, but only
  // the usual glyphs are sure enough for that.
  std::erase_if(proposals, [&](const Proposal& proposal) {
    const auto& [live, dead] = proposal.alphabet.glyphs();
    const bool is_usual = is_all_glyphs(live + dead) && proposal.ambiguity.empty() &&
                          meaning_of(live) != Meaning::dead;
    return given ? !is_usual || live.empty() || trim(dead).empty() || is_digit(live[0])
                 : !is_usual && rule.states() > 2;
  });
  if (rule.states() > 2 && !given)
    proposals.insert(proposals.begin(), {{Alphabet::for_states(rule.states(), "·")},
                                         {Alphabet::for_states(rule.states(), " ")}});
  for (const std::string_view glyphs : customary_glyphs(rule))
    proposals.push_back({Alphabet::parse(glyphs)});
  add_shapes(proposals, true);
  std::stable_partition(scored.begin(), scored.end(),
                        [](const ScoredDialect& entry) { return entry.ambiguity.empty(); });
  if (scored.empty())
    scored.push_back({{border, given               ? Alphabet::parse(*given)
                               : rule.states() > 2 ? Alphabet::for_states(rule.states(), "·")
                                                   : nearest_alphabet(lines)}});
  return scored;
}

}  // namespace life
