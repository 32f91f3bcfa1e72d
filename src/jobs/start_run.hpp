#pragma once

#include "analysis/periods.hpp"
#include "base/stop.hpp"
#include "jobs/backend.hpp"
#include "jobs/checkpointer.hpp"
#include "jobs/run_output.hpp"
#include "jobs/schedule.hpp"

namespace life {

/// What the starts of one `run` job share.
struct RunContext {
  const RunJob& job;
  JobControl& control;

  Backend& backend;
  RunOutput& output;
  Checkpointer* checkpointer;  ///< null without a checkpoint
};

/// Where a start's run ends: after the job's generations, or at its first repeat. The period is 0
/// unless it is that repeat.
[[nodiscard]] FirstRepeat find_end(const RunJob& job, const Frame& first,
                                   const Resources& resources);
[[nodiscard]] Frame last_frame(const RunJob& job, const Frame& first, const Resources& resources);
/// How many frames a start prints, if it goes all the way.
[[nodiscard]] Integer frames_each(const RunJob& job);
[[nodiscard]] Error unsettled_error(const RunJob& job, const Topology& topology);

/// Takes one start through its schedule: it prints each frame, and saves when that is due.
class StartRun : NonCopyable {
 public:
  StartRun(const RunContext& context, Start& start);

  ~StartRun() { context_.control.status = std::move(outer_status_); }

  void run();

 private:
  void run_schedule();
  void plan(const Frame& outline, const Checkpoint* saved);
  [[nodiscard]] Camera choose_camera(const Frame& outline);
  void lay_trail(const Integer& stop, int step);
  void reach(const Integer& stop);
  void pause(const Integer& stop);
  bool keep_going(const Progress& progress);

  RunContext context_;
  Start& start_;
  Resources resources_;
  StopToken token_ = StopToken::current();
  std::function<std::string(const Progress&)> outer_status_ = context_.control.status;
  Schedule schedule_;
  Integer period_;  // 0 unless the last frame is a repeat
  std::unique_ptr<RunningBoard> board_;
  Stopwatch pace_;
  Integer pace_from_;
  std::string_view engine_;
};

}  // namespace life
