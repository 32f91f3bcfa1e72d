// Lists the dialects that a sample could be in, tries them, and chooses.
#include <algorithm>
#include <tuple>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/drawing/dialect.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

/// One dialect, and what it makes of the sample.
struct Candidate : ScoredDialect {
  bool is_simplest = false;       // its border and alphabet are the first that do best
  std::size_t fewest_frames = 1;  // that it must find
  std::vector<Record> frames = {};
  std::optional<Error> failure = {};

  [[nodiscard]] bool is_board() const {
    return dialect.layout.shape == Layout::Shape::board || dialect.layout.size;
  }
};

/// Enough lines to show the glyphs. Long lines that repeat are folded into two, with their weight.
std::vector<TextLine> opening_of(const LineSource& source) {
  constexpr std::size_t kEnoughBytes = std::size_t{16} * 1024;
  constexpr std::size_t kLongLine = 64;
  std::vector<TextLine> lines;
  try {
    for (std::size_t bytes = 0; auto line = bytes < kEnoughBytes ? source() : std::nullopt;) {
      const auto is_same = [&](const TextLine& other) {
        return other.text == line->text && other.by_colour == line->by_colour;
      };
      const bool repeats = lines.size() > 1 && std::all_of(lines.end() - 2, lines.end(), is_same);
      bytes += repeats ? 0 : std::clamp<std::size_t>(line->text.size(), 4, kEnoughBytes / 8);
      if (repeats && line->text.size() > kLongLine) {
        lines.back().weight += line->weight;
      } else {
        lines.push_back(std::move(*line));
      }
    }
  } catch (const Error&) {
    return lines;  // the sample ends inside a bracket, or the parser will name the fault
  }
  return lines;
}

/// What the text above the first row states.
Facts facts_above(std::span<const TextLine> lines, const ParseContext& context) {
  constexpr std::size_t kLongestTitle = 32;
  Facts facts;
  for (const TextLine& line : lines.first(std::min(lines.size(), kLongestTitle))) {
    if (line.text.size() > 1024 || (is_all_glyphs(line.text) && bare_numbers(line.text).empty()))
      break;
    add_facts_in(line.text, {}, context, facts);
  }
  return facts;
}

/// The size that the frames should have, where that is no mere padding.
std::optional<Size> expected_size(const ParseContext& context) {
  return context.is_trace() || context.options.glyphs ? context.frame_size() : std::nullopt;
}

/// What the lines of a sample are like in one alphabet.
struct RowSurvey {
  std::vector<std::size_t> gaps;  // between rows that no caption separates
  std::size_t rows = 0;
  std::size_t usual_rows = 0;
  bool is_padded = false;
  bool is_separated = false;
  bool is_marked = false;  // by more than blank lines
  bool is_commented = false;
  bool is_named = false;

  RowSurvey(std::span<const TextLine> lines, const Dialect& dialect) {
    Row row;
    for (std::ptrdiff_t gap = -1; const TextLine& line : lines) {
      const std::string_view text = trim(line.text);
      dialect.alphabet.read(line.text, row);
      const bool is_usual = row.states.size() == dialect.width;
      if (row.is_whole() && dialect.border.encloses(line) && (!text.empty() || is_usual)) {
        if (gap >= 0 && !line.starts_frame) gaps.push_back(static_cast<std::size_t>(gap));
        ++rows;
        usual_rows += is_usual ? 1 : 0;
        is_padded = is_padded || (is_usual && row.states.back() == 0);
        is_separated = is_separated || row.gap > 0 || count_delimiters(text) > 0;
        gap = 0;
      } else {
        gap = gap >= 0 && (text.empty() || is_drawn_line(text)) ? gap + 1 : -1;
        is_marked = is_marked || (rows > 0 && !text.starts_with('!') &&
                                  (is_drawn_line(text) || find_label(text)));
        is_commented = is_commented || (rows == 0 && text.starts_with('!') && !is_claim(text));
        is_named = is_named || text.starts_with("!Name") || is_claim(text);
      }
      is_marked = is_marked || (rows > 1 && line.starts_frame);
    }
  }
};

/// Adds a candidate for each layout that the rows could have.
void add_layouts(const Candidate& base, std::span<const TextLine> lines,
                 const ParseContext& context, std::vector<Candidate>& candidates) {
  using enum Layout::Shape;
  const auto add = [&](const Layout& layout, std::size_t fewest_frames = 1) -> Candidate& {
    candidates.emplace_back(base).dialect.layout = layout;
    candidates.back().fewest_frames = fewest_frames;
    return candidates.back();
  };
  const auto& [border, alphabet, width, layout, columns] = base.dialect;
  if (layout.shape == list) return candidates.push_back(base);
  const RowSurvey survey(lines, base.dialect);
  const std::optional<Format> format = context.options.format;
  const std::optional<Size> size = expected_size(context);
  const bool has_size = size && std::cmp_equal(width, size->width);
  const bool has_name = format == Format::cells ||
                        (!format && format_for_path(context.lines.name()) == Format::cells);
  const bool has_walls =
      border.has_brackets || (!border.margins.empty() && !border.margins.back().left.empty() &&
                              !border.margins.back().right.empty());
  const bool is_plaintext =
      format ? has_name
             : has_word("O. *. O * .", alphabet.glyphs().live + alphabet.glyphs().dead) &&
                   alphabet.states() == 2 && !survey.is_separated && !has_walls &&
                   (has_name || survey.is_commented ||
                    (alphabet.glyphs().live == "O" && !context.options.glyphs)) &&
                   std::ranges::none_of(border.margins, [](const Margin& margin) {
                     return margin.counts_rows || count_delimiters(margin.left) > 0;
                   });
  const bool is_spaced =
      alphabet.has_spaces() && !has_walls && !is_plaintext && format != Format::matrix;

  for (const Size stated :
       is_spaced && !size ? stated_sizes(facts_above(lines, context)) : std::vector<Size>()) {
    if (survey.is_padded && std::cmp_equal(stated.height, width) && stated.width != stated.height)
      continue;
    for (const std::int64_t lead : {0, 1}) add({placed, 0, stated, lead, INT32_MAX});
  }
  // Blank lines are rows in plaintext, so only equal frames in a file with no name are a trace.
  const bool may_be_board =
      is_plaintext ? !has_name && !survey.is_named && (context.is_trace() || survey.is_marked)
                   : !is_spaced || has_size ||
                         (survey.is_padded && 3 * survey.usual_rows >= 2 * survey.rows);
  const std::size_t row_gap = survey.gaps.empty() ? 0 : std::ranges::min(survey.gaps);
  const bool counts_rows = has_size && row_gap == 0 && context.is_trace();
  if (may_be_board && !counts_rows) add({board, row_gap}, is_plaintext ? 2 : 1);
  // Among rows of spaces, blank lines separate the frames. Among others, a line of the dead glyph
  // may.
  for (const std::int64_t spare : {0, 1, 2, 3}) {
    if (may_be_board && counts_rows)
      add({board, 0, size, spare / 2, spare % 2}, is_plaintext ? 2 : 1);
  }
  for (std::int64_t lead = 0; lead < 3 && is_spaced && size; ++lead) {
    for (const std::int64_t between : {1, 0, 2, 3}) add({placed, 0, size, lead, between});
  }
  if (!is_spaced && !is_plaintext) return;

  const bool is_double_spaced =
      survey.gaps.size() > 1 && std::ranges::count(survey.gaps, 1) == std::ssize(survey.gaps);
  if (is_spaced) add({placed}, 2);
  Candidate& cropped =
      add({is_spaced ? picture : plaintext, is_spaced && is_double_spaced ? 1U : 0U}, 0);
  if (is_plaintext) cropped.dialect.alphabet = Alphabet({"O", "."}).add("*", 1);
  if (is_plaintext && !has_name && !survey.is_commented && survey.is_padded && survey.rows > 3 &&
      survey.usual_rows + 1 == survey.rows)
    cropped.doubt = "all rows but one are equally long; if that is meant, use <<from=cells>>";
  if (is_double_spaced)
    cropped.doubt =
        is_spaced
            ? "taking the blank lines for double spacing; if they are rows, draw dead cells as dots"
            : "in plaintext the blank lines are rows; if they are double spacing, use "
              "<<from=grid>>";
}

/// Those that take the most lines for rows or cells, the simplest first.
std::vector<Candidate> list_candidates(const Sample& sample, const ParseContext& context) {
  const std::optional<Format> format = context.options.format;
  const bool wants_list = format == Format::coords || format == Format::rowcol;
  const std::vector<TextLine> opening = opening_of(source_of(sample.lines));
  std::vector<Candidate> candidates;
  for (const Border& border : find_borders(opening)) {
    const std::vector<TextLine> lines = opening_of(inside_border(source_of(opening), border, ""));
    for (const TextLine& line : lines) {
      if (line.enclosure == Enclosure::matrix && contains(line.text, "0 ... "))
        throw Error(
            "NumPy has left out cells here; print the array after "
            "numpy.set_printoptions(threshold=sys.maxsize)",
            context.at_line(line.number));
    }
    std::int64_t most = 0;  // that this border could score
    for (const TextLine& line : lines) most += border.encloses(line) ? 2 * line.weight : 0;
    if (!candidates.empty() &&
        most + (border.margins.size() > candidates[0].dialect.border.margins.size() ? 0 : 1) <=
            candidates[0].score)
      continue;
    const Rule rule = format == Format::cells
                          ? Rule()
                          : context.options.board.rule.value_or(
                                stated_rule(facts_above(lines, context)).value_or(Rule()));
    std::vector<ScoredDialect> scored;
    if (!wants_list) scored = score_alphabets(lines, border, rule, context.options.glyphs);
    const ScoredDialect list = score_list(lines, border, context);
    for (ScoredDialect& entry : scored)
      entry.doubt = list.score == 0 && entry.dialect.width == 2 ? list.doubt : "";
    if (list.score > 0 && (!format || wants_list || format == Format::json))
      scored.insert(scored.begin(), list);
    for (ScoredDialect& entry : scored) {
      if (!candidates.empty() && entry.score > candidates[0].score) candidates.clear();
      // A margin that explains nothing more may hide cells.
      if (candidates.empty() ||
          (entry.score == candidates[0].score && entry.score > 0 &&
           border.margins.size() == candidates[0].dialect.border.margins.size()))
        add_layouts({std::move(entry), candidates.empty()}, lines, context, candidates);
    }
  }
  return candidates;
}

void try_candidate(Candidate& candidate, const Sample& sample, const ParseContext& context) {
  ReadOptions quiet = context.options;
  quiet.warn = nullptr;
  quiet.strict = false;
  bool has_run_out = false;
  const LineSource source = [&, lines = source_of(sample.lines)] {
    std::optional<TextLine> line = lines();
    has_run_out = !line && !sample.is_whole;
    return has_run_out ? throw Error("the sample ends here") : line;
  };
  try {
    const FormatReader next = open_dialect(
        source, candidate.dialect,
        {context.lines, quiet, context.blocks, context.rules, {}, context.is_program_output});
    for (std::optional<Record> frame;
         candidate.frames.size() <= sample.lines.size() && (frame = next());)
      candidate.frames.push_back(std::move(*frame));
  } catch (const Error& error) {
    // A running program may have been cut off in the middle of a line.
    const bool is_cut_off = context.is_program_output && !candidate.frames.empty() &&
                            error.place().line >= sample.lines.back().number;
    if (!has_run_out && !is_cut_off) candidate.failure = error;
    if (has_run_out && candidate.fewest_frames == 1) candidate.fewest_frames = 0;
  }
}

bool has_expected_size(const Candidate& candidate, const ParseContext& context) {
  const std::optional<Size> size = expected_size(context);
  // The last of a program's frames may be cut short.
  const auto last =
      std::span(candidate.frames)
          .last(std::min<std::size_t>(candidate.frames.size(), context.is_program_output ? 2 : 1));
  return size && candidate.is_board() &&
         std::ranges::count(last, box_of(*size), &Record::extent) > 0;
}

/// What speaks against a candidate that has been tried, the gravest first.
auto objections_to(const Candidate& candidate, const ParseContext& context) {
  const bool has_size = has_expected_size(candidate, context);
  const bool has_too_few = candidate.frames.size() < candidate.fewest_frames;
  const bool is_cut = std::ranges::any_of(candidate.frames, [](const Record& frame) {
    return frame.is_board && frame.grid && frame.grid->box.height != frame.extent.value().height;
  });
  return std::tuple(!candidate.is_simplest && (!has_size || candidate.failure), has_too_few,
                    !has_size, !candidate.is_board(), candidate.failure.has_value(), is_cut);
}

/// The reading under which the frames best follow the rule. Any but `usual` must be much better,
/// and have cells that live on, or a wrong trace could pass by it.
const Candidate* best_by_rule(std::span<const Candidate> candidates, const Candidate& usual,
                              const ParseContext& context) {
  const std::optional<Misfit> own =
      usual.ambiguity.empty() ? context.judge(usual.frames) : std::nullopt;
  if (own && own->wrong == 0) return &usual;
  const Candidate* best = nullptr;
  double least = own ? std::min(0.5, 0.75 * own->wrong / own->cells) : 0.5;
  for (const Candidate& other : candidates) {
    if (other.failure || other.is_board() != usual.is_board() ||
        has_expected_size(other, context) < has_expected_size(usual, context))
      continue;
    const std::optional<Misfit> misfit = context.judge(other.frames);
    if (!misfit || !misfit->has_life || misfit->wrong >= least * misfit->cells) continue;
    best = &other;
    least = misfit->wrong / misfit->cells;
  }
  return best;
}

/// Whether wide cells make a shape that would be unlikely if each character were a cell.
bool looks_wide(const Candidate& candidate) {
  if (candidate.failure || candidate.frames.empty() || candidate.dialect.alphabet.cell_width() < 2)
    return false;
  const Pattern cells = candidate.frames[0].pattern.live_cells();
  const bool is_doubled = !contains(candidate.dialect.alphabet.glyphs().live, ' ');
  const bool could_be_blocks = cells.without(cells.moved({0, 1}) | cells.moved({0, -1})).empty();
  return cells.population() > 2 && cells.without(cells.moved({1, 0})) != cells &&
         !(is_doubled && (could_be_blocks || cells.bounds().value().height == 1));
}

}  // namespace

Dialect choose_dialect(const Sample& sample, const ParseContext& context) {
  std::vector<Candidate> candidates = list_candidates(sample, context);
  if (candidates.size() == 1 && candidates[0].ambiguity.empty() && candidates[0].doubt.empty())
    return candidates[0].dialect;
  for (Candidate& candidate : candidates) try_candidate(candidate, sample, context);
  const Candidate& usual = *std::ranges::min_element(
      candidates, {},
      [&](const Candidate& candidate) { return objections_to(candidate, context); });
  const Candidate* const proved =
      context.judge ? best_by_rule(candidates, usual, context) : nullptr;
  const auto wide = std::ranges::find_if(candidates, looks_wide);
  const bool may_be_wide = proved == nullptr && !context.options.glyphs &&
                           wide != candidates.end() && usual.dialect.alphabet.cell_width() == 1 &&
                           !usual.failure;
  // A program that follows no rule that we know is still far likelier to have wide cells.
  const bool is_wide = may_be_wide && context.is_program_output &&
                       !has_expected_size(usual, context) && wide->ambiguity.empty();
  const Candidate& chosen = proved != nullptr ? *proved : is_wide ? *wide : usual;
  const std::string glyphs = chosen.dialect.alphabet.spelt();
  const Place place = chosen.frames.empty() ? Place{context.lines.name()} : chosen.frames[0].place;

  if (proved == nullptr && !usual.ambiguity.empty()) throw Error(usual.ambiguity, place);
  if (glyphs != usual.dialect.alphabet.spelt() || !chosen.ambiguity.empty())
    Warnings(context.options)
        .note(
            place,
            formatted("these frames are read as with <<in_glyphs='{}'>>, since that fits the rule",
                      glyphs));
  if (may_be_wide && !is_wide)
    context.warn(place, formatted("each character is read as a cell, but the cells could be wider; "
                                  "say which with <<in_glyphs='{}'>> or <<in_glyphs='{}'>>",
                                  glyphs, wide->dialect.alphabet.spelt()));
  if (const auto& failure = candidates[0].failure;
      failure && !chosen.is_board() && chosen.dialect.alphabet.has_spaces())
    context.warn(failure->place(),
                 "this is read as a cropped picture, since as a board " + failure->message());
  if (!chosen.doubt.empty()) context.warn(place, chosen.doubt);
  return chosen.dialect;
}

}  // namespace life
