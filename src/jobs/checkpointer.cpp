#include "jobs/checkpointer.hpp"

#include <unistd.h>

#include <cmath>
#include <utility>

#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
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

Checkpointer::Checkpointer(const CheckpointOptions& options, std::string_view identity,
                           Starts& starts, JobControl& control)
    : control_(control),
      path_(options.path),
      lock_(regular_file(path_)),
      interval_(options.every_seconds) {
  if (lock_.state() == FileLock::State::held_by_another) {
    throw Error(
        "another process is using this checkpoint; wait for it to end, or name another file",
        {path_});
  }
  control.host().remove_on_exit(lock_.hidden_path());
  if (lock_.state() == FileLock::State::unsupported) {
    Warnings(starts.inputs().read)
        .warn({path_},
              "this file system has no locks, so nothing keeps a second job from this checkpoint");
  }
  saved_ = Checkpoint::load(path_);
  mix_in(formatted("{} {}", identity, starts.files()));
  if (const StartGroup soups = starts.soups(); soups.size() > 0) {
    const Soup& soup = soups.soups.first;
    const BoardOptions& board = starts.inputs().read.board;
    mix_in(formatted("{}x{} {} {} {} {} {}", soup.size.width, soup.size.height, soup.seed,
                     std::llround(soup.density * 0x1p32), soups.size(),
                     rule_identity(soups.at(0).outline()),
                     board.at ? formatted("{},{}", board.at->x, board.at->y) : ""));
    // The first soup stands for all the ways in which soups can be made or changed.
    if (starts.inputs().haul || !board.edits.empty())
      mix_in(std::to_string(soups.at(0).peek().pattern.hash()));
  }
  if (!saved_) return;

  const SavedState& saved = saved_->state();
  skip_finished(saved, starts);
  if (saved.job != formatted("{:016x}", job_))
    saved_->refuse("this checkpoint is from another job (input, rule, board or <<generations>>)");
  state_.output = saved.output;
  state_.given_up = saved.given_up;
  control.host().detail(formatted("{}: resuming", path_));
  if (saved.failure)
    control.fail(
        {Error("an input failed before this checkpoint was saved", {path_}, *saved.failure)});
  if (saved.given_up > 0)
    control.fail({Error::limit(formatted("the time for {} ran out before this checkpoint was saved",
                                         plural(saved.given_up, "start")),
                               {path_}),
                  true});
}

void Checkpointer::skip_finished(const SavedState& saved, Starts& starts) {
  if (starts.soups().size() > 0) state_.finished = starts.next_group(saved.finished).size();
  // A start that was given up while it was read must fail again, and no other may.
  while (state_.finished < saved.finished) {
    const auto start =
        starts.next(saved.unread.contains(state_.finished) ? std::optional(0.0) : std::nullopt);
    if (!start) break;
    finish_starts({&*start, 1}, 1, false);
  }
  if (auto start = saved.position ? starts.next() : std::nullopt) {
    begin_start(*start);
    starts.put_back(std::move(*start));
  }
}

void Checkpointer::mix_in(std::string_view text) {
  for (const char byte : text) job_ = mix(job_, static_cast<unsigned char>(byte));
  job_ = mix(job_, text.size());
}

void Checkpointer::begin_start(const Start& start) {
  // Of a soup, the options have said all there is to say.
  if (std::exchange(is_within_start_, true) || start.soup) return;
  if (start.failure && start.failure->is_given_up) state_.unread.insert(state_.finished);
  const auto& frame = start.frame;
  mix_in(frame ? formatted("{} {} {} {}", frame->pattern.hash(), rule_identity(*frame),
                           frame->generation, frame->seed ? std::to_string(*frame->seed) : "")
               : "unread");
}

void Checkpointer::finish_starts(std::span<const Start> read, std::uint64_t count,
                                 bool is_given_up) {
  for (const Start& start : read) {
    begin_start(start);
    is_within_start_ = false;
  }
  is_within_start_ = false;
  state_.finished += count;
  state_.given_up += is_given_up ? 1 : 0;
}

Spool& Checkpointer::spool() {
  const SavedState::Output so_far = state_.output.value_or(SavedState::Output{});
  return spool_ ? *spool_ : spool_.emplace(path_ + ".spool", so_far.size, so_far.crc);
}

bool Checkpointer::save() {
  if (!is_within_start_) save([this](SavedState& state) { Checkpoint::save(path_, state); });
  return !is_within_start_;
}

void Checkpointer::save(const std::function<void(SavedState&)>& write) {
  SavedState state = state_;
  state.job = formatted("{:016x}", job_);
  state.failure = control_.worst_failure();
  if (spool_) {
    spool_->sync();
    state.output = {"results", spool_->size(), spool_->crc()};
  }
  if (add_own_state) add_own_state(state);
  write(state);
  // If nothing was gained since the last save, saves are too frequent.
  if (std::exchange(last_saved_, state.fields()) == state.fields()) interval_ *= 2;
  since_save_ = {};
}

void Checkpointer::remove() const {
  unlink(path_.c_str());
  if (spool_) unlink(spool_->path().c_str());
  for (const unsigned set : {0U, 1U}) remove_bands(path_, set);
}

}  // namespace life
