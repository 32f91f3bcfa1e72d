#include "analysis/classifier.hpp"

#include <algorithm>

#include "analysis/separation.hpp"
#include "base/mix.hpp"

namespace life {

void Classifier::use_rule(const Rule& rule) {
  if (rule == rule_ && !symmetries_.empty()) return;
  *this = {};
  rule_ = rule;
  symmetries_ = rule.symmetries();
}

std::shared_ptr<Classifier> ClassifierPool::borrow() {
  std::unique_ptr<Classifier> classifier;
  {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      idle_.reserve(++made_);  // so that giving one back cannot fail
      idle_.push_back(std::make_unique<Classifier>());
    }
    classifier = std::move(idle_.back());
    idle_.pop_back();
  }
  return {classifier.release(), [this](Classifier* used) {
            const std::scoped_lock lock(mutex_);
            idle_.emplace_back(used);
          }};
}

std::size_t Classifier::ShapeHasher::operator()(const Cells& cells) const noexcept {
  std::uint64_t hash = 0;
  for (const Cell& cell : cells)
    hash = (hash + static_cast<std::uint64_t>(cell.x + (cell.y << 20))) * kGolden + 1;
  return mix(hash);
}

std::shared_ptr<const Behaviour> Classifier::classify(const Cells& cells,
                                                      std::int64_t longest_period,
                                                      const Resources& resources) {
  constexpr std::size_t kMostKnownCells = 500'000;
  constexpr std::size_t kBudgetPerKnownCell = 512;
  constexpr std::size_t kLargestKnownFailure = 12;
  const Extent extent = extent_of(cells);
  std::uint64_t square = 0;
  if (std::max(extent.width(), extent.height()) <= 8) {
    for (const Cell& cell : cells)
      square |= std::uint64_t{1} << (8 * (cell.y - extent.top) + cell.x - extent.left);
    if (const auto found = small_.find(square); found != small_.end())
      return found->second->period <= longest_period ? found->second : nullptr;
  }
  shape_.clear();
  for (const Cell& cell : cells) shape_.push_back({cell.x - extent.left, cell.y - extent.top});
  if (const auto found = known_.find(shape_); found != known_.end()) {
    const auto& [behaviour, tried] = found->second;
    if (behaviour) return behaviour->period <= longest_period ? behaviour : nullptr;
    if (longest_period <= tried) return nullptr;
  }
  auto behaviour = observe(longest_period, resources);
  // Small failures come again and again, as the parts of a pulsar do.
  if (!behaviour && shape_.size() > kLargestKnownFailure) return nullptr;
  if (known_cells_ > kMostKnownCells ||
      (resources.memory > 0 && known_cells_ > resources.memory / kBudgetPerKnownCell)) {
    known_.clear();
    small_.clear();
    known_cells_ = 0;
  }
  known_cells_ += shape_.size() + (behaviour ? behaviour->envelope.size() : 0);
  if (behaviour && square != 0) {
    small_[square] = behaviour;
  } else {
    known_[shape_] = {behaviour, longest_period};
  }
  return behaviour;
}

std::shared_ptr<const Behaviour> Classifier::observe(std::int64_t longest_period,
                                                     const Resources& resources) const {
  const auto phases = Phases::find(shape_, rule_, longest_period, resources);
  if (!phases) return nullptr;
  auto behaviour = std::make_shared<Behaviour>();
  behaviour->period = std::ssize(phases->cells);
  behaviour->displacement = phases->displacement;

  Cells ever_live;
  for (const Cells& phase : phases->cells)
    ever_live.insert(ever_live.end(), phase.begin(), phase.end());
  behaviour->reach = extent_of(ever_live);
  if (behaviour->displacement == Cell{})
    behaviour->envelope = list_cells(Pattern(std::move(ever_live)));
  for (const Phases& object : separate(*phases, rule_, symmetries_)) {
    behaviour->objects.push_back(object.apgcode(symmetries_));
    const Extent extent = extent_of(object.cells[0]);
    behaviour->corners.push_back({extent.left, extent.top});
  }
  return behaviour;
}

}  // namespace life
