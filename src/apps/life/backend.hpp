#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "apps/life/batch_runner.hpp"
#include "apps/life/starts.hpp"
#include "jobs/checkpoint.hpp"
#include "life/analysis.hpp"

namespace life::cli {

/// A frame ready to print.
struct PrintedFrame {
  Frame frame;
  std::optional<Summary> whole;  ///< if the frame holds only the cells that are shown
};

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
  virtual void save(const std::string& path, const Checkpoint::Fields& fields) = 0;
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

/// Where `run` and `census` get their work done. This one uses the threads of this process;
/// `life-mpi` puts ranks behind the same verbs, so the two cannot differ in options or output.
class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  [[nodiscard]] virtual std::unique_ptr<Universe> launch(const UniverseSetup& launch);

  /// Counts all that is left of `starts`. `counted` gets each part in order.
  virtual void take_census(Starts& starts, const Integer& limit, BatchRunner& work,
                           Console& console, const std::function<void(const CensusPart&)>& counted);
};

/// A census of some soups, on this thread.
[[nodiscard]] Census count_soups(const Soups& soups, const BoardOptions& board,
                                 const Integer& limit, const Resources& resources);

}  // namespace life::cli
