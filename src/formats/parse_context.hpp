#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "base/warnings.hpp"
#include "formats/record.hpp"
#include "io/line_reader.hpp"
#include "life/read.hpp"
#include "rules/rule_finder.hpp"

// What the readers share. Each reads the next frame, or gives none if only blank lines are left.
namespace life {

/// Returns `work()`, and gives its error this place.
template <class Work>
auto with_place(const Place& place, Work work) try {
  return work();
} catch (const Error& error) {
  throw error.within(place);
}

/// What one trimmed line says about a file's format.
enum class Evidence {
  none,
  suggests,      ///< if only comments stand above it, and nothing below says otherwise
  opens_file,    ///< it decides, if only comments stand above it
  opens_pattern  ///< it decides, even under a title
};

/// The first lines of a file that are neither blank nor comments, trimmed, and cut if they are
/// long.
using Opening = std::span<const std::string>;

/// What blank lines inside a drawing mean.
enum class Blocks {
  one_drawing,  ///< they are an error, or double spacing
  frames,       ///< equal blocks of two or more rows are successive frames
};

/// How far some frames are from what a run would give.
struct Misfit {
  double wrong = 0;
  double cells = 0;       ///< that are live, or should be
  bool has_life = false;  ///< some cell is rightly live
};

/// Evidence for one reading of a file over another. None if the frames give none.
using Judge = std::function<std::optional<Misfit>(std::span<const Record> frames)>;

struct ParseContext {
  LineReader& lines;
  const ReadOptions& options;
  Blocks blocks;
  RuleFinder& rules;
  Judge judge = {};
  /// It was taken from a running program, so it may have prompts and boards of other sizes.
  bool is_program_output = false;

  void warn(const Place& place, const std::string& text) const {
    Warnings(options).warn(place, text);
  }
  [[nodiscard]] Place at_line(std::uint64_t number) const { return {lines.name(), number}; }
  [[nodiscard]] bool is_trace() const noexcept { return blocks == Blocks::frames; }
  [[nodiscard]] std::optional<Size> frame_size() const {
    return options.frame_size ? options.frame_size : options.board.size;
  }
  [[nodiscard]] bool rule_is_overridden() const noexcept { return options.board.rule.has_value(); }
  /// How many states a file's cells are spelt for. One with few can be run in a rule with more.
  [[nodiscard]] unsigned states_for(const std::optional<Rule>& stated) const noexcept {
    if (stated && (stated->states() > 2 || !options.board.rule)) return stated->states();
    return options.board.rule ? options.board.rule->states() : 2;
  }
  [[nodiscard]] Record new_record(Format format) const {
    Record record;
    record.format = format;
    record.place = lines.place();
    return record;
  }

  /// The next line that is neither blank nor a comment. The comments go to `record`.
  template <class IsComment>
  std::optional<std::string_view> next_line(Record& record, IsComment is_comment) const {
    auto line = lines.next_filled();
    for (; line && is_comment(*line); line = lines.next_filled())
      record.add_comment_line(*line, lines.place());
    return line;
  }
};

/// For a trimmed line.
[[nodiscard]] inline bool has_comment_marker(std::string_view line) noexcept {
  return line.starts_with('#') || line.starts_with('!') || line.starts_with("//") ||
         line.starts_with("```");
}

}  // namespace life
