#include "analysis/ash.hpp"

#include <algorithm>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/numbers.hpp"
#include "pattern/paths.hpp"

namespace life {
namespace {

/// All that a group covers in its first period.
Extent reach_of(const Group& group) {
  return group.behaviour ? group.behaviour->reach.moved(group.corner) : extent_of(group.cells);
}

bool moves(const Group& group) {
  return group.behaviour && group.behaviour->displacement != Cell{};
}

bool same_velocity(const Behaviour& a, const Behaviour& b) {
  return a.displacement.x * b.period == b.displacement.x * a.period &&
         a.displacement.y * b.period == b.displacement.y * a.period;
}

bool envelopes_touch(const Group& a, const Group& b) {
  constexpr std::size_t kMostPairs = 100'000;
  if (a.behaviour->envelope.size() * b.behaviour->envelope.size() > kMostPairs) return true;
  return std::ranges::any_of(a.behaviour->envelope, [&](const Cell& p) {
    return std::ranges::any_of(b.behaviour->envelope, [&](const Cell& q) {
      return std::abs(p.x + a.corner.x - q.x - b.corner.x) <= kTouching &&
             std::abs(p.y + a.corner.y - q.y - b.corner.y) <= kTouching;
    });
  });
}

class Grouper {
 public:
  Grouper(Classifier& classifier, Effort effort, const Resources& resources)
      : classifier_(classifier), effort_(effort), resources_(resources) {}

  void reserve(std::size_t groups) { groups_.reserve(groups); }

  void add(Cells cells) {
    const Extent extent = extent_of(cells);
    auto behaviour = classifier_.classify(cells, effort_.longest_period, resources_);
    failures_ += behaviour ? 0U : 1U;
    groups_.push_back({std::move(cells), {extent.left, extent.top}, std::move(behaviour)});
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
      const Extent box = comoving_box(groups_[group]);
      for (std::int64_t band = floor_div(box.top, kBandHeight);
           band * kBandHeight < box.bottom + gap; ++band)
        entries.push_back({band, box, group});
    }
    std::ranges::sort(entries, {},
                      [](const Entry& entry) { return std::pair(entry.band, entry.box.left); });
    DisjointSets sets(groups_.size());
    bool joined = false;
    for (auto a = entries.begin(); a != entries.end(); ++a) {
      for (auto b = a + 1;
           b != entries.end() && b->band == a->band && b->box.left < a->box.right + gap; ++b) {
        const bool near = b->box.top < a->box.bottom + gap && a->box.top < b->box.bottom + gap;
        if (near && belong_together(groups_[a->group], groups_[b->group]))
          joined = sets.unite(a->group, b->group) || joined;
      }
    }
    if (joined) regroup(sets);
    return joined;
  }

  [[nodiscard]] std::size_t failures() const noexcept { return failures_; }
  std::vector<Group> take() { return std::move(groups_); }

 private:
  void regroup(DisjointSets& sets) {
    std::vector<Group> old = std::exchange(groups_, {});
    std::vector<bool> has_grown(old.size());
    for (std::size_t i = 0; i < old.size(); ++i) {
      Group& first = old[sets.find(i)];
      if (&first == &old[i]) continue;
      first.cells.insert(first.cells.end(), old[i].cells.begin(), old[i].cells.end());
      has_grown[sets.find(i)] = true;
    }
    failures_ = 0;
    groups_.reserve(old.size());
    for (std::size_t i = 0; i < old.size(); ++i) {
      if (has_grown[i]) {
        std::ranges::sort(old[i].cells, reads_before);
        add(std::move(old[i].cells));
      } else if (sets.find(i) == i) {
        failures_ += old[i].behaviour ? 0U : 1U;
        groups_.push_back(std::move(old[i]));
      }
    }
  }

  Classifier& classifier_;
  Effort effort_;
  const Resources& resources_;
  std::vector<Group> groups_;
  std::size_t failures_ = 0;
};

bool travel_together(const Group& a, const Group& b) {
  if (!a.behaviour || !b.behaviour || !same_velocity(*a.behaviour, *b.behaviour)) return false;
  return moves(a) || envelopes_touch(a, b);
}

Path path_of(const Group& group) {
  return Path::of(reach_of(group), group.behaviour ? group.behaviour->displacement : Cell{},
                  group.behaviour ? group.behaviour->period : 1);
}

}  // namespace

Extent comoving_box(const Group& group) { return path_of(group).box; }

std::vector<Group> find_groups(const Cells& cells, Classifier& classifier, Effort effort,
                               bool all_or_none, const Resources& resources) {
  // So many restless clusters are a reaction in progress, not the parts of a few large oscillators.
  const auto most_failures = static_cast<std::size_t>(effort.widest_gap * effort.widest_gap / 4);
  Grouper grouper(classifier, effort, resources);
  std::vector<Cells> clusters = clusters_of(cells, kTouching);
  grouper.reserve(clusters.size());
  for (Cells& cluster : clusters) {
    grouper.add(std::move(cluster));
    if (all_or_none && grouper.failures() > most_failures) return {};
  }
  const auto either_fails = [](const Group& a, const Group& b) {
    return !a.behaviour || !b.behaviour;
  };
  for (std::int64_t gap = 2 * kTouching;;) {
    if (grouper.failures() > 0 && gap <= effort.widest_gap) {
      if (!grouper.join(gap, either_fails)) gap *= 2;
    } else if (grouper.failures() > 0 && all_or_none) {
      return {};
    } else if (!grouper.join(kTouching, travel_together)) {
      return grouper.take();
    }
  }
}

bool never_meet(const std::vector<Group>& groups) {
  std::vector<Path> paths(groups.size());
  std::ranges::transform(groups, paths.begin(), path_of);
  // Those of one velocity never meet, however many they are, so only fleets are compared.
  std::vector<std::vector<std::size_t>> fleets;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const auto fleet = std::ranges::find_if(fleets, [&](const auto& members) {
      return same_velocity(*groups[members[0]].behaviour, *groups[i].behaviour);
    });
    (fleet == fleets.end() ? fleets.emplace_back() : *fleet).push_back(i);
  }
  const auto meet = [&](const auto& fleet, const auto& other) {
    return std::ranges::any_of(fleet, [&](std::size_t a) {
      return std::ranges::any_of(other,
                                 [&](std::size_t b) { return paths_cross(paths[a], paths[b]); });
    });
  };
  for (auto fleet = fleets.begin(); fleet != fleets.end(); ++fleet) {
    if (std::any_of(fleets.begin(), fleet, [&](const auto& other) { return meet(*fleet, other); }))
      return false;
  }
  return true;
}

}  // namespace life
