#include "analysis/classifier.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "analysis/separation.hpp"
#include "base/formatted.hpp"
#include "base/machine.hpp"
#include "base/mix.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "rules/wide_rule.hpp"

namespace life {

void Classifier::use(const Rule& rule, const Resources& resources) {
  if (rule != rule_ || symmetries_.empty()) {
    *this = {};
    rule_ = rule;
    if (is_life_like_or_generations(rule)) symmetries_ = rule.symmetries();
  }
  states_ = {};
  resources_ = {rule.is_life_like() ? EngineChoice::sparse : EngineChoice::automatic, 1,
                resources.memory, resources.keep_going};
}

std::size_t Classifier::ShapeHasher::operator()(const Shape& shape) const noexcept {
  std::uint64_t hash = 0;
  for (const Cell& cell : shape.cells)
    hash = (hash + static_cast<std::uint64_t>(cell.x + (cell.y << 20))) * kGolden + 1;
  for (const std::uint8_t state : shape.states) hash = hash * kGolden + state;
  return mix(hash);
}

std::shared_ptr<const Behaviour> Classifier::classify(const Cells& cells,
                                                      std::int64_t longest_period) {
  constexpr std::size_t kMostKnownCells = 500'000;
  constexpr std::size_t kBudgetPerKnownCell = 512;
  constexpr std::size_t kLargestKnownFailure = 12;
  stop_point(cells.size());
  const Extent extent = extent_of(cells);
  std::uint64_t square = 0;
  if (rule_.is_life_like() && std::max(extent.width(), extent.height()) <= 8) {
    for (const Cell& cell : cells)
      square |= std::uint64_t{1} << (8 * (cell.y - extent.top) + cell.x - extent.left);
    if (const auto found = small_.find(square); found != small_.end())
      return found->second->period <= longest_period ? found->second : nullptr;
  }
  shape_.cells.clear();
  if (!rule_.is_life_like()) shape_.states = Shape::of(cells, states_).states;
  for (const Cell& cell : cells)
    shape_.cells.push_back({cell.x - extent.left, cell.y - extent.top});
  if (const auto found = known_.find(shape_); found != known_.end()) {
    const auto& [behaviour, tried] = found->second;
    if (behaviour) return behaviour->period <= longest_period ? behaviour : nullptr;
    if (longest_period <= tried) return nullptr;
  }
  auto behaviour = observe(longest_period);
  // Small failures come again and again, as the parts of a pulsar do.
  if (!behaviour && shape_.cells.size() > kLargestKnownFailure) return nullptr;
  if (known_cells_ > kMostKnownCells ||
      (resources_.memory > 0 && known_cells_ > resources_.memory / kBudgetPerKnownCell)) {
    known_.clear();
    small_.clear();
    known_cells_ = 0;
  }
  known_cells_ += shape_.cells.size() + (behaviour ? behaviour->envelope.size() : 0);
  if (behaviour && square != 0) {
    small_[square] = behaviour;
  } else {
    known_[shape_] = {behaviour, longest_period};
  }
  return behaviour;
}

std::shared_ptr<const Behaviour> Classifier::observe(std::int64_t longest_period) const {
  const auto motion = find_motion(shape_, rule_, longest_period, resources_);
  if (!motion) return nullptr;
  auto behaviour =
      std::make_shared<Behaviour>(Behaviour{*motion, kNoExtent, {}, shape_.states, {}});
  for_each_phase(shape_, rule_, motion->period, resources_, [&](const Shape& phase) {
    const Cells& cells = phase.cells;
    behaviour->reach.take_in(extent_of(cells));
    if (motion->displacement != Cell{}) return;
    const Cells before = std::exchange(behaviour->envelope, {});
    behaviour->envelope.reserve(std::max(before.size(), cells.size()));
    std::ranges::set_union(before, cells, std::back_inserter(behaviour->envelope), reads_before);
    stop_point(before.size());
  });
  return behaviour;
}

const std::vector<AshObject>& Classifier::objects_in(const Cells& cells,
                                                     const Behaviour& behaviour) const {
  constexpr double kBytesEachCell = 128;
  if (!behaviour.objects.empty()) return behaviour.objects;
  const double bytes =
      kBytesEachCell * static_cast<double>(cells.size()) * static_cast<double>(behaviour.period);
  if (bytes > 1e6) {
    require_memory(formatted("separating {} touching cells of period {} into objects", cells.size(),
                             behaviour.period),
                   bytes, resolved(resources_).memory, "raise <<memory>>");
  }
  const Extent whole = extent_of(cells);
  std::vector<AshObject> objects;
  separate(Phases::of({cells, behaviour.states}, rule_, behaviour, resources_), rule_, symmetries_,
           [&](const Phases& object) {
             const Extent extent = extent_of(object.shapes[0].cells);
             objects.push_back({object.apgcode(rule_, symmetries_),
                                {extent.left - whole.left, extent.top - whole.top}});
           });
  return behaviour.objects = std::move(objects);
}

}  // namespace life
