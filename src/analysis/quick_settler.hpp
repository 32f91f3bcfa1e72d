#pragma once

#include <optional>
#include <vector>

#include "analysis/ash.hpp"
#include "analysis/population_log.hpp"
#include "engines/sparse/sparse_engine.hpp"

namespace life {

/// Settles most soups far more cheaply than `Settler`, and leaves the others to that.
///
/// Most need no proof. A tile sleeps only while it has a period of 1 or 2, so once all
/// sleep and the lone ships are flying away, the soup has settled. It keeps its memory from one
/// start to the next.
class QuickSettler {
 public:
  enum class Outcome { settled, exploded, spreading, undecided };

  explicit QuickSettler(const Rule& rule);

  /// Whether it may take this start. With a low limit, the answer depends on how `Settler` looks.
  [[nodiscard]] static bool suits(const Frame& start, const Integer& limit,
                                  const Resources& resources);

  /// `ending` can be asked only after a run that `remembers`.
  [[nodiscard]] Outcome run(const Pattern& start, Explosion explosion, Classifier& classifier,
                            bool remembers = false);

  // Once it has settled, one of these may be asked.

  /// Each group of cells that touches no other, with what it does.
  void for_each_group(Classifier& classifier,
                      const std::function<void(const Cells&, const Behaviour&)>& visit);
  struct Ending {
    std::int64_t lifespan;  ///< the first generation from which the population is periodic
    std::uint64_t population;
  };
  /// None if the population was periodic from the start, or the looks cannot show where it changed.
  [[nodiscard]] std::optional<Ending> ending();

 private:
  struct Snapshot {
    std::int64_t age = 0;
    Cells cells;
  };

  void remember();
  bool prove(Classifier& classifier, Effort effort);

  SparseEngine engine_;
  PopulationLog log_{{}};
  std::int64_t age_ = 0;
  std::int64_t last_change_ = 0;  // the last look whose population was not that of the next
  std::vector<Snapshot> snapshots_;
  std::size_t kept_ = 0;
  std::vector<Group> groups_;  // if it took a proof
  Cells cells_;
  Cells group_;
  std::vector<std::uint8_t> marks_;
  bool has_marks_ = false;
  std::vector<std::uint64_t> populations_;
};

/// For a start that is `spreading`: whether it is surely not settled at the limit. HashLife gets
/// there hundreds of times sooner than tiles would, since what spreads is regular.
[[nodiscard]] bool still_spreads(const Frame& start, const Integer& limit, Explosion explosion,
                                 const Resources& resources);

}  // namespace life
