#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "formats/board.hpp"
#include "formats/record_reader.hpp"
#include "verify/comparison.hpp"
#include "verify/explanation.hpp"

namespace life {
namespace {

std::optional<ComparedFrame> next_side(RecordReader& reader) {
  auto record = reader.next();
  if (!record) return std::nullopt;
  ComparedFrame side(std::move(*record), reader.options().board);
  if (side.frame) warn_if_stale(side.record, Warnings(reader.options()));
  return side;
}

std::optional<Difference> first_difference_between(const std::string& expected,
                                                   const std::string& actual,
                                                   const VerifyOptions& options) {
  if (expected == "-" && actual == "-")
    throw Error("only one side can be standard input; save the other to a file");
  RecordReader expected_reader(expected, options.read, Blocks::frames);
  RecordReader actual_reader(actual, options.read, Blocks::frames);
  expected_reader.use_judge(judge_by_rule(options));
  actual_reader.use_judge(judge_by_rule(options));
  std::optional<Frame> previous;
  Trace trace(&actual_reader);
  for (std::uint64_t count = 0;; ++count) {
    auto wanted = next_side(expected_reader);
    const auto given = next_side(actual_reader);
    if (!wanted && !given) return std::nullopt;
    if (!given) {
      return difference_at({actual_reader.name()},
                           formatted("a frame is missing: it ends after {}, but {} has another",
                                     plural(count, "frame"), wanted->record.place.to_string()));
    }
    if (!wanted) {
      return difference_at(given->record.place,
                           formatted("this frame is extra: {} ends after {}",
                                     expected_reader.name(), plural(count, "frame")));
    }
    if (wanted->record.has_cells())
      question_missing_rows(given->record, previous.has_value(), Warnings(options.read));
    if (given->record.has_cells())
      question_missing_rows(wanted->record, previous.has_value(), Warnings(options.read));
    const Integer generation = wanted->record.generation.value_or(given->record.generation.value_or(
        wanted->record.label.value_or(given->record.label.value_or(count))));
    const bool follows = previous && previous->generation < generation &&
                         previous->seed == wanted->record.seed && least_step(*previous) == 1;
    if (!follows) trace.restart();
    trace.add(*given, generation);
    if (auto difference =
            compare({*wanted, *given, follows ? &*previous : nullptr, generation, options, &trace}))
      return difference;
    previous = std::move(wanted->frame);
    if (previous) previous->generation = generation;
  }
}

}  // namespace

std::optional<Difference> diff(const std::string& expected, const std::string& actual,
                               const VerifyOptions& options) {
  return stoppable(options.resources,
                   [&] { return first_difference_between(expected, actual, options); });
}

}  // namespace life
