#pragma once

#include <optional>

#include "base/non_copyable.hpp"
#include "formats/frame_printer.hpp"
#include "jobs/checkpointer.hpp"
#include "jobs/frame_files.hpp"
#include "life/job.hpp"

namespace life {

/// The frames of a `run` job on their way to the host: directly, or through a checkpoint's spool.
/// Split frames go to their own files instead.
class RunOutput : NonCopyable {
 public:
  RunOutput(const RunJob& job, JobControl& control);

  [[nodiscard]] FramePrinter& printer() noexcept { return printer_; }
  /// False if a stop came in the middle of a large frame, which then does not count. With
  /// `is_part`, none counts until `end_parts`.
  [[nodiscard]] bool print(const PrintedFrame& frame, bool is_part = false);
  void end_parts() noexcept;
  /// An array's header states how many frames follow. If that is not known, they wait in a spool.
  void expect_frames(std::optional<std::uint64_t> count);

  /// Whether the host has had some of a frame, and not yet all.
  [[nodiscard]] bool is_in_frame() const noexcept { return is_in_frame_; }

  /// Sends all that follows to the checkpoint's spool, after what is there already.
  void use_spool(Checkpointer& checkpointer);
  /// Hands the host what is left.
  void finish();

 private:
  void write(std::string_view bytes);
  void send(std::string_view bytes);

  const RunJob& job_;
  JobControl& control_;
  Spool* spool_ = nullptr;
  std::optional<Spool> own_spool_;
  std::optional<FrameFiles> files_;
  // With a time for each start, a frame waits here until it is whole, so that it can be given up.
  std::string held_;
  std::uint64_t most_held_ = 0;
  bool is_in_frame_ = false;
  FramePrinter printer_;
};

}  // namespace life
