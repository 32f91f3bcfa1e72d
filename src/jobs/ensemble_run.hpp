#pragma once

#include "engines/ensemble/ensemble.hpp"
#include "engines/figure_counter.hpp"
#include "jobs/batch.hpp"

namespace life {

void serialize(auto& archive, Boards& it) { archive(it.size.width, it.size.height, it.words); }
void serialize(auto& archive, Ensemble::End& it) { archive(it.generations, it.period); }

/// The frames of some starts in a row.
struct EnsembleResult {
  StartGroup starts;           ///< without their cells
  std::vector<Boards> frames;  ///< for each generation that is printed, a board for each start
  std::vector<Ensemble::End> ends;

  void serialize(auto& archive) { archive(starts, frames, ends); }
};

/// The verb of `run` for many starts on one small board.
struct EnsembleRun {
  const RunJob& job;
  Frame first = {};  ///< the outline of the first start
  std::uint64_t group_size = 0;

  /// None unless enough of the next starts share a small board.
  [[nodiscard]] static std::optional<EnsembleRun> choose(const RunJob& job, Batch& batch);

  [[nodiscard]] bool suits(const Start& start) const;
  [[nodiscard]] StartOutcomes<EnsembleResult> operator()(const StartGroup& group,
                                                         OrderedMap& map) const;
};

/// Turns results into frames, each in the cheapest form that will do. It keeps one frame, and
/// changes only what differs in the next.
class EnsembleFrames {
 public:
  enum class Form { pattern, rows, figures };

  EnsembleFrames(const EnsembleRun& run, Form form);

  /// Valid until the next call. `stop` counts the start's printed generations.
  [[nodiscard]] const PrintedFrame& at(const EnsembleResult& result, std::size_t start,
                                       std::size_t stop);
  [[nodiscard]] Start start_at(const EnsembleResult& result, std::size_t start) const;

 private:
  void describe(const EnsembleResult& result, std::size_t start);

  const RunJob& job_;
  Form form_;
  BoardCounter counter_;
  PrintedFrame printed_;
  Integer first_generation_;
  std::optional<std::uint64_t> rule_number_;
};

}  // namespace life
