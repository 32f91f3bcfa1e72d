#include <array>
#include <cstdlib>

#include "life/rule.hpp"
#include "rules/neighbourhood.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// Two mirrors, taken in turn, visit every symmetry of a grid.
struct Grid {
  Symmetry first;
  Symmetry second;
};

// Hexagons are drawn as squares that lack the two neighbours on one diagonal.
constexpr Grid kSquares{{0, 1, 1, 0}, {-1, 0, 0, 1}};
constexpr Grid kHexagons{{0, 1, 1, 0}, {1, 0, 1, -1}};
constexpr Grid kMirroredHexagons{{0, -1, -1, 0}, {1, 0, -1, -1}};

bool preserves(const Rule::Table& table, unsigned cells_read, const Symmetry& symmetry) {
  std::array<unsigned, 9> images{};
  for (unsigned bit = 0; bit < 9; ++bit) {
    if ((cells_read >> bit & 1U) == 0) continue;
    const Cell image = symmetry({1 - static_cast<int>(bit % 3), 1 - static_cast<int>(bit / 3)});
    if (std::abs(image.x) > 1 || std::abs(image.y) > 1) return false;
    images[bit] = neighbourhood::kCentre << (3 - 3 * image.y + 1 - image.x) >> 4U;
  }
  for (unsigned index = 0; index < neighbourhood::kCount; ++index) {
    unsigned image = 0;
    for (unsigned bit = 0; bit < 9; ++bit) image |= (index >> bit & 1U) * images[bit];
    if (table[index] != table[image]) return false;
  }
  return true;
}

bool preserves(const CountingRule& rule, const Symmetry& symmetry) {
  if (rule.weights.size() > 1) return symmetry == Symmetry{} || symmetry == kSquares.second;
  const std::int64_t range = rule.range;
  const auto weight = [&](Cell cell) {
    if (std::max(std::abs(cell.x), std::abs(cell.y)) > range) return 0;
    return int{rule.weights[0][static_cast<std::size_t>((cell.y + range) * (2 * range + 1) +
                                                        cell.x + range)]};
  };
  for (std::int64_t y = -range; y <= range; ++y) {
    for (std::int64_t x = -range; x <= range; ++x) {
      if (weight({x, y}) != weight(symmetry({x, y}))) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Symmetry> Rule::symmetries() const {
  if (family_ == Family::table) return {Symmetry{}};
  const unsigned cells_read = neighbourhood::cells_read(table_);
  std::vector<Symmetry> most;
  for (const Grid& grid : {kSquares, kHexagons, kMirroredHexagons}) {
    std::vector<Symmetry> kept;
    Symmetry symmetry;
    for (int turn = 0; turn == 0 || symmetry != Symmetry{}; ++turn) {
      if (family_ == Family::larger_than_life ? preserves(wide_->counting, symmetry)
                                              : preserves(table_, cells_read, symmetry))
        kept.push_back(symmetry);
      const Symmetry& mirror = turn % 2 == 0 ? grid.first : grid.second;
      const Cell across = mirror(symmetry({1, 0}));
      const Cell down = mirror(symmetry({0, 1}));
      symmetry = {static_cast<int>(across.x), static_cast<int>(down.x), static_cast<int>(across.y),
                  static_cast<int>(down.y)};
    }
    if (kept.size() > most.size()) most = std::move(kept);
    if (most.size() >= 8) break;  // a rule that reads no neighbour fits every grid
  }
  return most;
}

}  // namespace life
