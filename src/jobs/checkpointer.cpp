#include "jobs/checkpointer.hpp"

#include <unistd.h>

#include <utility>

#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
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

void mix_in(std::uint64_t& hash, std::string_view text) {
  for (const char byte : text) hash = mix(hash, static_cast<unsigned char>(byte));
  hash = mix(hash, text.size());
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
  mix_in(job_, formatted("{} {}", identity, starts.files()));
  if (const StartGroup soups = starts.soups(); soups.size() > 0) {
    const Soup soup = soups.soup_at(0);
    const BoardOptions& board = starts.inputs().read.board;
    mix_in(job_, formatted("{}x{} {} {} {} {} {}", soup.size.width, soup.size.height, soup.seed,
                           std::llround(soup.density * 0x1p32), soups.size(),
                           rule_identity(soups.at(0).outline()),
                           board.at ? formatted("{},{}", board.at->x, board.at->y) : ""));
    // The first soup stands for all the ways in which soups can be made or changed.
    if (starts.inputs().haul || !board.edits.empty())
      mix_in(job_, std::to_string(soups.at(0).peek().pattern.hash()));
  }
  if (const auto& rules = starts.inputs().rules)
    mix_in(job_, formatted("{}..{}", rules->at(0).name(), rules->at(rules->size() - 1).name()));
  if (const auto& densities = starts.inputs().densities)
    mix_in(job_, formatted("{} {} {}", densities->at(0), densities->at(densities->size() - 1),
                           densities->size()));
  if (!saved_) return;

  const SavedState& saved = saved_->state();
  skip_finished(saved, starts);
  if (saved.job != formatted("{:016x}", job_with_start_.value_or(job_)))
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
  state_.unread = starts.given_up_steps = saved.unread;
  while (state_.finished < saved.finished) {
    const auto start = starts.next();
    if (!start) break;
    begin_start(*start);
    finish_starts(1, false);
  }
  if (auto start = saved.position ? starts.next() : std::nullopt) {
    begin_start(*start);
    starts.put_back(std::move(*start));
  }
}

void Checkpointer::begin_start(const Start& start) {
  // Of a soup, the options have said all there is to say.
  if (job_with_start_ || start.soup) return;
  if (start.failure && start.failure->is_given_up) state_.unread.insert(start.step);
  const auto& frame = start.frame;
  mix_in(job_with_start_.emplace(job_),
         frame ? formatted("{} {} {} {}", frame->pattern.hash(), rule_identity(*frame),
                           frame->generation, frame->seed ? std::to_string(*frame->seed) : "")
               : "unread");
}

void Checkpointer::finish_starts(std::uint64_t count, bool is_given_up) {
  job_ = std::exchange(job_with_start_, std::nullopt).value_or(job_);
  is_running_start_ = false;
  state_.finished += count;
  state_.given_up += is_given_up ? 1 : 0;
}

Spool& Checkpointer::spool() {
  const SavedState::Output so_far = state_.output.value_or(SavedState::Output{});
  return spool_ ? *spool_ : spool_.emplace(path_ + ".spool", so_far.size, so_far.crc);
}

bool Checkpointer::save_between_starts() {
  if (is_running_start_ || resumed_start() != nullptr) return false;
  save(job_, [this](SavedState& state) { Checkpoint::save(path_, state); });
  return true;
}

void Checkpointer::save_within_start(const std::function<void(SavedState&)>& write) {
  save(job_with_start_.value_or(job_), write);
}

void Checkpointer::save(std::uint64_t job, const std::function<void(SavedState&)>& write) {
  SavedState state = state_;
  state.job = formatted("{:016x}", job);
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
