#include "analysis/ash.hpp"

#include <algorithm>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"

namespace life {
namespace {

bool fails(const Group& group) { return group.is_tried && !group.behaviour; }

bool moves(const Group& group) {
  return group.behaviour && group.behaviour->displacement != Cell{};
}

Group tried(Cells cells, Classifier& classifier, std::int64_t longest_period) {
  const Extent extent = extent_of(cells);
  auto behaviour = classifier.classify(cells, longest_period);
  return {std::move(cells), {extent.left, extent.top}, std::move(behaviour)};
}

bool envelopes_touch(const Group& a, const Group& b) {
  constexpr std::size_t kMostPairs = 100'000;
  if (a.behaviour->envelope.size() * b.behaviour->envelope.size() > kMostPairs) return true;
  stop_point(a.behaviour->envelope.size() * b.behaviour->envelope.size() / 8);
  return std::ranges::any_of(a.behaviour->envelope, [&](const Cell& p) {
    return std::ranges::any_of(b.behaviour->envelope, [&](const Cell& q) {
      return std::abs(p.x + a.corner.x - q.x - b.corner.x) <= kTouching &&
             std::abs(p.y + a.corner.y - q.y - b.corner.y) <= kTouching;
    });
  });
}

class Grouper {
 public:
  /// Each group is periodic, or untried.
  Grouper(std::vector<Group> groups, Classifier& classifier, Effort effort)
      : classifier_(classifier), effort_(effort), groups_(std::move(groups)) {}

  [[nodiscard]] bool has_untried() const { return !std::ranges::all_of(groups_, &Group::is_tried); }
  /// Tries more groups, until `most_failures` are not periodic.
  void try_more(std::size_t most_failures) {
    for (auto group = groups_.begin(); group != groups_.end() && failures_ < most_failures;
         ++group) {
      if (!group->is_tried) try_group(*group);
    }
  }

  /// Joins the groups within `gap` of each other that `belong_together`. False if there were none.
  template <class BelongTogether>
  bool join(std::int64_t gap, BelongTogether belong_together) {
    // Boxes are swept from left to right within bands of rows, so that neither a long row nor a
    // long column of them makes every pair a candidate.
    constexpr std::int64_t kBandHeight = 128;
    struct Entry {
      std::int64_t band;
      Extent box;
      std::size_t group;
    };
    std::vector<Entry> entries;
    entries.reserve(groups_.size() + groups_.size() / 4);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      stop_point(4);
      const Extent box = path_of(groups_[group]).box;
      for (std::int64_t band = floor_div(box.top, kBandHeight);
           band * kBandHeight < box.bottom + gap; ++band)
        entries.push_back({band, box, group});
    }
    stoppable_sort(entries, {},
                   [](const Entry& entry) { return std::pair(entry.band, entry.box.left); });
    DisjointSets sets(groups_.size());
    bool joined = false;
    for (auto a = entries.begin(); a != entries.end(); ++a) {
      for (auto b = a + 1;
           b != entries.end() && b->band == a->band && b->box.left < a->box.right + gap; ++b) {
        stop_point();
        const bool near = b->box.top < a->box.bottom + gap && a->box.top < b->box.bottom + gap;
        if (near && belong_together(groups_[a->group], groups_[b->group]))
          joined = sets.unite(a->group, b->group) || joined;
      }
    }
    if (joined) regroup(sets);
    return joined;
  }

  [[nodiscard]] std::size_t failures() const noexcept { return failures_; }
  /// The cells of the largest group that is still not periodic after a join.
  [[nodiscard]] std::size_t largest_failure() const noexcept { return largest_failure_; }
  std::vector<Group> take() { return std::move(groups_); }

 private:
  void try_group(Group& group) {
    group = tried(std::move(group.cells), classifier_, effort_.longest_period);
    failures_ += group.behaviour ? 0U : 1U;
  }

  void regroup(DisjointSets& sets) {
    std::vector<Group> old = std::exchange(groups_, {});
    std::vector<bool> has_grown(old.size());
    for (std::size_t i = 0; i < old.size(); ++i) {
      Group& first = old[sets.find(i)];
      if (&first == &old[i]) continue;
      first.cells.insert(first.cells.end(), old[i].cells.begin(), old[i].cells.end());
      has_grown[sets.find(i)] = true;
    }
    failures_ = largest_failure_ = 0;
    groups_.reserve(old.size());
    for (std::size_t i = 0; i < old.size(); ++i) {
      stop_point(4);
      if (sets.find(i) != i) continue;
      Group& group = groups_.emplace_back(std::move(old[i]));
      if (has_grown[i]) {
        stoppable_sort(group.cells, reads_before);
        try_group(group);
        if (!group.behaviour) largest_failure_ = std::max(largest_failure_, group.cells.size());
      } else if (fails(group)) {
        ++failures_;
      }
    }
  }

  Classifier& classifier_;
  Effort effort_;
  std::vector<Group> groups_;
  std::size_t failures_ = 0;
  std::size_t largest_failure_ = 0;
};

bool travel_together(const Group& a, const Group& b) {
  if (!a.behaviour || !b.behaviour || !have_same_velocity(path_of(a), path_of(b))) return false;
  return moves(a) || envelopes_touch(a, b);
}

}  // namespace

Path path_of(const Group& group) {
  const Behaviour* const own = group.behaviour.get();
  return own == nullptr ? Path{extent_of(group.cells), {}, 1}
                        : Path::of(own->reach.moved(group.corner), own->displacement, own->period);
}

std::vector<Group> find_groups(const Cells& cells, Classifier& classifier, Effort effort,
                               Restless restless) {
  // A restless group takes in its neighbours and is run again each time, which in a large pattern
  // must end early, and be done for one group before it is done for many.
  constexpr std::size_t kLarge = 10'000;
  const auto many = static_cast<std::size_t>(effort.widest_gap * effort.widest_gap / 4) + 1;
  const bool is_wary = restless == Restless::any && cells.size() > kLarge;
  std::size_t at_once = restless == Restless::keep ? SIZE_MAX : (is_wary ? 1 : many);

  std::vector<Cells> clusters = clusters_of(cells, kTouching);
  std::vector<Group> groups;
  groups.reserve(clusters.size());
  for (Cells& cluster : clusters) groups.push_back({std::move(cluster), {}, {}, false});
  Grouper grouper(std::move(groups), classifier, effort);
  grouper.try_more(at_once);
  if (restless == Restless::few && grouper.failures() == many) return {};
  const auto either_fails = [](const Group& a, const Group& b) { return fails(a) || fails(b); };
  for (std::int64_t gap = 2 * kTouching;;) {
    if (is_wary && grouper.largest_failure() > kLarge) return {};
    if (grouper.failures() > 0 && gap <= effort.widest_gap) {
      if (!grouper.join(gap, either_fails)) gap *= 2;
    } else if (grouper.failures() > 0 && restless != Restless::keep) {
      return {};
    } else if (grouper.has_untried()) {
      grouper.try_more(at_once *= 2);
      gap = 2 * kTouching;
    } else if (!grouper.join(kTouching, travel_together)) {
      return grouper.take();
    }
  }
}

std::vector<Group> find_ships_and_rest(const Cells& cells, Classifier& classifier,
                                       std::int64_t longest_period) {
  constexpr std::int64_t kLongestShipPeriod = 30;
  constexpr std::int64_t kNearRest = 32;
  std::vector<Group> groups;
  Cells rest;
  Extent reach = kNoExtent;
  const auto add_to_rest = [&](const Cells& part) {
    rest.insert(rest.end(), part.begin(), part.end());
    reach.take_in(extent_of(part));
  };
  for (const Cells& cluster : clusters_of(cells, 2 * kTouching)) {
    Group group =
        reach.holds(extent_of(cluster)) ? Group() : tried(cluster, classifier, kLongestShipPeriod);
    if (moves(group)) {
      groups.push_back(std::move(group));
    } else {
      add_to_rest(cluster);
    }
  }
  if (rest.empty()) return {};
  // A ship among the rest may be a part of it, as between a gun and its eater.
  const Extent near = reach.padded(kNearRest);
  std::erase_if(groups, [&](const Group& ship) {
    const bool is_among = near.holds(extent_of(ship.cells));
    if (is_among) add_to_rest(ship.cells);
    return is_among;
  });
  stoppable_sort(rest, reads_before);
  if (!groups.emplace_back(tried(std::move(rest), classifier, longest_period)).behaviour) return {};

  // `never_meet` takes it that groups of one velocity are apart already.
  Grouper grouper(std::move(groups), classifier, {longest_period, 0});
  while (grouper.failures() == 0 && grouper.join(kTouching, travel_together)) {
  }
  return grouper.failures() == 0 ? grouper.take() : std::vector<Group>();
}

bool never_meet(const std::vector<Group>& groups) {
  // Those of one velocity never meet, however many they are, so only fleets are compared.
  std::vector<std::vector<Path>> fleets;
  for (const Group& group : groups) {
    stop_point(fleets.size());
    const Path path = path_of(group);
    const auto fleet = std::ranges::find_if(
        fleets, [&](const std::vector<Path>& paths) { return have_same_velocity(paths[0], path); });
    (fleet == fleets.end() ? fleets.emplace_back() : *fleet).push_back(path);
  }
  for (auto fleet = fleets.begin(); fleet != fleets.end(); ++fleet) {
    if (std::any_of(fleets.begin(), fleet,
                    [&](const auto& other) { return fleets_cross(*fleet, other); }))
      return false;
  }
  return true;
}

}  // namespace life
