// Cells that touch, and newborn cells and their parents, are one island. What is left to decide is
// the dead cells between islands: each must stay dead when an object is taken alone, and where one
// would be born, the islands that crowd it out belong to the same object.
#include "analysis/separation.hpp"

#include <algorithm>
#include <tuple>

#include "base/disjoint_sets.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

/// A live cell, numbered across all phases, as one bit of some cell's neighbourhood.
struct Neighbour {
  std::size_t cell;
  unsigned bit;
};

/// The live neighbours of a dead cell that stays dead.
using Site = std::vector<Neighbour>;

class Separator {
 public:
  Separator(const Phases& whole, const Rule& rule, unsigned touching)
      : whole_(whole), table_(rule.table()), touching_(touching) {
    for (const Cells& cells : whole.cells) firsts_.push_back(firsts_.back() + cells.size());
  }

  std::vector<Phases> run() {
    DisjointSets islands(firsts_.back());
    for (std::size_t phase = 0; phase < whole_.cells.size(); ++phase) link_phase(phase, islands);
    std::erase_if(sites_, [&](const Site& site) { return parts_at(site, islands).size() == 1; });
    best_ = islands;
    search(islands, 0);

    std::vector<Phases> objects;
    for (const auto& members : best_.sets()) {
      Phases object{std::vector<Cells>(whole_.cells.size()), whole_.displacement};
      std::size_t phase = 0;
      for (const std::size_t member : members) {
        while (member >= firsts_[phase + 1]) ++phase;
        object.cells[phase].push_back(whole_.cells[phase][member - firsts_[phase]]);
      }
      objects.push_back(std::move(object));
    }
    return objects;
  }

 private:
  /// The number of the cell at `position` in the phase after `phase`, where it is live.
  [[nodiscard]] std::size_t successor(std::size_t phase, Cell position) const {
    const std::size_t next = (phase + 1) % whole_.cells.size();
    if (next == 0)
      position = {position.x - whole_.displacement.x, position.y - whole_.displacement.y};
    const Cells& cells = whole_.cells[next];
    return firsts_[next] + static_cast<std::size_t>(std::lower_bound(cells.begin(), cells.end(),
                                                                     position, reads_before) -
                                                    cells.begin());
  }

  void link_phase(std::size_t phase, DisjointSets& islands) {
    std::vector<std::pair<Cell, Neighbour>> touches;
    std::size_t number = firsts_[phase];
    for (const Cell& cell : whole_.cells[phase]) {
      for (unsigned place = 0; place < 9; ++place) {
        if ((touching_ >> place & 1U) == 0) continue;
        touches.push_back(
            {{cell.x + place % 3 - 1, cell.y + place / 3 - 1}, {number, 1U << place}});
      }
      ++number;
    }
    std::sort(touches.begin(), touches.end(), [](const auto& a, const auto& b) {
      return std::tie(a.first.y, a.first.x, a.second.bit) <
             std::tie(b.first.y, b.first.x, b.second.bit);
    });
    Site site;
    for (auto touch = touches.begin(); touch != touches.end();) {
      const Cell position = touch->first;
      unsigned index = 0;
      for (site.clear(); touch != touches.end() && touch->first == position; ++touch) {
        site.push_back(touch->second);
        index |= touch->second.bit;
      }
      if (table_[index]) islands.unite(site[0].cell, successor(phase, position));
      if (table_[index] || (index & neighbourhood::kCentre) != 0) {
        for (const Neighbour& neighbour : site) islands.unite(site[0].cell, neighbour.cell);
      } else if (site.size() > 1) {
        sites_.push_back(site);
      }
    }
  }

  /// Each part that touches the site, with the bits that it sets there.
  static Site parts_at(const Site& site, DisjointSets& parts) {
    Site found;
    for (const Neighbour& neighbour : site) {
      const std::size_t part = parts.find(neighbour.cell);
      const auto known = std::find_if(found.begin(), found.end(),
                                      [part](const Neighbour& n) { return n.cell == part; });
      if (known == found.end()) {
        found.push_back({part, neighbour.bit});
      } else {
        known->bit |= neighbour.bit;
      }
    }
    return found;
  }

  /// Makes the merges that leave no choice. Returns the parts at a site that leaves one, with the
  /// part that would give birth first, or nothing if all sites are content.
  Site merge_where_forced(DisjointSets& parts, std::size_t& merges) {
    Site open;
    for (bool merged = true; merged;) {
      merged = false;
      open.clear();
      for (const Site& site : sites_) {
        Site present = parts_at(site, parts);
        const auto breeder = std::find_if(present.begin(), present.end(),
                                          [&](const Neighbour& part) { return table_[part.bit]; });
        if (breeder == present.end()) continue;
        std::iter_swap(present.begin(), breeder);
        if (present.size() == 2 || budget_ == 0) {
          merged = parts.unite(present[0].cell, present[1].cell);
          ++merges;
        } else if (open.empty()) {
          open = std::move(present);
        }
      }
    }
    return open;
  }

  /// Finds the fewest merges. On a large tangle the budget runs out, and the first that work are
  /// kept.
  void search(DisjointSets parts, std::size_t merges) {
    const Site open = merge_where_forced(parts, merges);
    if (merges >= fewest_merges_) return;
    if (open.empty()) {
      fewest_merges_ = merges;
      best_ = std::move(parts);
      return;
    }
    --budget_;
    for (std::size_t other = 1; other < open.size(); ++other) {
      DisjointSets choice = parts;
      choice.unite(open[0].cell, open[other].cell);
      search(std::move(choice), merges + 1);
    }
  }

  const Phases& whole_;
  const Rule::Table& table_;
  unsigned touching_;                   // the cells of a neighbourhood that touch its centre
  std::vector<std::size_t> firsts_{0};  // the number of each phase's first cell
  std::vector<Site> sites_;
  DisjointSets best_{0};
  std::size_t fewest_merges_ = SIZE_MAX;
  std::size_t budget_ = 64;
};

}  // namespace

std::vector<Phases> separate(const Phases& whole, const Rule& rule,
                             std::span<const Symmetry> symmetries) {
  // Among hexagons, two corners of the 3x3 square are no nearer than cells outside it.
  const bool has_hexagons = std::ranges::any_of(
      symmetries, [](const Symmetry& map) { return map.xx * map.xy != 0 || map.yx * map.yy != 0; });
  const unsigned around =
      has_hexagons ? neighbourhood::cells_read(rule.table()) : neighbourhood::kMoore;
  return Separator(whole, rule, around | neighbourhood::kCentre).run();
}

}  // namespace life
