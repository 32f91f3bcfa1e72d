#include "verify/trace.hpp"

#include <filesystem>

#include "pattern/boxes.hpp"
#include "verify/comparison.hpp"

namespace life {
namespace {

constexpr std::size_t kFramesEachWay = 32;
constexpr int kMostCellsKept = 100'000;

}  // namespace

void Trace::add(const ComparedFrame& frame, const Integer& generation) {
  const bool is_kept = frame.frame && frame.cells().population() <= kMostCellsKept;
  if (!is_kept) restart();
  if (is_kept) frames_.push_back({frame.cells(), generation});
  if (frames_.size() > kFramesEachWay) frames_.pop_front();
}

void Trace::read_on() {
  std::error_code failure;
  if (reader_ == nullptr || !std::filesystem::is_regular_file(reader_->name(), failure)) return;
  const Integer gap = frames_.back().generation - frames_[frames_.size() - 2].generation;
  for (std::size_t count = 0; count < kFramesEachWay; ++count) {
    try {
      auto record = reader_->next();
      if (!record) return;
      const Integer& last = frames_.back().generation;
      Integer generation = record->generation.value_or(record->label.value_or(last + gap));
      const ComparedFrame frame(std::move(*record), reader_->options().board);
      if (!frame.frame || generation <= last) return;
      frames_.push_back({frame.cells(), std::move(generation)});
    } catch (const Error&) {
      return;  // the verdict is in, and what could be read is evidence enough
    }
  }
}

std::vector<Observation> Trace::observe(const Frame& model) {
  std::vector<Observation> steps;
  const auto observe_new_frames = [&] {
    for (Frame before = model; steps.size() + 1 < frames_.size();) {
      const Shown& after = frames_[steps.size() + 1];
      before.pattern = frames_[steps.size()].cells;
      const Integer gap = after.generation - frames_[steps.size()].generation;
      const Size size = model.topology.size();
      const bool is_on_board =
          !model.topology.is_finite() || before.pattern.cropped(box_of(size)) == before.pattern;
      if (!is_on_board || !Observation::is_affordable(before, gap)) return false;
      const std::size_t index = steps.size();
      steps.emplace_back(before, gap.get_si(), after.cells);
      if (index > 0 && frames_[index - 1].generation + 1 == frames_[index].generation)
        steps.back().set_older_board(frames_[index - 1].cells);
    }
    return !steps.empty();
  };
  if (!observe_new_frames()) return {};
  read_on();
  observe_new_frames();
  return steps;
}

}  // namespace life
