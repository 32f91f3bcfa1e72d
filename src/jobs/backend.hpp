#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "analysis/classifier.hpp"
#include "formats/frame_printer.hpp"
#include "jobs/batch_runner.hpp"
#include "jobs/checkpoint.hpp"
#include "jobs/starts.hpp"
#include "life/analysis.hpp"

namespace life {

/// One start in motion, wherever its cells are held.
class Universe {
 public:
  Universe() = default;
  Universe(const Universe&) = delete;
  Universe& operator=(const Universe&) = delete;
  virtual ~Universe() = default;

  [[nodiscard]] virtual Integer generation() const = 0;
  /// False if `keep_going` stopped it early.
  virtual bool advance(const Integer& generations) = 0;
  [[nodiscard]] virtual PrintedFrame frame_to_print(const WriteOptions& options) = 0;
  virtual void save(const std::string& path, const SavedState& state) = 0;
  [[nodiscard]] virtual std::string_view engine() const = 0;
};

struct UniverseSetup {
  Start& start;
  const Resources& resources;
  Integer generations;
  const Checkpoint* resume;  ///< holds the cells and the generation to go on from, if not null
};

/// The objects of some starts that follow each other.
struct CensusPart {
  const Census& census;
  std::uint64_t starts;
  const Start* input;  ///< the one start, unless they are soups
};

/// A census that is to be taken.
struct CensusSetup {
  Starts& starts;
  const Integer& limit;
  BatchRunner& batch;
  JobControl& control;

  /// Whether the starts are soups that can be counted many at a time.
  [[nodiscard]] bool goes_by_number() const { return starts.soups() && !starts.has_time_limit(); }
};

/// Counts one start into `census`, with its seed.
void count_start(const Start& start, const Integer& limit, const Resources& resources,
                 Classifier& classifier, Census& census);

/// Where `run` and `census` get their work done. This one uses the threads of this process;
/// `life-mpi` puts ranks behind the same verbs, so the two cannot differ in options or output.
class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  [[nodiscard]] virtual std::unique_ptr<Universe> launch(const UniverseSetup& setup);

  /// Counts all the starts that are left. `counted` gets each part in order.
  virtual void take_census(const CensusSetup& setup,
                           const std::function<void(const CensusPart&)>& counted);
};

void run_job(const RunJob& job, Host& host, Backend& backend);
Census run_job(const CensusJob& job, Host& host, Backend& backend);

}  // namespace life
