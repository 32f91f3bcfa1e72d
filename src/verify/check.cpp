#include "verify/check.hpp"

#include <filesystem>

#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "formats/board.hpp"
#include "formats/record_reader.hpp"
#include "io/byte_source.hpp"
#include "pattern/boxes.hpp"
#include "verify/claims.hpp"
#include "verify/comparison.hpp"
#include "verify/explanation.hpp"
#include "verify/rewriter.hpp"

namespace life {
namespace {

using Status = CheckResult::Status;

/// One pass over one file. With a rewriter it goes on past wrong frames, and puts them right.
class FileCheck {
 public:
  FileCheck(const VerifyOptions& options, CheckResult& result, Rewriter* rewriter)
      : options_(options), result_(result), rewriter_(rewriter) {}

  void run() {
    stoppable(StopToken::current().with_source(options_.resources.keep_going),
              [this] { check_all(); });
  }

  [[nodiscard]] std::uint64_t records() const noexcept { return records_; }
  /// Whether the file states generations, as all that life writes does.
  [[nodiscard]] bool is_snapshot() const noexcept { return is_snapshot_; }
  [[nodiscard]] bool is_all_fixed() const noexcept { return all_fixed_; }

  [[nodiscard]] const char* why_nothing_was_checked(bool is_named) const noexcept {
    if (is_snapshot_)
      return "nothing follows this frame, so nothing checks it; compare it with 'life diff', or "
             "save the run with <<every>>";
    if (is_tall_ && is_named)
      return "there is nothing to check: this is one tall drawing; if it is several frames with "
             "nothing between them, give <<size=WxH>>";
    return "there is nothing to check: no later frames and no life-expect claim; add one, or save "
           "a run with <<every>>";
  }

 private:
  void check_all() {
    ReadOptions read = options_.read;
    if (options_.start && options_.start->topology.is_finite())
      read.frame_size = options_.start->topology.size();
    RecordReader reader(result_.input, read, Blocks::frames);
    reader.use_judge(judge_by_rule(options_));
    Trace trace(options_.update ? nullptr : &reader);
    while (auto record = reader.next()) {
      ++records_;
      is_snapshot_ = is_snapshot_ || record->generation;
      is_tall_ =
          record->is_board && record->extent && record->extent->height >= 2 * record->extent->width;
      if (options_.start) fill_in_from(*options_.start, *record);
      const ComparedFrame frame(std::move(*record), options_.read.board);
      if (!check_frame(frame, trace) && rewriter_ == nullptr) return;
      if (!check_claims(frame.record, options_, result_, rewriter_)) all_fixed_ = false;
      if (!frame.record.claims.empty()) lone_start_.reset();
      if (rewriter_ != nullptr) rewriter_->catch_up();
    }
    if (result_.frames > 0) warn_of_lone_start();
  }

  /// What a trace leaves unsaid is as in its start.
  static void fill_in_from(const Frame& start, Record& record) {
    if (!record.rule) record.rule = start.rule;
    const Size size = start.topology.size();
    if (record.topology || !start.topology.is_finite()) return;
    if (record.has_true_positions || record.extent == box_of(size))
      set_board(record, start.topology);
  }

  /// Holds the first frame of a run to `--start`, and leaves the simulation at the truth.
  std::optional<Difference> check_start(const ComparedFrame& frame, Frame start,
                                        const Integer& generation) {
    // A start on the plane says nothing of where a board should hold it.
    VerifyOptions options = options_;
    options.ignore_position =
        !start.topology.is_finite() && simulation().frame().topology.is_finite();
    const auto distance_from = [&](const Pattern& cells) -> Integer {
      if (options.ignore_position) return displacement_between(cells, frame.cells(), {}) ? 0 : 1;
      return (cells ^ frame.cells()).population();
    };
    start.generation = generation - 1;
    Frame truth = advance(start, 1, options_.resources);
    const Integer from_next = distance_from(truth.pattern);
    const bool is_next = from_next == 0 || from_next < distance_from(start.pattern);
    if (!is_next) truth.pattern = start.pattern;
    ComparedFrame expected(truth);
    if (options.ignore_position) expected.record.topology.reset();
    auto difference = compare({expected, frame, is_next ? &start : nullptr, generation, options});
    if (is_next || difference) {
      ++result_.frames;
      lone_start_.reset();
    }
    if (!difference) return std::nullopt;
    difference->message =
        "this is neither the start nor its next generation; " + difference->message;
    simulation_.emplace(std::move(truth), options_.resources);
    return difference;
  }

  bool check_frame(const ComparedFrame& frame, Trace& trace) {
    const Record& record = frame.record;
    const bool follows = simulation_ && (record.is_board || record.is_in_series);
    const Integer generation = record.generation.value_or(
        record.label.value_or(follows ? Integer(simulation_->generation() + 1) : Integer(0)));
    std::optional<Difference> difference;
    if (simulation_ && generation > simulation_->generation() && record.seed == seed_) {
      question_missing_rows(record, with_rows_ > 1, Warnings(options_.read));
      const Frame previous = simulation().frame();
      advance_fully(simulation(), generation - previous.generation);
      trace.add(frame, generation);
      difference = compare({ComparedFrame(simulation().frame()), frame, &previous, generation,
                            options_, rewriter_ == nullptr ? &trace : nullptr});
      ++result_.frames;
      lone_start_.reset();
    } else {
      Frame start = frame.frame ? *frame.frame : to_frame(record, options_.read.board, {});
      start.generation = record.generation.value_or(record.label.value_or(0));
      simulation_.emplace(std::move(start), options_.resources);
      if (result_.frames > 0) warn_of_lone_start();
      lone_start_ = record.place;
      seed_ = record.seed;
      with_rows_ = 0;
      trace.restart();
      trace.add(frame, simulation().generation());
      if (options_.start)
        difference = check_start(frame, *options_.start, Integer(simulation().generation()));
    }
    with_rows_ = record.has_cells() ? with_rows_ + 1 : 0;
    if (const auto fault = difference ? std::nullopt : false_statement(frame))
      difference = difference_at(record.place, formatted("generation {}: {}", generation, *fault),
                                 generation);
    if (!difference) return true;
    if (follows && record.has_true_positions && !record.topology && !record.is_board &&
        !options_.read.board.topology && !simulation().frame().topology.is_finite())
      Warnings(options_.read)
          .note({record.place.file},
                "it states no board, so it is checked on the plane; if the program's board has "
                "edges, give <<size=WxH>> and <<topology>>");
    if (rewriter_ != nullptr) rewrite(record);
    if (result_.differences.empty()) result_.differences.push_back(std::move(*difference));
    return false;
  }

  void warn_of_lone_start() const {
    if (lone_start_)
      Warnings(options_.read)
          .warn(*lone_start_,
                "this frame is a new start, and nothing follows it, so it is not checked");
  }

  Simulation& simulation() { return simulation_.value(); }

  bool has_period(const Record& record) {
    const Frame& truth = simulation().frame();
    return record.period > 0 &&
           displacement_between(truth.pattern,
                                advance(truth, *record.period, options_.resources).pattern,
                                truth.topology);
  }

  /// What a frame with the right cells says wrongly about them.
  std::optional<std::string> false_statement(const ComparedFrame& frame) {
    const Record& record = frame.record;
    if (record.period && !has_period(record))
      return formatted("the cells do not have period {}", *record.period);
    if (!frame.frame || (!record.summary.population && !record.summary.hash)) return std::nullopt;
    const auto mismatch = first_mismatch(record.summary, Summary::of(record.pattern));
    return mismatch ? std::optional("the header does not match the cells: " + *mismatch)
                    : std::nullopt;
  }

  void rewrite(const Record& record) {
    Frame truth = simulation().frame();
    const BoardOptions& board = options_.read.board;
    if (board.size || board.at || (board.rule && record.rule && record.rule != board.rule) ||
        (board.topology && record.topology && record.topology != truth.topology)) {
      throw Error(
          "<<update>> cannot mix the file's own board and rule with those of the options; save the "
          "run again with life run <<every>>",
          record.place);
    }
    if (record.format == Format::grid && !truth.topology.is_finite()) {
      throw Error(
          "bare grids cannot hold a run on an infinite board; save it again with life run "
          "<<every>>",
          record.place);
    }
    if (has_period(record)) truth.period = record.period;
    rewriter_->replace_frame(record, truth);
  }

  const VerifyOptions& options_;
  CheckResult& result_;
  Rewriter* rewriter_;
  std::optional<Simulation> simulation_;
  std::optional<std::uint64_t> seed_;
  std::optional<Place> lone_start_;
  std::uint64_t records_ = 0;
  std::uint64_t with_rows_ = 0;  // frames in a row
  bool is_snapshot_ = false;
  bool is_tall_ = false;
  bool all_fixed_ = true;
};

void update(const VerifyOptions& options, CheckResult& result) {
  if (result.input == "-" || result.input.starts_with('@'))
    throw Error("only a file can be updated; save it first");
  CheckResult fixed{result.input, Status::updated, 0, 0, {}, {}};
  Rewriter rewriter(result.input);
  FileCheck pass(options, fixed, &rewriter);
  pass.run();
  if (!pass.is_all_fixed()) return;
  rewriter.commit();
  result = std::move(fixed);
}

}  // namespace

CheckResult check(const CheckTarget& target, const VerifyOptions& options) {
  CheckResult result{target.input, Status::skipped, 0, 0, {}, {}};
  if (target.is_report) return result;
  const auto skip = [&](const Error& reason) {
    const Error named("not checked: " + reason.message(), reason.within({target.input}).place());
    if (options.read.strict) {
      result.status = Status::error;
      result.error = named;
    } else if (!is_project_file(target.input)) {
      result.skip_reason = named;
    }
    return result;
  };
  std::error_code failure;
  if (!target.named && is_prose_or_code(target.input))
    return skip(Error("it is a document or source code; move it out of the folder, or hide it"));
  if (!target.named && format_for_path(target.input) == Format::npy)
    return skip(Error("an array need not be a trace; name it, to have it checked"));
  if (!target.named && std::filesystem::is_other(target.input, failure))
    return skip(Error("it is not a regular file; name it, to have it read"));
  FileCheck pass(options, result, nullptr);
  try {
    pass.run();
    if (result.frames + result.claims == 0 && result.differences.empty()) {
      const Error nothing(pass.why_nothing_was_checked(target.named));
      if (!target.named && !pass.is_snapshot()) return skip(nothing);
      throw Error(nothing);
    }
    result.status = result.differences.empty() ? Status::passed : Status::failed;
    if (result.status == Status::failed && options.update) update(options, result);
  } catch (const Error& error) {
    const bool is_ours = target.named || result.frames + result.claims > 0 || pass.is_snapshot() ||
                         pass.records() > 1;
    if (!is_ours && !error.is_out_of_memory() && !looks_checkable(target.input)) return skip(error);
    result.status = Status::error;
    result.error = error.within({input_name(target.input)});
  }
  return result;
}

CheckResult check(const std::string& input, const VerifyOptions& options) {
  return check(CheckTarget{input}, options);
}

}  // namespace life
