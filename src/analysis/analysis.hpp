#pragma once

#include "analysis/quick_settler.hpp"
#include "analysis/settler.hpp"
#include "base/non_copyable.hpp"
#include "life/analysis.hpp"

namespace life {

/// One start, and what has been found out about it. `identify`, `measure` and the census share it,
/// so that none runs again what another has run.
class Analysis : NonCopyable {
 public:
  /// The arguments must outlive it.
  Analysis(const Frame& start, const Integer& limit, const Resources& resources);
  ~Analysis();

  /// For a start on the plane. Whoever asks first says when to give it up.
  [[nodiscard]] Settler& settler(Explosion explosion = {});
  /// Null if it does not suit the start.
  [[nodiscard]] QuickSettler* quick_settler();
  /// The first repeat of the whole pattern.
  [[nodiscard]] const std::optional<Repeat>& repeat();
  /// It knows the shapes of this thread's earlier analyses, which only saves time.
  [[nodiscard]] Classifier& classifier() noexcept { return tools_->classifier; }

  const Frame& start;
  const Integer& limit;
  const Resources& resources;
  /// Once `identify` has found a gun or a puffer, its `Emitter::horizon` from the start.
  std::optional<Integer> emitter_horizon;
  bool counts_growth = false;  ///< a census names guns, puffers and rakes

  /// What a thread keeps from one analysis to the next.
  struct Tools {
    Classifier classifier;
    std::optional<QuickSettler> quick_settler;
  };

 private:
  std::unique_ptr<Tools> tools_;
  std::optional<Settler> settler_;
  std::optional<std::optional<Repeat>> repeat_;
};

[[nodiscard]] Identity identify(Analysis& analysis);
[[nodiscard]] Statistics measure(Analysis& analysis, const Identity& identity);
[[nodiscard]] std::optional<RuleBounds> find_rule_range(Analysis& analysis,
                                                        const Identity& identity);
[[nodiscard]] std::vector<CensusObject> list_objects(Analysis& analysis);

/// Objects and their apgcodes exist only in `life_like` and Generations rules. Throws `Error` for
/// any other.
void require_countable(const Rule& rule);

}  // namespace life
