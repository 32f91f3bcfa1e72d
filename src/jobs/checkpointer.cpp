#include "jobs/checkpointer.hpp"

#include <unistd.h>

#include <cmath>
#include <utility>

#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"
#include "io/output_file.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// A table's name does not say what it does.
std::string rule_identity(const Frame& frame) {
  return frame.rule.is_life_like()
             ? rule_field(frame)
             : formatted("{} {}", rule_field(frame), WideRule::digest(frame.rule));
}

const std::string& regular_file(const std::string& path) {
  if (OutputFile(path, OutputFile::Gzip::never, Draft::Publish::by_rename_only).replaces_file())
    return path;
  throw Error("the checkpoint needs a regular file of its own; name another", {path});
}

}  // namespace

Checkpointer::Checkpointer(const CheckpointOptions& options, const Kind& kind, Starts& starts,
                           JobControl& control)
    : control_(control),
      path_(options.path),
      lock_(regular_file(path_)),
      interval_(options.every_seconds) {
  if (starts.has_time_limit())
    throw Error(
        "a checkpoint cannot say which starts were given up; leave out this or --checkpoint",
        {"--timeout-each"});
  if (lock_.state() == FileLock::State::held_by_another) {
    throw Error(
        "another process is using this checkpoint; wait for it to end, or name another file",
        {path_});
  }
  control.host().remove_on_exit(lock_.hidden_path());
  if (lock_.state() == FileLock::State::unsupported) {
    starts.warnings().warn(
        {path_},
        "this file system has no locks, so nothing keeps a second job from this checkpoint");
  }
  saved_ = Checkpoint::load(path_);
  mix_in(formatted("{} {} {} {}", kind.verb, kind.generations, kind.until_stable, starts.inputs()));
  if (const auto soups = starts.soups()) {
    const Soup& soup = soups->first;
    const Frame outline = starts.start_of(soup).outline();
    const auto& at = starts.board().at;
    mix_in(formatted("{}x{} {} {} {} {} {}", soup.size.width, soup.size.height, soup.seed,
                     std::llround(soup.density * 0x1p32), soups->count, rule_identity(outline),
                     at ? formatted("{},{}", at->x, at->y) : ""));
    // The first soup stands for all the ways in which soups can be made or changed.
    if (starts.haul() || !starts.board().edits.empty())
      mix_in(std::to_string(starts.start_of(soup).peek().pattern.hash()));
  }
  if (!saved_) return;

  finished_ = saved_->state().finished;
  static_cast<void>(starts.next_soups(finished_));
  for (std::uint64_t skipped = 0; skipped < finished_ && !starts.soups(); ++skipped) {
    const auto start = starts.next();
    if (!start) break;
    include(*start);
  }
}

void Checkpointer::mix_in(std::string_view text) {
  for (const char byte : text) job_ = mix(job_, static_cast<unsigned char>(byte));
  job_ = mix(job_, text.size());
}

void Checkpointer::include(const Start& start) {
  if (start.soup) return;  // the options have said all there is to say
  const auto& frame = start.frame;
  mix_in(frame ? formatted("{} {} {} {}", frame->pattern.hash(), rule_identity(*frame),
                           frame->generation, frame->seed ? std::to_string(*frame->seed) : "")
               : "unread");
}

void Checkpointer::require_same_job() const {
  if (!saved_) return;
  if (saved_->state().job != state().job) {
    throw Error(
        "this checkpoint is from another job (input, rule, board or -n); it is left as it is, so "
        "remove it or name another file",
        {path_});
  }
  control_.host().detail(formatted("{}: resuming", path_));
  if (const auto failure = saved_->state().failure)
    control_.fail(Error("an input failed before this checkpoint was saved", {path_}, *failure));
}

SavedState Checkpointer::state() const {
  return {formatted("{:016x}", job_), finished_, control_.worst_failure(), {}, {}, {}};
}

void Checkpointer::note_saved(const SavedState& state) {
  // If nothing was gained since the last save, saves are too frequent.
  if (std::exchange(last_saved_, state.fields()) == state.fields()) interval_ *= 2;
  since_save_ = {};
}

void Checkpointer::remove() const {
  unlink(path_.c_str());
  for (const unsigned set : {0U, 1U}) remove_bands(path_, set);
}

}  // namespace life
