#pragma once

#include <optional>
#include <string>

#include "apps/life/starts.hpp"
#include "io/file_lock.hpp"
#include "jobs/checkpoint.hpp"

namespace life::cli {

/// What `run` and `census` share of `--checkpoint`: which job a file belongs to, how far through
/// its starts the job has come, and when to save again.
class Checkpointer {
 public:
  /// Loads the checkpoint if there is one, and takes from `starts` all that it has finished.
  Checkpointer(const Arguments& arguments, const Integer& generations, Starts& starts,
               Console& console);

  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  [[nodiscard]] std::string spool_path() const { return path_ + ".spool"; }
  /// The checkpoint that was found, until `forget_saved`.
  [[nodiscard]] const std::optional<Checkpoint>& saved() const noexcept { return saved_; }
  /// Throws unless the checkpoint is of this job, as far as its starts have been seen.
  void require_same_job() const;
  void forget_saved() noexcept { saved_.reset(); }

  /// Makes a start part of the job's identity.
  void include(const Start& start);
  void count_finished(std::uint64_t starts) noexcept { finished_ += starts; }

  [[nodiscard]] bool is_due() const { return since_save_.seconds() >= interval_; }
  /// Whether enough work is unsaved that it should not be risked on a step that cannot be stopped.
  [[nodiscard]] bool has_much_to_lose() const { return since_save_.seconds() >= 1; }
  [[nodiscard]] Checkpoint::Fields fields() const;
  /// `progressed` is false if nothing was gained since the last save, which is then too frequent.
  void note_saved(bool progressed);
  /// The error to end with after saving on a signal or a timeout.
  [[nodiscard]] Error stopped(std::string_view where) const;
  /// Removes the checkpoint, once the output is whole.
  void remove() const;

 private:
  void mix_in(std::string_view text);

  Console& console_;
  std::string path_;
  FileLock lock_;
  double interval_;
  Stopwatch since_save_;
  std::uint64_t job_ = 0;
  std::uint64_t finished_ = 0;
  std::optional<Checkpoint> saved_;
};

/// Throws if `--checkpoint-every` stands alone.
[[nodiscard]] bool wants_checkpoint(const Arguments& arguments);

}  // namespace life::cli
