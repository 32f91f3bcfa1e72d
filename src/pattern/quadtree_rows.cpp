#include "pattern/quadtree_rows.hpp"

#include <algorithm>

#include "base/stop.hpp"

namespace life {
namespace {

using Id = Quadtree::Id;

/// A node at a position that counts in squares of the node's own size.
struct Square {
  std::int64_t x;
  std::int64_t y;
  Id id;
};

/// The leaves, in reading order.
std::vector<Square> make_leaves(const BitRows& rows, Cell corner, Quadtree& tree) {
  struct Piece {
    std::int64_t column;
    unsigned row;
    std::uint64_t bits;
  };
  std::vector<Square> leaves;
  std::vector<Piece> pieces;
  for (auto spans = rows.spans(); !spans.empty();) {
    const std::int64_t leaf_row = spans[0].y >> 3;
    pieces.clear();
    for (; !spans.empty() && spans[0].y >> 3 == leaf_row; spans = spans.subspan(1)) {
      std::int64_t column = spans[0].column;
      for (const std::uint64_t bits : rows.words(spans[0])) {
        if (bits != 0) pieces.push_back({column, static_cast<unsigned>(spans[0].y & 7), bits});
        ++column;
      }
    }
    stoppable_sort(pieces, [](const Piece& a, const Piece& b) { return a.column < b.column; });
    for (auto piece = pieces.begin(); piece != pieces.end();) {
      const std::int64_t column = piece->column;
      std::array<std::uint64_t, 8> squares{};
      for (; piece != pieces.end() && piece->column == column; ++piece) {
        for (unsigned i = 0; i < 8; ++i) {
          squares[i] |= (piece->bits >> (8 * i) & 0xFFU) << (8 * piece->row);
        }
      }
      std::int64_t x = column * 8 - corner.x / 8;
      for (const std::uint64_t square : squares) {
        if (square != 0) leaves.push_back({x, leaf_row - corner.y / 8, tree.leaf(square)});
        ++x;
      }
    }
  }
  return leaves;
}

/// Joins nodes in reading order into their parents, by merging each pair of rows.
std::vector<Square> make_parents(const std::vector<Square>& nodes, unsigned level, Quadtree& tree) {
  std::vector<Square> parents;
  for (auto upper = nodes.begin(); upper != nodes.end();) {
    const std::int64_t y = upper->y / 2;
    const auto upper_end =
        std::find_if(upper, nodes.end(), [y](const Square& p) { return p.y > 2 * y; });
    const auto lower_end =
        std::find_if(upper_end, nodes.end(), [y](const Square& p) { return p.y > 2 * y + 1; });
    for (auto lower = upper_end; upper != upper_end || lower != lower_end;) {
      const std::int64_t x = std::min(upper != upper_end ? upper->x : INT64_MAX,
                                      lower != lower_end ? lower->x : INT64_MAX) /
                             2;
      Quadtree::Quadrants children{};
      for (; upper != upper_end && upper->x / 2 == x; ++upper) {
        children[static_cast<std::size_t>(upper->x % 2)] = upper->id;
      }
      for (; lower != lower_end && lower->x / 2 == x; ++lower) {
        children[static_cast<std::size_t>(2 + lower->x % 2)] = lower->id;
      }
      parents.push_back({x, y, tree.join(level, children)});
    }
    upper = lower_end;
  }
  return parents;
}

/// Emits a strip of nodes that lie side by side: the upper halves of all, then the lower halves.
void flatten_strip(const Quadtree& tree, const std::vector<Square>& strip, unsigned level,
                   BitRows& rows) {
  if (strip.empty()) return;
  if (level == Quadtree::kLeafLevel) {
    for (std::int64_t row = 0; row < 8; ++row) {
      for (const Square& leaf : strip) {
        rows.add_bits(8 * leaf.y + row, 8 * leaf.x, tree.bits(leaf.id) >> (8 * row) & 0xFFU);
      }
    }
    return;
  }
  std::vector<Square> half;
  for (const std::int64_t down : {0, 1}) {
    half.clear();
    for (const Square& node : strip) {
      for (const std::int64_t right : {0, 1}) {
        const Id child = tree.children(node.id)[static_cast<std::size_t>(2 * down + right)];
        if (child != 0) half.push_back({2 * node.x + right, 2 * node.y + down, child});
      }
    }
    flatten_strip(tree, half, level - 1, rows);
  }
}

}  // namespace

Quadtree to_quadtree(const BitRows& rows, Cell corner) {
  Quadtree tree;
  std::vector<Square> nodes = make_leaves(rows, corner, tree);
  if (nodes.empty()) return tree;
  unsigned level = Quadtree::kLeafLevel;
  while (nodes.size() > 1 || nodes[0].x > 0 || nodes[0].y > 0) {
    nodes = make_parents(nodes, ++level, tree);
  }
  tree.set_root(nodes[0].id, level);
  return tree;
}

double flattened_bytes(const Quadtree& tree) {
  constexpr double kLoneWord = sizeof(std::uint64_t) + sizeof(BitRows::Span);
  std::vector<double> bytes(std::size_t{tree.root()} + 1);
  for (Id id = 1; id <= tree.root(); ++id) {
    stop_point();
    const unsigned level = tree.level_of(id);
    if (level == Quadtree::kLeafLevel) {
      bytes[id] =
          kLoneWord * static_cast<double>(std::min<std::uint64_t>(8, count_bits(tree.bits(id))));
      continue;
    }
    for (const Id child : tree.children(id)) bytes[id] += bytes[child];
    if (level < 32) {
      const auto side = static_cast<double>(std::uint64_t{1} << level);
      bytes[id] = std::min(bytes[id], side * (side / 8 + kLoneWord));
    }
  }
  return bytes[tree.root()];
}

BitRows to_rows(const Quadtree& tree) {
  BitRows rows;
  if (tree.root() != 0) flatten_strip(tree, {{0, 0, tree.root()}}, tree.level(), rows);
  return rows;
}

}  // namespace life
