#pragma once

#include <optional>

#include "formats/frame_printer.hpp"
#include "jobs/frame_files.hpp"
#include "jobs/job_control.hpp"
#include "jobs/saved_state.hpp"
#include "jobs/spool.hpp"
#include "life/job.hpp"

namespace life {

/// The frames of a `run` job on their way to the host: directly, or through a checkpoint's spool.
/// Split frames go to their own files instead.
class RunOutput {
 public:
  RunOutput(const RunJob& job, JobControl& control);
  RunOutput(const RunOutput&) = delete;
  RunOutput& operator=(const RunOutput&) = delete;

  [[nodiscard]] FramePrinter& printer() noexcept { return printer_; }
  /// False if a stop came in the middle of a large frame, which then does not count.
  [[nodiscard]] bool print(const PrintedFrame& frame);

  /// Whether the host has had some of a frame, and not yet all.
  [[nodiscard]] bool is_in_frame() const noexcept { return is_in_frame_; }

  /// Sends all that follows to the spool, after what `saved` says is there already.
  void open_spool(const std::optional<SavedState::Output>& saved);
  /// Returns once the spool's whole frames are on the disk.
  [[nodiscard]] SavedState::Output sync();

  /// Hands the host what is left. False if it threw the output away.
  bool finish();
  void remove_spool() { spool_.value().remove(); }

 private:
  void write(std::string_view bytes);
  void release_held();
  [[nodiscard]] std::string style() const;

  const RunJob& job_;
  JobControl& control_;
  std::optional<Spool> spool_;
  std::optional<FrameFiles> files_;
  // With a time for each start, a frame waits here until it is whole, so that it can be given up.
  std::string held_;
  std::uint64_t most_held_ = 0;
  bool is_in_frame_ = false;
  FramePrinter printer_;
};

}  // namespace life
