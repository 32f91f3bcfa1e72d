#include "analysis/growth_watcher.hpp"

#include <algorithm>
#include <numeric>

#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"

namespace life {
namespace {

/// Summed over all generations. It stops the watch on a breeder, and on a vast start.
constexpr std::int64_t kMostCellsSeen = 1'000'000'000;
constexpr std::int64_t kMostCellsAtOnce = 400'000;
constexpr std::int64_t kOldestWatched = 1 << 20;

std::map<std::uint64_t, Cells> corners_by_shape(const Pattern& pattern, const Point& origin) {
  std::map<std::uint64_t, Cells> corners;
  for (const Cells& cluster : clusters_of(list_cells(pattern, origin), 2)) {
    std::uint64_t shape = 0;
    for (const Cell& cell : cluster)
      shape = mix(shape, CellHasher()({cell.x - cluster[0].x, cell.y - cluster[0].y}));
    corners[shape].push_back(cluster[0]);
  }
  return corners;
}

}  // namespace

/// An engine's sparks have rare shapes, so the moves that those make are the likeliest.
Cells GrowthWatcher::likely_moves(std::int64_t period, std::size_t most) {
  constexpr std::size_t kMostPairs = 1024;
  const Pattern before = frame().pattern;
  const Pattern after = advance(frame(), period, resources_).pattern;
  const Point origin = before.bounds().value().corner();
  auto later = corners_by_shape(after, origin);
  std::map<std::pair<std::int64_t, std::int64_t>, double> votes;
  for (const auto& [shape, from] : corners_by_shape(before, origin)) {
    const Cells& to = later[shape];
    if (from.size() != to.size() || from.size() * to.size() > kMostPairs) continue;
    stop_point(8 * from.size() * to.size());
    for (const Cell& a : from) {
      for (const Cell& b : to) {
        if (std::max(std::abs(b.x - a.x), std::abs(b.y - a.y)) <= period)
          votes[{b.x - a.x, b.y - a.y}] += 1.0 / static_cast<double>(from.size());
      }
    }
  }
  Cells moves;
  while (moves.size() < most && !votes.empty()) {
    const auto best =
        std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    moves.push_back({best->first.first, best->first.second});
    votes.erase(best);
  }
  if (std::ranges::count(moves, Cell{}) == 0) moves.emplace_back();
  return moves;
}

GrowthWatcher::GrowthWatcher(const Frame& start, const Resources& resources, Classifier& classifier)
    : simulation_(start, resources), resources_(resources), classifier_(classifier) {}

std::optional<Emitter> GrowthWatcher::run_until(const Integer& age) {
  std::optional<Emitter> emitter;
  watch(age, [&](std::int64_t period) { return (emitter = try_moves(period)).has_value(); });
  if (emitter) emitter->horizon += std::ssize(populations_);
  return emitter;
}

void GrowthWatcher::watch(const Integer& age, const std::function<bool(std::int64_t)>& prove) {
  const auto end = static_cast<std::int64_t>(at_most(age, kOldestWatched));
  while (std::ssize(populations_) <= end && cells_seen_ < kMostCellsSeen) {
    if (!populations_.empty()) advance_fully(simulation_, 1);
    populations_.push_back(
        static_cast<std::int64_t>(at_most(simulation_.population(), kMostCellsSeen)));
    cells_seen_ += populations_.back() > kMostCellsAtOnce ? kMostCellsSeen : populations_.back();
    const std::int64_t now = std::ssize(populations_) - 1;
    if (now < next_look_) continue;
    const std::vector<std::int64_t> periods = likely_periods();
    next_look_ = now + (periods.empty() ? now / 8 : now);
    const Box box = periods.empty() ? Box{} : simulation_.bounds().value();
    if (std::max(box.width, box.height) > INT32_MAX) continue;
    if (std::any_of(periods.begin(), periods.end(), prove)) return;
  }
}

/// Knuth, Morris and Pratt's table gives the period of every stretch that ends now.
std::optional<std::int64_t> GrowthWatcher::period_of_growth(std::size_t lag) const {
  constexpr std::size_t kSpare = 16;
  const std::size_t last = populations_.size() - 1;
  if (last <= lag) return std::nullopt;
  const std::size_t count = last + 1 - lag;
  const auto change = [&](std::size_t back) {
    return populations_[last - back] - populations_[last - back - lag];
  };
  stop_point(count);
  std::vector<std::size_t> borders(count + 1);
  std::size_t period = 0;
  for (std::size_t length = 2, border = 0; length <= count; ++length) {
    while (border > 0 && change(border) != change(length - 1)) border = borders[border];
    borders[length] = border += change(border) == change(length - 1) ? 1U : 0U;
    if (2 * border >= length + kSpare && 4 * length >= last) period = length - border;
  }
  std::int64_t growth = 0;
  for (std::size_t back = 0; back < period; ++back) growth += change(back);
  return growth > 0 ? std::optional(static_cast<std::int64_t>(period)) : std::nullopt;
}

/// Emitted objects that pulse in step make the population swing ever more widely. Its change over a
/// multiple of their periods is still periodic, so there are lags for the usual ones, up to the
/// Corderships' 96 and the loafer's 7. The cells may repeat later than the population does, as when
/// they come back mirrored.
std::vector<std::int64_t> GrowthWatcher::likely_periods() const {
  for (const std::int64_t lag : {1, 4, 60, 96, 480, 3360}) {
    if (const auto period = period_of_growth(static_cast<std::size_t>(lag))) {
      std::vector<std::int64_t> periods{*period, 2 * *period, 4 * *period, 3 * *period};
      if (const std::int64_t both = std::lcm(*period, lag); both > 4 * *period)
        periods.push_back(both);
      return periods;
    }
  }
  return {};
}

std::int64_t GrowthWatcher::longest_proof(std::int64_t period) {
  constexpr std::int64_t kScales = 64;
  const Box box = simulation_.bounds().value();
  return kScales * (std::ssize(populations_) + period + std::max(box.width, box.height).get_si());
}

std::optional<Emitter> GrowthWatcher::try_period(std::int64_t period, Cell displacement) {
  const std::int64_t most_generations = longest_proof(period);
  return prove_emitter(frame(), period, displacement, most_generations, classifier_, resources_);
}

std::optional<Emitter> GrowthWatcher::try_moves(std::int64_t period) {
  constexpr std::size_t kMostMoves = 3;
  for (const Cell& move : likely_moves(period, kMostMoves)) {
    auto emitter = try_period(period, move);
    if (!emitter) continue;
    for (std::int64_t factor = 2, rest = period; rest > 1; ++factor) {
      for (bool divides = true; rest % factor == 0; rest /= factor) {
        const Cell whole = emitter->displacement;
        divides = divides && whole.x % factor == 0 && whole.y % factor == 0;
        auto sooner =
            divides ? try_period(emitter->period / factor, {whole.x / factor, whole.y / factor})
                    : std::nullopt;
        divides = sooner.has_value();
        if (sooner) emitter = std::move(sooner);
      }
    }
    return emitter;
  }
  return std::nullopt;
}

}  // namespace life
