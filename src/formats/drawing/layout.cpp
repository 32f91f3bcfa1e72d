#include "formats/drawing/layout.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/captions.hpp"
#include "formats/drawing/election.hpp"

namespace life {
namespace {

using Kind = DrawnLine::Kind;

/// The lines of the sample that are nothing but cells.
struct CleanRows {
  std::vector<const DrawnLine*> lines;
  std::size_t width = 0;  ///< the commonest

  CleanRows(const DrawnLines& sample, const Glyphs& glyphs) {
    std::map<std::size_t, std::size_t> rows;
    for (const DrawnLine& line : sample) {
      const CellTally tally(line.text, glyphs);
      if (!tally.is_row() || line.kind == Kind::border || trim(line.text).empty()) continue;
      lines.push_back(&line);
      if (++rows[tally.cells] >= rows[width]) width = tally.cells;
    }
  }
  template <class Test>
  [[nodiscard]] bool any(Test test) const {
    return std::ranges::any_of(
        lines, [&](const DrawnLine* line) { return test(std::string_view(line->text)); });
  }
  [[nodiscard]] bool any_holds(std::string_view characters) const {
    return any([&](std::string_view text) {
      return trim(text).find_first_of(characters) != std::string_view::npos;
    });
  }
  [[nodiscard]] bool are_equally_long() const {
    return !any([&](std::string_view text) {
      return count_characters(text) != count_characters(lines[0]->text);
    });
  }
};

Glyphs choose_glyphs(const DrawnLines& sample, const ParseContext& context, bool& are_given) {
  are_given = context.options.glyphs.has_value();
  if (are_given) {
    Glyphs given = given_glyphs(*context.options.glyphs);
    const auto is_other_row = [](const DrawnLine& line) {
      return is_all_glyphs(line.text) && LineShape(line.text).is_mixed() &&
             !is_digit(trim(line.text)[0]);
    };
    // The option is for one file of several, perhaps, and this one has none of its glyphs.
    are_given =
        !CleanRows(sample, given).lines.empty() || std::ranges::none_of(sample, is_other_row);
    if (are_given) return given;
  }
  return elect_glyphs(sample, context.lines.name());
}

/// Lines of one ruling character that stand between frames, or around them, again and again.
std::set<std::string, std::less<>> find_rules(const DrawnLines& sample, const SortingRules& sorting,
                                              bool glyphs_are_given) {
  std::map<std::string_view, std::size_t> counts;
  std::set<std::string, std::less<>> rules;
  const auto is_row = [&](const DrawnLine& line) {
    return CellTally(line.text, sorting.glyphs).is_row();
  };
  for (auto line = sample.begin(); line != sample.end(); ++line) {
    const std::string_view text = trim(line->text);
    if (text.size() < 3 || !is_ruled(text) || !LineShape(text).is_uniform()) continue;
    const CellTally tally(text, sorting.glyphs);
    const bool is_repeated = ++counts[text] > 1;
    const bool is_between_rows =
        line != sample.begin() && line + 1 != sample.end() && is_row(line[-1]) && is_row(line[1]);
    const bool is_own = tally.has_live || tally.cells * 2 > tally.others;
    if (is_own ? sorting.style == RowStyle::board && is_repeated &&
                     (tally.cells > sorting.width ||
                      (sorting.expects_frames && tally.cells + 1 < sorting.width))
               : is_repeated || glyphs_are_given || (sorting.expects_frames && is_between_rows))
      rules.emplace(text);
  }
  return rules;
}

bool is_named(const DrawnLines& sample, const ParseContext& context) {
  return context.options.format == Format::cells ||
         format_for_path(context.lines.name()) == Format::cells ||
         std::ranges::any_of(sample, [](const DrawnLine& line) {
           return line.text.starts_with("!Name") || is_claim(line.text);
         });
}

bool could_be_plaintext(const DrawnLines& sample, const Glyphs& glyphs, bool are_given,
                        const ParseContext& context) {
  if (context.options.format) return context.options.format == Format::cells;
  if ((glyphs.dead != "." && !glyphs.dead.empty()) ||
      (glyphs.live != "O" && glyphs.live != "*" && !glyphs.live.empty()))
    return false;
  bool is_commented = false;
  bool is_leading = true;
  for (const DrawnLine& line : sample) {
    const std::string_view text = trim(line.text);
    if (line.is_dressed ||
        (text.find_first_of(" \t,;") != std::string_view::npos && is_all_glyphs(text)))
      return false;
    is_commented = is_commented || (is_leading && text.starts_with('!') && !is_claim(text));
    is_leading = is_leading && (text.empty() || text.starts_with('!'));
  }
  return is_commented || (glyphs.live == "O" && !are_given) ||
         format_for_path(context.lines.name()) == Format::cells;
}

/// The style of rows that show no dead glyph.
RowStyle open_style(const CleanRows& rows, Glyphs& glyphs, bool has_walls) {
  if (rows.any([](std::string_view text) {
        return text.find_first_of(",;") != std::string_view::npos;
      }) ||
      rows.any_holds("\t"))
    return RowStyle::fields;
  const auto is_ragged = [&](std::string_view text) {
    return CellTally(text, glyphs).cells != rows.width;
  };
  const auto is_crowded = [](std::string_view text) {
    return text.find("11") != std::string_view::npos ||
           trim(text).find("  ") != std::string_view::npos;
  };
  const auto is_otherwise_indented = [&](std::string_view text) {
    return trim(text).data() - text.data() !=
           trim(rows.lines[0]->text).data() - rows.lines[0]->text.data();
  };
  // Spaces only part the cells of a matrix of ones.
  if (glyphs.live == "1" && !rows.any(is_ragged) && !rows.any(is_crowded) &&
      !rows.any(is_otherwise_indented))
    return RowStyle::board;
  if (has_walls) {
    glyphs.dead = " ";
    return RowStyle::padded;
  }
  const bool has_spaces = rows.any([&](std::string_view text) {
    return count_characters(trim(text)) > LineShape(text).count;
  }) || rows.any(is_otherwise_indented) ||
                          (rows.any(is_ragged) &&
                           rows.any([](std::string_view text) { return text.ends_with(' '); }));
  return has_spaces ? RowStyle::picture : RowStyle::board;
}

DrawnLines sorted(DrawnLines sample, const SortingRules& rules) {
  LineSorter(rules).sort(sample);
  return sample;
}

std::size_t least_row_gap(const DrawnLines& lines) {
  std::optional<std::size_t> least;
  std::optional<std::size_t> gap;
  for (const DrawnLine& line : lines) {
    if (line.starts_frame) gap.reset();
    if (line.is_row() && gap) least = std::min(least.value_or(*gap), *gap);
    gap = line.is_row() ? std::optional<std::size_t>(0)
                        : (gap && line.is_spacing() ? std::optional(*gap + 1) : std::nullopt);
  }
  return least.value_or(0);
}

/// What the sample would be, if it were frames.
struct Survey {
  struct Frame {
    std::size_t first_line;
    std::size_t last_line;
    std::size_t rows = 0;
    bool is_ragged = false;
  };
  std::vector<Frame> frames;
  std::size_t equal_frames = 0;  ///< at the start
  bool is_marked = false;        ///< more than blank lines part the first two

  Survey(const DrawnLines& lines, const Layout& layout) {
    FrameCutter cutter(layout.row_gap);
    const RowStyle style = layout.sorting.style;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (cutter.begins_frame(lines[i])) frames.push_back({i, i});
      if (!lines[i].is_row()) continue;
      ++frames.back().rows;
      frames.back().last_line = i;
      frames.back().is_ragged =
          frames.back().is_ragged ||
          (style == RowStyle::board && lines[i].cells != lines[frames[0].first_line].cells);
    }
    while (equal_frames < frames.size() && frames[equal_frames].rows == frames[0].rows &&
           !frames[equal_frames].is_ragged)
      ++equal_frames;
    for (std::size_t i = frames.size() < 2 ? lines.size() : frames[0].last_line + 1;
         i < lines.size() && i <= frames[1].first_line; ++i)
      is_marked = is_marked || lines[i].starts_frame || lines[i].kind == Kind::label ||
                  lines[i].kind == Kind::border;
  }

  /// Blank lines alone may also be a fault in one drawing, so then it takes more to be sure.
  [[nodiscard]] bool shows_frames(bool expects_frames) const {
    return is_marked ? equal_frames >= 2
                     : equal_frames >= (expects_frames ? 2U : 3U) && frames[0].rows > 1;
  }
};

/// Finds how many blank lines part frames whose own rows may be blank.
void fit_counted_rows(const DrawnLines& sample, SortingRules& sorting) {
  for (const bool must_come_out_even : {true, false}) {
    for (sorting.lead = 0; sorting.lead < 3; ++sorting.lead) {
      for (const std::size_t between : {1U, 0U, 2U, 3U}) {
        sorting.between = between;
        const Survey survey(sorted(sample, sorting), {sorting, true, 0, {}, false});
        const auto fits = [&](const Survey::Frame& frame) {
          return frame.last_line - frame.first_line < sorting.height &&
                 frame.rows <= sorting.height &&
                 (frame.rows == sorting.height || !must_come_out_even);
        };
        if (std::ranges::all_of(survey.frames, fits)) return;
      }
    }
  }
  sorting.lead = 0;
  sorting.between = 1;
}

/// A rule such as `----------` may look just like a dead row. With the board's height known, it
/// shows by coming after (or before) each frame, where the rows would not come out even without it.
std::optional<std::size_t> find_ruled_row(const DrawnLines& lines, std::size_t height,
                                          bool is_whole) {
  std::vector<const DrawnLine*> rows;
  for (const DrawnLine& line : lines) {
    if (line.is_row()) rows.push_back(&line);
  }
  if (rows.size() <= 2 * height) return std::nullopt;
  // Over this many frames, the suspected rule would cross any cells that are live.
  const bool is_sure = rows.size() >= height * (height + 1) &&
                       std::ranges::any_of(std::span(rows).last(height), &DrawnLine::has_live);
  if (!is_sure && (!is_whole || rows.size() % height == 0)) return std::nullopt;
  for (const std::size_t first : {height, std::size_t{0}}) {
    std::size_t row = first;
    while (row < rows.size() && !rows[row]->has_live && is_ruled(rows[row]->text))
      row += height + 1;
    const std::size_t spare = (rows.size() + height - first) % (height + 1);
    if (row >= rows.size() && (!is_whole || spare == 0 || spare == height)) return first;
  }
  return std::nullopt;
}

void learn_labels(const DrawnLines& lines, const Survey& survey, bool is_whole, Layout& layout) {
  std::vector<std::pair<std::size_t, Label>> labels;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].kind == Kind::label) labels.emplace_back(i, find_label(lines[i].text).value());
  }
  if (labels.empty() || survey.frames.empty()) return;
  // A kind that comes only once in a long trace is a heading or a summary.
  const auto is_rare = [&](int rank) {
    return survey.frames.size() > 2 && std::ranges::count(labels, rank, [](const auto& label) {
                                         return label.second.rank;
                                       }) < 2;
  };
  for (const int rank : {2, 1, 0}) {
    if (!is_rare(rank) && std::ranges::any_of(labels, [rank](const auto& label) {
          return label.second.rank == rank;
        }))
      layout.label_rank = rank;
  }
  std::erase_if(labels, [&](const auto& label) { return label.second.rank != layout.label_rank; });
  if (labels.empty() || labels[0].first < survey.frames[0].first_line) return;
  // The first frame has no label above it: either labels go below, or the start has none.
  const std::size_t first = labels[0].first;
  const bool touches_above = lines[first - 1].is_row();
  const bool touches_below = first + 1 < lines.size() && lines[first + 1].is_row();
  if (touches_above != touches_below) {
    layout.labels_follow = touches_above;
  } else {
    layout.labels_follow = is_whole ? labels.back().first > survey.frames.back().last_line
                                    : labels[0].second.number == 0;
  }
  // One remark at the very end does not number the frames.
  if (labels.size() == 1 && first > survey.frames.back().last_line) layout.label_rank.reset();
}

class LayoutLearner {
 public:
  LayoutLearner(const DrawnLines& sample, bool has_walls, const ParseContext& context)
      : sample_(sample), context_(context), has_walls_(has_walls) {
    sorting().glyphs = choose_glyphs(sample, context, glyphs_are_given_);
    sorting().is_dressed = std::ranges::any_of(sample, &DrawnLine::is_dressed);
    sorting().expects_frames = context.blocks == Blocks::frames;
  }

  Layout learn(bool is_whole) {
    const bool is_plaintext =
        could_be_plaintext(sample_, sorting().glyphs, glyphs_are_given_, context_);
    const CleanRows rows(sample_, sorting().glyphs);
    sorting().width = rows.width;
    if (sorting().glyphs.dead.empty() && !is_plaintext)
      sorting().style = open_style(rows, sorting().glyphs, has_walls_);
    if (sorting().style == RowStyle::picture || sorting().glyphs.has_blank())
      choose_style_for_spaces();

    const DrawnLines lines = try_frames(is_whole);
    const Survey survey(lines, layout_);
    const bool shows_frames = survey.shows_frames(sorting().expects_frames);
    if (is_plaintext) {
      // Blank lines are rows in plaintext, so only equal frames in an unnamed file are a trace.
      layout_.is_trace = shows_frames && (survey.is_marked || sorting().expects_frames) &&
                         !is_named(sample_, context_);
    } else if (sorting().style == RowStyle::padded && !has_walls_ && !glyphs_are_given_ &&
               !shows_frames && !context_.options.frame_size) {
      sorting().style = RowStyle::picture;
      sorting().glyphs.dead.clear();
    } else if (sorting().style != RowStyle::picture) {
      layout_.is_trace =
          sorting().expects_frames || shows_frames || sorting().style == RowStyle::counted;
    }
    if (is_plaintext && !layout_.is_trace) {
      sorting().style = RowStyle::plaintext;
      sorting().glyphs.dead = ".";
    }
    if (layout_.is_trace) learn_labels(lines, survey, is_whole, layout_);
    return layout_;
  }

 private:
  SortingRules& sorting() { return layout_.sorting; }

  DrawnLines try_frames(bool is_whole) {
    sorting().rules = find_rules(sample_, sorting(), glyphs_are_given_);
    if (sorting().style == RowStyle::counted) fit_counted_rows(sample_, sorting());
    DrawnLines lines = sorted(sample_, sorting());
    if (const auto size = context_.frame_size(); size && sorting().style == RowStyle::board &&
                                                 sorting().expects_frames &&
                                                 Survey(lines, layout_).frames.size() == 1) {
      sorting().height = static_cast<std::size_t>(size->height);
      sorting().ruled_row = find_ruled_row(lines, sorting().height, is_whole);
      if (sorting().ruled_row) lines = sorted(sample_, sorting());
    }
    layout_.row_gap = sorting().style == RowStyle::counted ? 0 : least_row_gap(lines);
    return lines;
  }

  /// Rows of spaces make a board if they are padded to its width, or if its size is known.
  void choose_style_for_spaces() {
    Glyphs glyphs = sorting().glyphs;
    if (glyphs.dead.empty()) glyphs.dead = " ";
    const CleanRows rows(sample_, glyphs);
    const std::optional<Size> size = context_.frame_size();
    const bool shows_padding =
        size ? std::cmp_greater_equal(rows.width + 1, size->width) &&
                   (std::cmp_equal(rows.width, size->width) || count_characters(glyphs.dead) > 1)
             : rows.any([](std::string_view text) { return text.ends_with(' '); });
    const bool has_empty_rows =
        size &&
        std::cmp_less(std::ranges::count_if(
                          sample_, [](const DrawnLine& line) { return !line.text.empty(); }),
                      size->height);
    const bool may_count =
        size && (glyphs_are_given_ || context_.options.frame_size ||
                 (sorting().expects_frames && std::cmp_greater(sample_.size(), 2 * size->height)));
    if (has_walls_ ||
        (!rows.lines.empty() && rows.are_equally_long() && shows_padding && !has_empty_rows)) {
      sorting().style = RowStyle::padded;
    } else {
      sorting().style = may_count ? RowStyle::counted : RowStyle::picture;
    }
    if (sorting().style == RowStyle::picture) return;
    sorting().glyphs = glyphs;
    sorting().width = sorting().style == RowStyle::counted
                          ? static_cast<std::size_t>(size.value().width)
                          : rows.width;
    if (size) sorting().height = static_cast<std::size_t>(size->height);
  }

  const DrawnLines& sample_;
  const ParseContext& context_;
  bool has_walls_;
  bool glyphs_are_given_ = false;
  Layout layout_;
};

}  // namespace

bool FrameCutter::begins_frame(const DrawnLine& line) noexcept {
  is_parted_ = is_parted_ || line.starts_frame ||
               (!line.is_row() && (!line.is_spacing() || ++gap_ > row_gap_));
  if (!line.is_row()) return false;
  gap_ = 0;
  return std::exchange(is_parted_, false);
}

Layout learn_layout(const DrawnLines& sample, bool is_whole, bool has_walls,
                    const ParseContext& context) {
  return LayoutLearner(sample, has_walls, context).learn(is_whole);
}

}  // namespace life
