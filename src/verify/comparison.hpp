#pragma once

#include <optional>

#include "base/warnings.hpp"
#include "formats/parse_context.hpp"
#include "formats/record.hpp"
#include "life/verify.hpp"
#include "verify/trace.hpp"

namespace life {

/// A frame as one side of a comparison has it: perhaps with all its cells, a view, or only figures.
struct ComparedFrame {
  Record record;
  std::optional<Frame> frame;  ///< if it has all its cells

  ComparedFrame(Record read, const BoardOptions& board);
  /// What a run computed, which states everything.
  explicit ComparedFrame(const Frame& computed);

  [[nodiscard]] const Pattern& cells() const noexcept {
    return frame ? frame->pattern : record.pattern;
  }
  [[nodiscard]] unsigned states() const {
    return (frame ? frame->rule : record.rule.value_or(Rule())).states();
  }
  /// Where the file draws a cell of `cells()`.
  [[nodiscard]] Place place_of(const Point& cell) const;
};

/// A text frame with no rows may be from `--cells none`, or the end of a cut file. It gets a
/// warning, or an error where the frames before it had rows.
void question_missing_rows(const Record& record, bool follows_rows, const Warnings& warnings);

/// Favours the reading of a trace in which each frame follows from the one before.
[[nodiscard]] Judge judge_by_rule(const VerifyOptions& options);
/// Adds the cells in which two frames differ.
void add_misfit(const Pattern& expected, const Pattern& actual, Misfit& misfit);

struct Comparison {
  const ComparedFrame& expected;
  const ComparedFrame& actual;
  const Frame* previous;  ///< the expected side's frame before this one, in the same run
  Integer generation;
  const VerifyOptions& options;
  Trace* trace = nullptr;  ///< the actual side's frames, up to this one
};

/// Compares cells, and whatever else both sides state. A difference comes with its explanation.
[[nodiscard]] std::optional<Difference> compare(const Comparison& comparison);

}  // namespace life
