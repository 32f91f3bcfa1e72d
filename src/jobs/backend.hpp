#pragma once

#include <functional>
#include <memory>

#include "base/non_copyable.hpp"
#include "formats/frame_printer.hpp"
#include "jobs/checkpoint.hpp"
#include "jobs/starts.hpp"

namespace life {

/// One start in motion, wherever its cells are held.
class RunningBoard : NonCopyable {
 public:
  virtual ~RunningBoard() = default;

  [[nodiscard]] virtual Progress progress() const = 0;
  /// False if `keep_going` stopped it early.
  virtual bool advance(const Integer& generations) = 0;
  [[nodiscard]] virtual PrintedFrame frame_to_print(const WriteOptions& options) = 0;
  virtual void save(const std::string& path, const SavedState& state) = 0;
};

struct BoardSetup {
  Start& start;
  const Resources& resources;
  Integer generations;
  const Checkpoint* resume;  ///< holds the cells and the generation to go on from, if not null
};

/// Where the work is done. This one uses the threads of this process; `life-mpi` puts ranks behind
/// the same verbs, so the two cannot differ in options or output.
class Backend : NonCopyable {
 public:
  virtual ~Backend() = default;

  [[nodiscard]] virtual std::unique_ptr<RunningBoard> launch(const BoardSetup& setup);
  /// The threads of all the processes, if work is shared among processes.
  [[nodiscard]] virtual std::optional<std::uint64_t> threads_in_all() const { return {}; }
  /// Gives each process's `RemoteWork` a part, and returns what they made of them. It returns
  /// nothing for starts that cannot be sent.
  [[nodiscard]] virtual std::vector<std::string> share(const StartGroup& /*group*/) { return {}; }
};

/// Runs a job's verb on some starts, and packs the outcomes.
using RemoteWork = std::function<std::string(StartGroup, const Resources&)>;

[[nodiscard]] RemoteWork remote_work(const RunJob& job);
[[nodiscard]] RemoteWork remote_work(const InfoJob& job);
[[nodiscard]] RemoteWork remote_work(const CensusJob& job);

void run_job(const RunJob& job, Host& host, Backend&& backend);
void run_job(const InfoJob& job, Host& host, Backend&& backend);
Census run_job(const CensusJob& job, Host& host, Backend&& backend);

}  // namespace life
