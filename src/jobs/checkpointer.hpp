#pragma once

#include <optional>
#include <string>

#include "io/file_lock.hpp"
#include "jobs/checkpoint.hpp"
#include "jobs/job_control.hpp"
#include "jobs/starts.hpp"

namespace life {

/// What `run` and `census` share of checkpoints: which job a file belongs to, how far through its
/// starts the job has come, and when to save again.
class Checkpointer {
 public:
  /// What tells one job from another, apart from its starts.
  struct Kind {
    std::string_view verb;
    Integer generations;
    bool until_stable = false;
  };

  /// Locks the checkpoint, loads it if there is one, and takes from `starts` all that it has
  /// finished.
  Checkpointer(const CheckpointOptions& options, const Kind& kind, Starts& starts,
               JobControl& control);

  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  /// The checkpoint that was found, until `forget_saved`.
  [[nodiscard]] const Checkpoint* saved() const noexcept { return saved_ ? &*saved_ : nullptr; }
  /// Throws unless the checkpoint is of this job, as far as its starts have been seen.
  void require_same_job() const;
  void forget_saved() noexcept { saved_.reset(); }

  /// Makes a start part of the job's identity.
  void include(const Start& start);
  void count_finished(std::uint64_t starts) noexcept { finished_ += starts; }

  [[nodiscard]] bool is_due() const { return since_save_.seconds() >= interval_; }
  /// Whether enough work is unsaved that it should not be risked on a step that cannot be stopped.
  [[nodiscard]] bool has_much_to_lose() const { return since_save_.seconds() >= 1; }
  [[nodiscard]] SavedState state() const;
  void note_saved(const SavedState& state);
  /// Removes the checkpoint, once the output is whole.
  void remove() const;

 private:
  void mix_in(std::string_view text);

  JobControl& control_;
  std::string path_;
  FileLock lock_;
  double interval_;
  Stopwatch since_save_;
  std::uint64_t job_ = 0;
  std::uint64_t finished_ = 0;
  std::optional<Checkpoint> saved_;
  CheckpointFields last_saved_;
};

}  // namespace life
