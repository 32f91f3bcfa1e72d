#include "engines/hashlife/hashlife_engine.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "engines/hashlife/conversion.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"

namespace life {
namespace {

/// Four leaves: the largest square that the kernel advances at once, by up to 2^3 generations.
constexpr unsigned kBaseLevel = NodeStore::kLeafLevel + 1;
constexpr unsigned kBaseStep = kBaseLevel - 2;
/// However short a step is, it passes over the whole tree, so the first is not very short.
constexpr unsigned kFirstStep = 6;
constexpr std::int64_t kSafePointsPerPulse = 1024;

struct Interrupted {};

}  // namespace

/// The ids that one level of the recursion is working on. Chained, they are the collector's roots.
class HashLifeEngine::Roots {
 public:
  Roots(HashLifeEngine& engine, Id square) : id(square), outer(engine.roots_), engine_(engine) {
    engine.roots_ = this;
  }
  Roots(const Roots&) = delete;
  Roots& operator=(const Roots&) = delete;
  ~Roots() { engine_.roots_ = outer; }

  Id id;
  std::array<Id, 9> nine{};
  std::array<Id, 4> four{};
  const Roots* outer;

  [[nodiscard]] std::array<Quadrants, 4> blocks_of_nine() const {
    return {{{nine[0], nine[1], nine[3], nine[4]},
             {nine[1], nine[2], nine[4], nine[5]},
             {nine[3], nine[4], nine[6], nine[7]},
             {nine[4], nine[5], nine[7], nine[8]}}};
  }

 private:
  HashLifeEngine& engine_;
};

HashLifeEngine::HashLifeEngine(const Pattern& start, const EngineSetup& setup)
    : stepper_(setup.stepper), store_(setup.memory) {
  const auto [tree, origin] = PatternParts::quadtree(start);
  level_ = std::max(tree->level(), kBaseLevel + 1);
  root_ = level_ == tree->level() ? import_tree(*tree, store_)
                                  : import_tree(window(*tree, {}, level_), store_);
  middle_ = origin + Point{power_of_two(level_ - 1), power_of_two(level_ - 1)};
}

Integer HashLifeEngine::advance(const Integer& generations, const Pulse& pulse) {
  Integer done = 0;
  keep_going_ = [&] { return pulse(done); };
  try {
    while (done < generations && root_ != 0) {
      const unsigned longest = std::max(bit_length(age_), kFirstStep + 1);
      const unsigned step = std::min(bit_length(generations - done), longest) - 1;
      take_step(step);
      done += power_of_two(step);
      age_ += power_of_two(step);
    }
  } catch (const Interrupted&) {
    return done;
  }
  return generations;
}

Pattern HashLifeEngine::snapshot() const {
  const Integer half = power_of_two(level_ - 1);
  return PatternParts::make(export_tree(store_, root_, level_), middle_ - Point{half, half});
}

void HashLifeEngine::take_step(unsigned step) {
  while (level_ > kBaseLevel + 1 && root_has_empty_border()) {
    safe_point();
    root_ = store_.intern(inner_quarters(store_.node(root_).children));
    --level_;
  }
  // With the pattern in the middle quarter, and a step of at most an eighth of the side, nothing
  // can leave the middle half that the result covers.
  expand_root();
  do {
    expand_root();
  } while (level_ < step + 3);
  root_ = short_result(root_, level_, step);
  --level_;
}

void HashLifeEngine::expand_root() {
  Quadtree::require_level(level_ + 1);
  safe_point();
  const auto [nw, ne, sw, se] = store_.node(root_).children;
  root_ = store_.intern(
      Quadrants{store_.intern(Quadrants{0, 0, 0, nw}), store_.intern(Quadrants{0, 0, ne, 0}),
                store_.intern(Quadrants{0, sw, 0, 0}), store_.intern(Quadrants{se, 0, 0, 0})});
  ++level_;
}

bool HashLifeEngine::root_has_empty_border() const {
  for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
    Quadrants parts = store_.node(store_.node(root_).children[quadrant]).children;
    parts[3 - quadrant] = 0;
    if (parts != Quadrants{}) return false;
  }
  return true;
}

Leaf HashLifeEngine::step_leaves(const Quadrants& leaves, unsigned generations) const {
  return stepper_.step_leaves(store_.leaf(leaves[0]), store_.leaf(leaves[1]),
                              store_.leaf(leaves[2]), store_.leaf(leaves[3]), generations);
}

/// The quadrants of the middle half of a square whose quadrants are nodes.
NodeStore::Quadrants HashLifeEngine::inner_quarters(const Quadrants& quadrants) const {
  const auto inner = [&](std::size_t i) { return store_.node(quadrants[i]).children[3 - i]; };
  return {inner(0), inner(1), inner(2), inner(3)};
}

/// Waiting for memory is most of HashLife's time, so lookups go in groups that wait together.
template <std::size_t Count>
void HashLifeEngine::intern_all(const std::array<Quadrants, Count>& keys,
                                std::array<Id, Count>& ids) {
  std::array<std::uint32_t, Count> hashes{};
#pragma GCC unroll 9
  for (std::size_t i = 0; i < Count; ++i) {
    hashes[i] = NodeStore::hash_of(keys[i]);
    store_.prefetch_slot(hashes[i]);
  }
#pragma GCC unroll 9
  for (const std::uint32_t hash : hashes) store_.prefetch_node(hash);
#pragma GCC unroll 9
  for (std::size_t i = 0; i < Count; ++i) ids[i] = store_.intern(keys[i], hashes[i]);
}

/// Replaces each square by its full result.
template <std::size_t Count>
void HashLifeEngine::resolve(std::array<Id, Count>& ids, unsigned level) {
  if (level > kBaseLevel) {
    for (Id& id : ids) id = full_result(id, level);
    return;
  }
  unsigned unknown = 0;
  const std::array<Id, Count> squares = ids;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < Count; ++i) {
    ids[i] = store_.node(squares[i]).result;
    unknown |= (ids[i] == NodeStore::kUnknown ? 1U : 0U) << i;
  }
  std::array<Leaf, Count> leaves;
  std::array<std::uint32_t, Count> hashes;
  for (unsigned rest = unknown; rest != 0; rest &= rest - 1) {
    const auto i = static_cast<std::size_t>(std::countr_zero(rest));
    leaves[i] = step_leaves(store_.node(squares[i]).children, 1U << kBaseStep);
    hashes[i] = NodeStore::hash_of(leaves[i]);
    store_.prefetch_slot(hashes[i]);
  }
  for (unsigned rest = unknown; rest != 0; rest &= rest - 1) {
    const auto i = static_cast<std::size_t>(std::countr_zero(rest));
    ids[i] = store_.node(squares[i]).result = store_.intern(leaves[i], hashes[i]);
  }
}

inline NodeStore::Id HashLifeEngine::full_result(Id id, unsigned level) {
  const Id known = store_.node(id).result;
  return known != NodeStore::kUnknown ? known : compute_full_result(id, level);
}

/// Nine overlapping squares of half the side go half the time, and four made of their results go
/// the other half.
NodeStore::Id HashLifeEngine::compute_full_result(Id id, unsigned level) {
  Roots roots(*this, id);
  safe_point();
  const Quadrants corners = store_.node(id).children;
  const auto grid = grandchildren(corners, [&](Id child) { return store_.node(child).children; });
  std::array<Id, 5> cross{};
  intern_all<5>({block_at(grid, 0, 1), block_at(grid, 1, 0), block_at(grid, 1, 1),
                 block_at(grid, 1, 2), block_at(grid, 2, 1)},
                cross);
  roots.nine = {corners[0], cross[0],   corners[1], cross[1],  cross[2],
                cross[3],   corners[2], cross[4],   corners[3]};
  resolve(roots.nine, level - 1);
  intern_all(roots.blocks_of_nine(), roots.four);
  resolve(roots.four, level - 1);
  if (level > kBaseLevel + 1) safe_point();
  return store_.node(id).result = store_.intern(roots.four);
}

/// The middle half of a square after 2^step generations, which may be fewer than its size allows.
NodeStore::Id HashLifeEngine::short_result(Id id, unsigned level, unsigned step) {
  if (id == 0) return 0;
  if (level > kBaseLevel && step == level - 2) return full_result(id, level);
  Roots roots(*this, id);
  safe_point();
  if (const Id known = store_.short_result(id, step); known != NodeStore::kUnknown) return known;
  const Quadrants corners = store_.node(id).children;
  Id result = 0;
  if (level == kBaseLevel) {
    result = store_.intern(step_leaves(corners, 1U << step));
  } else {
    const auto grid = grandchildren(corners, [&](Id child) { return store_.node(child).children; });
    std::array<Quadrants, 9> middles{};
    for (std::size_t i = 0; i < 9; ++i) {
      const Quadrants block = block_at(grid, i / 3, i % 3);
      if (level - 1 > kBaseLevel) {
        middles[i] = inner_quarters(block);
      } else if (block != Quadrants{}) {
        roots.nine[i] = store_.intern(step_leaves(block, 0));
      }
    }
    if (level - 1 > kBaseLevel) intern_all(middles, roots.nine);
    intern_all(roots.blocks_of_nine(), roots.four);
    for (const Id part : roots.four) store_.prefetch_short_result(part, step);
    for (Id& part : roots.four) part = short_result(part, level - 1, step);
    safe_point();
    result = store_.intern(roots.four);
  }
  return store_.short_result(id, step) = result;
}

void HashLifeEngine::pulse_or_collect() {
  if (until_pulse_ < 0) {
    until_pulse_ = kSafePointsPerPulse;
    if (!keep_going_()) throw Interrupted{};
  }
  if (!store_.is_crowded() || store_.grow()) return;
  std::vector<Id> live{root_};
  for (const Roots* roots = roots_; roots != nullptr; roots = roots->outer) {
    live.push_back(roots->id);
    live.insert(live.end(), roots->nine.begin(), roots->nine.end());
    live.insert(live.end(), roots->four.begin(), roots->four.end());
  }
  store_.collect(live);
}

}  // namespace life
