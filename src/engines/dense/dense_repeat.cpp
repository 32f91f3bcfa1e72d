// Each generation is compared with a few marks, which are evenly spaced over the run so far. That
// costs next to nothing, since a board nearly always differs from a mark where it did before. The
// first mark that returns gives the least period, and the way into the cycle lies just before it.
#include "engines/dense/dense_repeat.hpp"

#include "base/stop.hpp"

namespace life {
namespace {

/// `early` is not on the cycle, and within `reach` generations it is. Returns how many it takes,
/// and leaves the engine there.
std::uint64_t run_into_cycle(DenseEngine& engine, SavedBoard early, std::uint64_t reach,
                             std::uint64_t period) {
  const auto later = [&engine](const SavedBoard& from, std::uint64_t generations) {
    engine.restore(from);
    engine.run(generations);
    return engine.board().save();
  };
  SavedBoard late = later(early, period);
  std::uint64_t before = 0;
  for (std::uint64_t part = reach / 2; part > 0; part /= 2) {
    SavedBoard next_early = later(early, part);
    SavedBoard next_late = later(late, part);
    if (engine.board().equals(next_early)) continue;
    early = std::move(next_early);
    late = std::move(next_late);
    before += part;
  }
  engine.restore(early);
  engine.run(1);
  return before + 1;
}

}  // namespace

std::optional<DenseRepeat> run_to_repeat(DenseEngine& engine, std::uint64_t limit) {
  constexpr std::size_t kMostMarks = kBoardsForRepeat - 4;
  constexpr std::uint64_t kGenerationsPerPoll = 256;
  std::vector<SavedBoard> marks;
  std::uint64_t stride = 16;  // a power of two
  for (std::uint64_t age = 0; age <= limit + stride; ++age, engine.run(1)) {
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
      if (!engine.board().equals(marks[mark])) continue;
      const std::uint64_t period = age - mark * stride;
      std::uint64_t after = period;
      if (mark > 0) {
        SavedBoard early = std::move(marks[mark - 1]);
        marks.clear();
        after += (mark - 1) * stride + run_into_cycle(engine, std::move(early), stride, period);
      }
      return after <= limit ? std::optional(DenseRepeat{after, period}) : std::nullopt;
    }
    if (age == kMostMarks * stride) {
      for (std::size_t mark = 1; mark < kMostMarks / 2; ++mark)
        marks[mark] = std::move(marks[2 * mark]);
      marks.resize(kMostMarks / 2);
      stride *= 2;
    }
    if (age % stride == 0) marks.push_back(engine.board().save());
    if (age % kGenerationsPerPoll == 0 &&
        StopToken::current().stop_requested({age, engine.memory(), "dense"}))
      throw Stopped{};
  }
  return std::nullopt;
}

}  // namespace life
