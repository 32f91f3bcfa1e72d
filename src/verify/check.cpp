#include "verify/check.hpp"

#include "core/formatted.hpp"
#include "formats/board.hpp"
#include "formats/record_reader.hpp"
#include "run/engine_choice.hpp"
#include "verify/claims.hpp"
#include "verify/observed.hpp"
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
    RecordReader reader(result_.input, options_.read, Blocks::frames);
    while (auto record = reader.next()) {
      ++records_;
      is_snapshot_ = is_snapshot_ || record->generation;
      const Observed frame(std::move(*record), options_.read.board);
      if (!check_frame(frame) && rewriter_ == nullptr) return;
      check_claims(frame.record);
      if (rewriter_ != nullptr) rewriter_->catch_up();
    }
  }

  [[nodiscard]] std::uint64_t records() const noexcept { return records_; }
  /// Whether the file states generations, as all that life writes does.
  [[nodiscard]] bool is_snapshot() const noexcept { return is_snapshot_; }
  [[nodiscard]] bool is_all_mended() const noexcept { return all_mended_; }

 private:
  bool check_frame(const Observed& frame) {
    const Record& record = frame.record;
    const Integer next =
        simulation_ && record.is_board ? Integer(simulation_->generation() + 1) : Integer(0);
    const Integer generation = record.generation.value_or(next);
    std::optional<Difference> difference;
    if (simulation_ && generation > simulation_->generation() && record.seed == seed_) {
      const Frame previous = simulation().frame();
      advance_fully(simulation(), generation - previous.generation);
      difference =
          compare({Observed(simulation().frame()), frame, &previous, generation, options_});
      ++result_.frames;
    } else {
      simulation_.emplace(frame.frame ? *frame.frame : to_frame(record, options_.read.board, {}),
                          options_.resources);
      seed_ = record.seed;
    }
    if (!difference && frame.frame) difference = stale_header(record, generation);
    if (!difference) return true;
    if (rewriter_ != nullptr) rewrite(record);
    if (result_.differences.empty()) result_.differences.push_back(std::move(*difference));
    return false;
  }

  Simulation& simulation() { return simulation_.value(); }

  static std::optional<Difference> stale_header(const Record& record, const Integer& generation) {
    if (!record.summary.population && !record.summary.hash) return std::nullopt;
    const auto mismatch = first_mismatch(record.summary, Summary::of(record.pattern));
    if (!mismatch) return std::nullopt;
    Difference difference;
    difference.place = record.place;
    difference.generation = generation;
    difference.message =
        formatted("generation {}: the header does not match the cells: {}", generation, *mismatch);
    return difference;
  }

  void rewrite(const Record& record) {
    if (options_.read.board.size || options_.read.board.at) {
      throw Error(
          "--update cannot rewrite frames that --size or --at has moved; save the run again with "
          "life run --every",
          record.place);
    }
    Frame truth = simulation().frame();
    if (record.format == Format::grid && !truth.topology.is_finite()) {
      throw Error(
          "bare grids cannot hold a run on an infinite board; save it again with life run --every",
          record.place);
    }
    truth.period = record.period;
    rewriter_->replace_frame(record, truth);
  }

  void check_claims(const Record& record) {
    ClaimJudge judge(record, options_);
    for (const ClaimText& claim : record.claims) {
      Verdict verdict = judge.judge(claim);
      ++result_.claims;
      if (!verdict.difference) continue;
      result_.differences.push_back(std::move(*verdict.difference));
      all_mended_ = all_mended_ && verdict.corrected;
      if (rewriter_ != nullptr && verdict.corrected)
        rewriter_->replace_claim(claim, std::move(*verdict.corrected));
    }
  }

  const VerifyOptions& options_;
  CheckResult& result_;
  Rewriter* rewriter_;
  std::optional<Simulation> simulation_;
  std::optional<std::uint64_t> seed_;
  std::uint64_t records_ = 0;
  bool is_snapshot_ = false;
  bool all_mended_ = true;
};

void update(const VerifyOptions& options, CheckResult& result) {
  if (result.input == "-" || result.input.starts_with('@'))
    throw Error("only a file can be updated; save it first");
  CheckResult mended{result.input, Status::updated, 0, 0, {}, {}};
  Rewriter rewriter(result.input);
  FileCheck pass(options, mended, &rewriter);
  pass.run();
  if (!pass.is_all_mended()) return;
  rewriter.commit();
  result = std::move(mended);
}

}  // namespace

CheckResult check(const CheckTarget& target, const VerifyOptions& options) {
  CheckResult result{target.input, Status::skipped, 0, 0, {}, {}};
  if (!target.named && is_prose_or_code(target.input)) return result;
  FileCheck pass(options, result, nullptr);
  try {
    pass.run();
    if (result.frames + result.claims == 0 && pass.is_snapshot() && result.differences.empty()) {
      throw Error(
          "nothing follows this frame, so nothing checks it; compare it with 'life diff', or save "
          "the run with --every");
    }
    if (result.frames + result.claims == 0 && result.differences.empty()) {
      if (!target.named) return result;
      throw Error(
          "there is nothing to check: no later frames and no life-expect claim; add one, or for a "
          "trace drawn with O and . use --from grid");
    }
    result.status = result.differences.empty() ? Status::passed : Status::failed;
    if (result.status == Status::failed && options.update) update(options, result);
  } catch (const Error& error) {
    const bool is_ours = target.named || result.frames + result.claims > 0 || pass.is_snapshot() ||
                         pass.records() > 1;
    if (!is_ours && !looks_checkable(target.input)) return result;
    result.status = Status::error;
    result.error = error.within({target.input == "-" ? "<stdin>" : target.input});
  }
  return result;
}

CheckResult check(const std::string& input, const VerifyOptions& options) {
  return check(CheckTarget{input}, options);
}

}  // namespace life
