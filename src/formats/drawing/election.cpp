#include "formats/drawing/election.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <vector>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/drawing/tally.hpp"
#include "life/error.hpp"

namespace life {
namespace {

struct Ballot {
  const DrawnLine* line;
  GlyphTally tally;
  LineShape shape;

  [[nodiscard]] bool fits(const Glyphs& glyphs) const {
    const auto is_own = [&](std::string_view kind) {
      return kind.empty() || kind == glyphs.live || kind == glyphs.dead;
    };
    return shape.count > 0 && !shape.has_more_kinds && is_own(shape.kinds[0]) &&
           is_own(shape.kinds[1]);
  }
};

using Ballots = std::vector<Ballot>;

/// The commonest of the widths that `width_of` gives, the latest on a tie. 0 does not count.
template <class WidthOf>
std::size_t usual_width(const Ballots& ballots, WidthOf width_of) {
  std::map<std::size_t, std::size_t> rows;
  std::size_t usual = 0;
  for (const Ballot& ballot : ballots) {
    if (const std::size_t width = width_of(ballot); width > 0 && ++rows[width] >= rows[usual])
      usual = width;
  }
  return usual;
}

Glyphs elect_usual_glyphs(const Ballots& ballots) {
  const std::size_t width = usual_width(ballots, [](const Ballot& ballot) {
    return ballot.tally.is_all_glyphs() ? ballot.tally.glyphs : 0;
  });
  // Rows of the usual width count first, then other rows, then how far down the glyph is used.
  using Votes = std::tuple<std::size_t, std::size_t, std::uint64_t>;
  std::array<Votes, kGlyphs.size()> votes{};
  for (const auto& [line, tally, shape] : ballots) {
    // Where no line is clean, the near misses decide, so that the error can point at the typo.
    const bool votes_here = width > 0 ? tally.is_all_glyphs() : tally.glyphs > tally.others;
    for (Glyph glyph = 0; votes_here && glyph < votes.size(); ++glyph) {
      if ((tally.seen >> glyph & 1U) == 0) continue;
      auto& [usual, other, last] = votes[glyph];
      ++(tally.glyphs == width ? usual : other);
      last = line->number;
    }
  }
  const auto winner = [&](Glyph first, std::size_t end) {
    Glyph best = first;
    for (Glyph glyph = first; glyph < end; ++glyph)
      best = votes[glyph] > votes[best] ? glyph : best;
    return votes[best] == Votes{} ? "" : to_utf8(kGlyphs[best]);
  };
  return {winner(0, kFirstDeadGlyph), winner(kFirstDeadGlyph, votes.size())};
}

/// A dash that only ever fills whole lines, among rows with spaces in them, draws rules and no
/// cells.
bool only_draws_rules(const Glyphs& glyphs, const Ballots& ballots) {
  bool has_spaces = false;
  for (const Ballot& ballot : ballots) {
    if (!ballot.fits(glyphs)) continue;
    const bool is_spaced = trim_right(ballot.line->text).find(' ') != std::string_view::npos;
    const bool is_dead = ballot.shape.kinds[0] == glyphs.dead;
    if (ballot.shape.is_mixed() || (is_dead && (is_spaced || !is_ruled(ballot.line->text))))
      return false;
    has_spaces = has_spaces || (is_spaced && !is_dead);
  }
  return has_spaces;
}

enum class Leaning { live, either, background, dead };

Leaning leaning_of(std::string_view glyph, std::string_view other) {
  const auto usual =
      count_characters(glyph) == 1 ? find_glyph(first_character(glyph).code) : std::nullopt;
  if (usual) return is_live_glyph(*usual) ? Leaning::live : Leaning::dead;
  if (has_word("◻ ◽ ▫ ☐ ▢ ◯ ◦ ◇ ☆ ♡ ∙ ⋅ ˙ ‧ ・ ． ~ 　", glyph) || (glyph == "b" && other == "o"))
    return Leaning::dead;
  return has_word("⬛ ⬜ ⚫ ⚪ 🔲 🔳 ➖", glyph) ? Leaning::background : Leaning::either;
}

Error either_could_be_live(const Glyphs& glyphs, const Place& place) {
  return Error(formatted("either {0} or {1} could be the live cell; add --in-glyphs '{2}{3}' if it "
                         "is {0}, or --in-glyphs '{3}{2}'",
                         quote(glyphs.live), quote(glyphs.dead), glyphs.live, glyphs.dead),
               place);
}

/// The one or two characters that fill the most lines, in no particular order.
Glyphs commonest_kinds(const Ballots& ballots, const Ballot*& example) {
  constexpr std::size_t kMostCandidates = 16;
  const std::size_t width = usual_width(ballots, [](const Ballot& ballot) {
    return ballot.shape.has_more_kinds ? 0 : ballot.shape.count;
  });
  std::vector<Glyphs> tried;
  Glyphs best;
  std::ptrdiff_t most = 0;
  for (const Ballot& ballot : ballots) {
    const auto [first, second] = std::minmax(ballot.shape.kinds[0], ballot.shape.kinds[1]);
    const bool is_symbol =
        ballot.shape.is_uniform() && (second == "+" || (second.size() > 1 && !is_ruled(second)));
    const Glyphs kinds{std::string(second), std::string(first)};
    if (!(ballot.shape.is_mixed() ? ballot.shape.count == width && width > 2 : is_symbol) ||
        tried.size() == kMostCandidates || std::ranges::count(tried, kinds) > 0)
      continue;
    tried.push_back(kinds);
    const auto count =
        std::ranges::count_if(ballots, [&](const Ballot& other) { return other.fits(kinds); });
    if (count <= most) continue;
    best = kinds;
    most = count;
    example = &ballot;
  }
  return best;
}

}  // namespace

Glyphs elect_glyphs(const DrawnLines& sample, const std::string& file) {
  const bool is_dressed = std::ranges::any_of(sample, &DrawnLine::is_dressed);
  Ballots ballots;
  for (const DrawnLine& line : sample) {
    if (line.is_dressed && line.text.find("0 ... ") != std::string::npos)
      throw Error(
          "NumPy has left out cells here; print the array after "
          "numpy.set_printoptions(threshold=sys.maxsize)",
          {file, line.number});
    const bool is_border = line.kind == DrawnLine::Kind::border ||
                           (is_dressed && !line.is_dressed && is_ruled(line.text));
    if (!is_border) ballots.push_back({&line, GlyphTally(line.text), LineShape(line.text)});
  }
  const auto lines_fitting = [&](const Glyphs& glyphs) {
    return std::ranges::count_if(ballots,
                                 [&](const Ballot& ballot) { return ballot.fits(glyphs); });
  };
  Glyphs usual = elect_usual_glyphs(ballots);
  const Ballot* example = nullptr;
  Glyphs other = commonest_kinds(ballots, example);
  const bool has_near_misses =
      usual != Glyphs{} && lines_fitting(usual) == 0 && lines_fitting(other) < 2;
  if (lines_fitting(other) <= lines_fitting(usual) ||
      (has_near_misses && !usual.live.empty() && !usual.dead.empty())) {
    if (only_draws_rules(usual, ballots)) usual.dead.clear();
    return usual;
  }

  const Place place{file, example->line->number};
  if (other.dead.empty()) {
    const Leaning leaning = leaning_of(other.live, "");
    if (leaning == Leaning::dead) return {"", other.live};
    if (leaning != Leaning::background || example->line->text.find("  ") != std::string::npos)
      return other;
    throw Error(formatted("every cell is {}, which could be live or dead; add --in-glyphs with the "
                          "live glyph and the dead one",
                          quote(other.live)),
                place);
  }
  if (leaning_of(other.live, other.dead) > leaning_of(other.dead, other.live))
    std::swap(other.live, other.dead);
  const Leaning dead = leaning_of(other.dead, other.live);
  if (dead < Leaning::background || dead == leaning_of(other.live, other.dead))
    throw either_could_be_live(other, place);
  return other;
}

}  // namespace life
