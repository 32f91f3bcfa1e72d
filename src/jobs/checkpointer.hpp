#pragma once

#include <optional>

#include <string>

#include "io/file_lock.hpp"
#include "jobs/checkpoint.hpp"
#include "jobs/spool.hpp"
#include "jobs/starts.hpp"

namespace life {

/// Knows which job a checkpoint belongs to, how far through its starts the job has come, and when
/// to save again.
class Checkpointer {
 public:
  /// Locks the checkpoint, loads it if there is one, and takes from `starts` all that it has
  /// finished. Throws `Error` if it is of another job.
  Checkpointer(const CheckpointOptions& options, std::string_view identity, Starts& starts,
               JobControl& control);

  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  [[nodiscard]] std::uint64_t finished() const noexcept { return state_.finished; }
  /// The checkpoint that was found, until `run_start`.
  [[nodiscard]] const Checkpoint* saved() const noexcept { return saved_ ? &*saved_ : nullptr; }
  /// The same, if it was saved in the middle of a start.
  [[nodiscard]] const Checkpoint* resumed_start() const noexcept {
    return saved_ && saved_->state().position ? saved() : nullptr;
  }
  /// From now until the start is finished, only its own saves count.
  void run_start() noexcept {
    saved_.reset();
    is_running_start_ = true;
  }
  /// The output so far. The first call cuts it back to what was saved.
  [[nodiscard]] Spool& spool();

  /// Makes a start part of the job's identity, before it is finished.
  void begin_start(const Start& start);
  /// Only soups may finish several at a time.
  void finish_starts(std::uint64_t count, bool is_given_up);

  [[nodiscard]] bool is_due() const { return since_save_.seconds() >= interval_; }
  /// Whether enough work is unsaved that it should not be risked on a step that cannot be stopped.
  [[nodiscard]] bool has_much_to_lose() const { return since_save_.seconds() >= 1; }
  /// False if a start has come further, so that the last save must stand.
  bool save_between_starts();
  /// Has `write` save the start in hand.
  void save_within_start(const std::function<void(SavedState&)>& write);
  /// Removes the checkpoint, once the output is whole.
  void remove() const;

  std::function<void(SavedState&)> add_own_state;

 private:
  void save(std::uint64_t job, const std::function<void(SavedState&)>& write);
  void skip_finished(const SavedState& saved, Starts& starts);

  JobControl& control_;
  std::string path_;
  FileLock lock_;
  double interval_;
  Stopwatch since_save_;
  std::uint64_t job_ = 0;                        // a hash of the options and of the finished starts
  std::optional<std::uint64_t> job_with_start_;  // and of the one in hand
  bool is_running_start_ = false;
  SavedState state_;
  std::optional<Checkpoint> saved_;
  std::optional<Spool> spool_;
  CheckpointFields last_saved_;
};

}  // namespace life
