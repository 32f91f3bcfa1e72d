#include <algorithm>
#include <tuple>

#include "analysis/analysis.hpp"
#include "analysis/linear_growth.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "life/analysis.hpp"
#include "life/error.hpp"
#include "pattern/boxes.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

constexpr std::string_view kUnsettled = "unsettled";
/// Cells that are periodic only thanks to the board's edges, or to a B0 rule's background.
constexpr std::string_view kUnclassified = "unclassified";

/// A start that grows past this, or past this many times its own size, has exploded.
constexpr std::int64_t kExplodedCells = 20'000;
constexpr std::int64_t kMostGrowth = 4;

Explosion census_explosion(const Frame& start) {
  return {std::max(kExplodedCells, kMostGrowth * capped(start.pattern.population()))};
}

/// Calls `count(apgcode)` for each object, if that can be done without finding where and when it
/// settled.
bool count_quickly(Analysis& analysis, const auto& count) {
  using enum QuickSettler::Outcome;
  QuickSettler* const settler = analysis.quick_settler();
  if (settler == nullptr) return false;
  const Frame& start = analysis.start;
  const Explosion explosion = census_explosion(start);
  const QuickSettler::Outcome outcome =
      settler->run(start.pattern, explosion, analysis.classifier());
  if (outcome == settled) {
    settler->for_each_group(
        analysis.classifier(), [&](const Cells& cells, const Behaviour& behaviour) {
          for (const AshObject& object : analysis.classifier().objects_in(cells, behaviour))
            count(object.apgcode);
        });
    return true;
  }
  if (analysis.counts_growth) return false;
  const bool is_unsettled =
      outcome == exploded ||
      (outcome == spreading && still_spreads(start, analysis.limit, explosion, analysis.resources));
  if (is_unsettled) count(kUnsettled);
  return is_unsettled;
}

/// The groups of a board that is on its cycle. Objects may straddle a torus's edges, so it is
/// unrolled a little, and each cluster counts where its first cell lies.
std::vector<Group> groups_on_board(const Frame& frame, const Integer& period,
                                   Classifier& classifier) {
  constexpr std::int64_t kBorder = 64;
  const auto [width, height] = frame.topology.size();
  Cells cells;
  Pattern unrolled;
  for (const std::int64_t border : {kBorder, std::max(width, height)}) {
    unrolled = frame.pattern;
    if (wraps_plainly(frame.topology)) {
      for (const Point& side : {Point{width, 0}, Point{0, height}})
        unrolled = unrolled | unrolled.moved(side) | unrolled.moved(Point{} - side);
      if (frame.topology.is_finite())
        unrolled = unrolled.cropped(padded(box_of({width, height}), border));
    }
    cells.clear();
    for (const Cells& cluster : clusters_of(list_cells(unrolled), 3)) {
      if (frame.topology.resolve(cluster[0]) == cluster[0])
        cells.insert(cells.end(), cluster.begin(), cluster.end());
    }
    if (frame.pattern.population() == cells.size() || std::max(width, height) <= kBorder) break;
  }
  stoppable_sort(cells, reads_before);

  const Effort effort{static_cast<std::int64_t>(at_most(period, INT32_MAX)), 16};
  classifier.take_states_from(unrolled);
  std::vector<Group> groups = find_groups(cells, classifier, effort, Restless::keep);
  if (frame.pattern.population() != cells.size())
    groups.emplace_back();  // something runs right around the board
  return groups;
}

/// Runs a start, and calls `visit(apgcode, place)` for each of its objects. `place()` gives the
/// position and the generation, which a plain census does not need.
template <class Visit>
void for_each_object(Analysis& analysis, Visit visit) {
  const Frame& start = analysis.start;
  Classifier& classifier = analysis.classifier();
  require_countable(start.rule);

  if (least_step(start) > 1)
    throw Error(
        formatted("the rule {} has births in empty space (B0), so a census cannot separate its "
                  "objects; use <<topology=wrap>> or <<topology=bounded>>, with <<size>>",
                  start.rule.name()));

  const auto visit_nowhere = [&](std::string_view what, const Integer& generation) {
    visit(what, [&] { return CensusObject{{}, {}, generation}; });
  };
  const auto visit_groups = [&](const std::vector<Group>& groups, const Point& origin,
                                const Integer& generation) {
    for (const Group& group : groups) {
      if (!group.behaviour) {
        visit_nowhere(kUnclassified, generation);
        continue;
      }
      for (const AshObject& object : classifier.objects_in(group.cells, *group.behaviour)) {
        stop_point(8);
        visit(object.apgcode, [&] {
          const Point corner{group.corner.x + object.corner.x, group.corner.y + object.corner.y};
          return CensusObject{{}, origin + corner, generation};
        });
      }
    }
  };
  if (start.topology == Topology()) {
    Settler& settler = analysis.settler(census_explosion(start));
    if (!settler.run_until(analysis.limit) && !settler.try_as_a_whole()) {
      if (!settler.has_exploded() && settler.is_too_wide())
        throw Error::limit(
            "the cells lie over 10^17 apart, which is too far to tell whether they have settled; "
            "take a census of each part, with <<crop>>");
      const auto growth =
          analysis.counts_growth && start.rule.is_life_like()
              ? find_linear_growth(start, analysis.limit, classifier, analysis.resources)
              : std::nullopt;
      if (!growth) return visit_nowhere(kUnsettled, settler.generation());
      for (const AshObject& emitter : growth->emitters)
        visit(emitter.apgcode, [&] {
          return CensusObject{
              {}, growth->origin + Point{emitter.corner.x, emitter.corner.y}, growth->generation};
        });
      return visit_groups(growth->others, growth->origin, growth->generation);
    }
    return visit_groups(settler.groups(), corner_of(settler.frame().pattern), settler.generation());
  }
  const std::optional<Repeat>& repeat = analysis.repeat();
  if (!repeat) return visit_nowhere(kUnsettled, start.generation + analysis.limit);
  if (start.rule.fills_empty_space())
    return visit_nowhere(kUnclassified, start.generation + repeat->after);
  const Frame last = advance(start, repeat->after, analysis.resources);
  visit_groups(groups_on_board(last, repeat->period, classifier), {}, last.generation);
}

/// Shorter texts come first, so that the soups of one root are in the order of their numbers.
bool has_earlier_seed(const Census::Entry& a, const Census::Entry& b) {
  const auto order = [](const Census::Entry& entry) {
    return std::tuple(!entry.seed, entry.seed, entry.symmetry.empty(), entry.seed_text.size(),
                      entry.seed_text, entry.symmetry);
  };
  return order(a) < order(b);
}

}  // namespace

void require_countable(const Rule& rule) {
  if (is_life_like_or_generations(rule)) return;
  throw Error(
      formatted("a census counts objects only in Generations rules and those with two states and "
                "the 3x3 neighbourhood, which {} is not; try 'life info'",
                rule.name()));
}

void Census::add(const Frame& start, const Integer& limit, const Resources& resources) {
  Analysis analysis(start, limit, resources);
  analysis.counts_growth = counts_growth_;
  const auto count = [&](std::string_view apgcode, const auto&... /*place*/) {
    auto found = entries_.find(apgcode);
    if (found == entries_.end())
      found =
          entries_
              .emplace(apgcode, Entry{std::string(apgcode),
                                      std::string(common_name(apgcode, start.rule)), 0, start.seed})
              .first;
    Entry& entry = found->second;
    ++entry.count;
    if (start.seed && (!entry.seed || *start.seed < *entry.seed)) entry.seed = start.seed;
    if (keeps_seeds()) add_seed(apgcode, {{}, {}, 0, start.seed});
  };
  stoppable(resources, [&] {
    if (!count_quickly(analysis, count)) for_each_object(analysis, count);
  });
}

std::vector<CensusObject> list_objects(Analysis& analysis) {
  std::vector<CensusObject> objects;
  for_each_object(analysis, [&](std::string_view apgcode, const auto& place) {
    objects.emplace_back(place()).apgcode = apgcode;
  });
  std::ranges::stable_sort(objects, [](const CensusObject& a, const CensusObject& b) {
    stop_point();
    if (!a.position || !b.position) return a.position && !b.position;
    return a.position->y != b.position->y ? a.position->y < b.position->y
                                          : a.position->x < b.position->x;
  });
  return objects;
}

void Census::add_seed(std::string_view apgcode, const Entry& entry) {
  if (!keeps_seeds() || (!entry.seed && entry.symmetry.empty())) return;
  std::vector<Entry>& seeds = seeds_[std::string(apgcode)];
  const auto place = std::lower_bound(seeds.begin(), seeds.end(), entry, has_earlier_seed);
  if (place != seeds.end() && !has_earlier_seed(entry, *place)) return;
  seeds.insert(place, {{}, {}, 0, entry.seed, entry.seed_text, entry.symmetry});
  if (seeds.size() > most_seeds_) seeds.pop_back();
}

void Census::keep_seeds(std::size_t most) {
  most_seeds_ = most;
  for (auto& [apgcode, seeds] : seeds_) seeds.resize(std::min(seeds.size(), most));
  for (const auto& [apgcode, entry] : entries_) add_seed(apgcode, entry);
}

std::vector<Census::Entry> Census::seeds_of(std::string_view apgcode) const {
  const auto found = seeds_.find(apgcode);
  return found == seeds_.end() ? std::vector<Entry>() : found->second;
}

void Census::add(const Entry& entry) {
  add_seed(entry.apgcode, entry);
  const auto [found, is_new] = entries_.try_emplace(entry.apgcode, entry);
  if (is_new) return;
  Entry& sum = found->second;
  sum.count += entry.count;
  if (sum.name.empty()) sum.name = entry.name;
  if (has_earlier_seed(entry, sum))
    std::tie(sum.seed, sum.seed_text, sum.symmetry) =
        std::tie(entry.seed, entry.seed_text, entry.symmetry);
}

void Census::add(const Census& other) {
  for (const auto& [apgcode, entry] : other.entries_) add(entry);
  for (const auto& [apgcode, seeds] : other.seeds_) {
    for (const Entry& seed : seeds) add_seed(apgcode, seed);
  }
}

std::vector<Census::Entry> Census::entries() const {
  std::vector<Entry> sorted;
  sorted.reserve(entries_.size());
  for (const auto& [apgcode, entry] : entries_) sorted.push_back(entry);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Entry& a, const Entry& b) { return a.count > b.count; });
  return sorted;
}

}  // namespace life
