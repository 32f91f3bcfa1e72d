#include "analysis/separation.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include "base/disjoint_sets.hpp"
#include "base/stop.hpp"
#include "rules/neighbourhood.hpp"

// Cells that touch, and newborn cells and their parents, are one island. What is left to decide is
// the dead cells between islands: each must stay dead when an object is taken alone, and where one
// would be born, the islands that crowd it out belong to the same object.
namespace life {
namespace {

/// A live cell, numbered across all phases, or a set of them, as bits of some cell's neighbourhood.
struct Neighbour {
  std::size_t part;
  unsigned bits;
};

/// The live cells around one cell.
class Site {
 public:
  void add(std::size_t part, unsigned bits) {
    Neighbour* const known = std::ranges::find(begin(), end(), part, &Neighbour::part);
    if (known == end()) neighbours_[size_++] = {part, 0};
    known->bits |= bits;
  }
  [[nodiscard]] Neighbour* begin() noexcept { return neighbours_.data(); }
  [[nodiscard]] Neighbour* end() noexcept { return begin() + size_; }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] std::size_t part(std::size_t index) const { return neighbours_[index].part; }

  /// With the neighbours that are one part taken together.
  [[nodiscard]] static Site of(std::span<const Neighbour> neighbours, DisjointSets& parts) {
    Site site;
    for (const Neighbour& neighbour : neighbours)
      site.add(parts.find(neighbour.part), neighbour.bits);
    return site;
  }

 private:
  std::array<Neighbour, 9> neighbours_{};
  std::size_t size_ = 0;
};

/// The sites of dead cells that stay dead, end to end, since there may be millions.
class Sites {
 public:
  void add(Site site) {
    neighbours_.insert(neighbours_.end(), site.begin(), site.end());
    sizes_.push_back(static_cast<std::uint8_t>(site.size()));
  }

  /// `visit` may unite parts.
  template <class Visit>
  void for_each(DisjointSets& parts, Visit visit) const {
    const Neighbour* first = neighbours_.data();
    for (const std::uint8_t size : sizes_) {
      stop_point(size);
      visit(Site::of({first, size}, parts));
      first += size;
    }
  }

 private:
  std::vector<Neighbour> neighbours_;
  std::vector<std::uint8_t> sizes_;
};

/// Finds the fewest merges after which no part gives birth alone at any site.
class MergeSearch {
 public:
  MergeSearch(const Sites& sites, const Rule::Table& table) : sites_(sites), table_(table) {}

  /// Makes the merges that leave no choice. Returns a site that leaves one, with the part that
  /// would give birth first, or an empty site if there is none.
  Site merge_where_forced(DisjointSets& parts, std::size_t& merges) const {
    Site open;
    for (bool merged = true; std::exchange(merged, false);) {
      open = {};
      sites_.for_each(parts, [&](Site site) {
        Neighbour* const breeder =
            std::ranges::find_if(site, [&](Neighbour part) { return table_[part.bits]; });
        if (breeder == site.end()) return;
        std::iter_swap(site.begin(), breeder);
        if (site.size() == 2 || choices_left_ == 0) {
          merged = parts.unite(site.part(0), site.part(1));
          ++merges;
        } else if (open.size() == 0) {
          open = site;
        }
      });
    }
    return open;
  }

  DisjointSets best_for(std::size_t parts) && {
    search(DisjointSets(parts), 0);
    return std::move(best_);
  }

 private:
  /// In a large tangle the choices run out, and the first merges that work are kept.
  void search(DisjointSets parts, std::size_t merges) {
    const Site open = merge_where_forced(parts, merges);
    if (merges >= fewest_merges_) return;
    if (open.size() == 0) {
      fewest_merges_ = merges;
      best_ = std::move(parts);
      return;
    }
    --choices_left_;
    for (std::size_t other = 1; other < open.size(); ++other) {
      DisjointSets choice = parts;
      choice.unite(open.part(0), open.part(other));
      search(std::move(choice), merges + 1);
    }
  }

  const Sites& sites_;
  const Rule::Table& table_;
  DisjointSets best_{0};
  std::size_t fewest_merges_ = SIZE_MAX;
  std::size_t choices_left_ = 64;
};

class Separator {
 public:
  Separator(const Phases& whole, const Rule& rule, unsigned touching)
      : whole_(whole), table_(rule.table()), last_state_(rule.states() - 1), touching_(touching) {
    for (const Shape& shape : whole.shapes) firsts_.push_back(firsts_.back() + shape.cells.size());
    parts_ = DisjointSets(firsts_.back());
  }

  void run(const std::function<void(const Phases&)>& visit) {
    for (std::size_t phase = 0; phase < whole_.shapes.size(); ++phase) link_phase(phase);
    std::size_t merges = 0;
    if (MergeSearch(sites_, table_).merge_where_forced(parts_, merges).size() > 0) settle_tangles();

    Phases object{std::vector<Shape>(whole_.shapes.size()), whole_.displacement};
    for (const auto& members : parts_.sets()) {
      for (Shape& shape : object.shapes) {
        shape.cells.clear();
        shape.states.clear();
      }
      std::size_t phase = 0;
      for (const std::size_t member : members) {
        while (member >= firsts_[phase + 1]) ++phase;
        const Shape& shape = whole_.shapes[phase];
        object.shapes[phase].cells.push_back(shape.cells[member - firsts_[phase]]);
        if (last_state_ > 1)
          object.shapes[phase].states.push_back(
              static_cast<std::uint8_t>(shape.state(member - firsts_[phase])));
      }
      stop_point(16 * members.size());
      visit(object);
    }
  }

 private:
  /// The number of the cell at `position` in the phase after `phase`, where it is live.
  [[nodiscard]] std::size_t successor(std::size_t phase, Cell position) const {
    const std::size_t next = (phase + 1) % whole_.shapes.size();
    if (next == 0)
      position = {position.x - whole_.displacement.x, position.y - whole_.displacement.y};
    const Cells& cells = whole_.shapes[next].cells;
    return firsts_[next] +
           static_cast<std::size_t>(std::ranges::lower_bound(cells, position, reads_before) -
                                    cells.begin());
  }

  /// Visits each position that a live cell touches, by merging the list's nine shifted copies.
  void link_phase(std::size_t phase) {
    constexpr Cell kNowhere{INT64_MAX, INT64_MAX};
    const Cells& cells = whole_.shapes[phase].cells;
    std::array<std::size_t, 9> taken{};
    const auto next_touched = [&](unsigned place) {
      if (taken[place] == cells.size() || (touching_ >> place & 1U) == 0) return kNowhere;
      const Cell& cell = cells[taken[place]];
      return Cell{cell.x + place % 3 - 1, cell.y + place / 3 - 1};
    };
    std::array<Cell, 9> heads;
    for (unsigned place = 0; place < 9; ++place) heads[place] = next_touched(place);

    for (Cell position; (position = std::ranges::min(heads, reads_before)) != kNowhere;) {
      stop_point(8);
      Site site;
      unsigned index = 0;
      unsigned own_state = 0;
      for (unsigned place = 0; place < 9; ++place) {
        if (heads[place] != position) continue;
        // In a Generations rule, a dying cell takes up its place, but is no neighbour.
        const unsigned state = whole_.shapes[phase].state(taken[place]);
        const unsigned bit = state == 1 ? 1U << place : 0;
        if (1U << place == neighbourhood::kCentre) own_state = state;
        site.add(parts_.find(firsts_[phase] + taken[place]++), bit);
        index |= bit;
        heads[place] = next_touched(place);
      }
      const bool is_next =
          (own_state <= 1 && table_[index]) || (own_state > 0 && own_state < last_state_);
      if (is_next) parts_.unite(site.part(0), successor(phase, position));
      if (is_next || own_state > 0) {
        for (const Neighbour& neighbour : site) parts_.unite(site.part(0), neighbour.part);
      } else if (site.size() > 1) {
        sites_.add(site);
      }
    }
  }

  /// Whether some of a site's parts could give birth there, if they were merged.
  [[nodiscard]] bool could_breed(Site site) const {
    for (unsigned subset = 1; subset < 1U << site.size(); ++subset) {
      unsigned index = 0;
      for (unsigned rest = subset; const Neighbour& neighbour : site) {
        if ((rest & 1U) != 0) index |= neighbour.bits;
        rest >>= 1U;
      }
      if (table_[index]) return true;
    }
    return false;
  }

  /// Choices that cannot affect each other are searched apart, so that an object is counted alike
  /// whether it is alone or one of thousands.
  void settle_tangles() {
    struct Tangle {
      Sites sites;  // in the tangle's own numbers for its parts
      std::vector<std::size_t> parts;
    };
    DisjointSets tangled = parts_;
    sites_.for_each(parts_, [&](Site site) {
      if (!could_breed(site)) return;
      for (const Neighbour& neighbour : site) tangled.unite(site.part(0), neighbour.part);
    });
    std::map<std::size_t, Tangle> tangles;
    std::unordered_map<std::size_t, std::size_t> numbers;
    sites_.for_each(parts_, [&](Site site) {
      if (!could_breed(site)) return;
      Tangle& tangle = tangles[tangled.find(site.part(0))];
      Site own;
      for (const Neighbour& neighbour : site) {
        const auto [number, is_new] = numbers.try_emplace(neighbour.part, tangle.parts.size());
        if (is_new) tangle.parts.push_back(neighbour.part);
        own.add(number->second, neighbour.bits);
      }
      tangle.sites.add(own);
    });
    for (const auto& [first, tangle] : tangles) {
      DisjointSets best = MergeSearch(tangle.sites, table_).best_for(tangle.parts.size());
      for (std::size_t number = 0; number < tangle.parts.size(); ++number)
        parts_.unite(tangle.parts[number], tangle.parts[best.find(number)]);
    }
  }

  const Phases& whole_;
  const Rule::Table& table_;
  unsigned last_state_;
  unsigned touching_;                   // the cells of a neighbourhood that touch its centre
  std::vector<std::size_t> firsts_{0};  // the number of each phase's first cell
  DisjointSets parts_{0};
  Sites sites_;
};

}  // namespace

void separate(const Phases& whole, const Rule& rule, std::span<const Symmetry> symmetries,
              const std::function<void(const Phases&)>& visit) {
  // Among hexagons, two corners of the 3x3 square are no nearer than cells outside it.
  const bool has_hexagons = std::ranges::any_of(
      symmetries, [](const Symmetry& map) { return map.xx * map.xy != 0 || map.yx * map.yy != 0; });
  const unsigned around =
      has_hexagons ? neighbourhood::cells_read(rule.table()) : neighbourhood::kMoore;
  Separator(whole, rule, around | neighbourhood::kCentre).run(visit);
}

}  // namespace life
