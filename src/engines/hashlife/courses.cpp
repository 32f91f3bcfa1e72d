#include "engines/hashlife/courses.hpp"

#include <algorithm>
#include <tuple>

#include "base/mix.hpp"
#include "engines/hashlife/node_list.hpp"

namespace life {
namespace {

constexpr unsigned kEveryHeading = (1U << kHeadings.size()) - 1;

/// Takes in lanes of something whose corner is at (x, y), if the course has a use for them.
void add_lanes(Course& course, Course::Lanes lanes, std::int32_t x, std::int32_t y) {
  if ((course.headings >> lanes.axis & (1U | 1U << kAxes)) == 0) return;
  const std::int32_t offset = std::array{x - y, x + y, y, x}[lanes.axis];
  course.lanes.push_back({lanes.axis, lanes.first + offset, lanes.last + offset});
}

/// Joins lanes that leave no room for a ship between them, and then more until they are few.
void join_lanes(std::vector<Course::Lanes>& lanes) {
  constexpr std::size_t kMostRuns = 32;
  if (lanes.empty()) return;
  std::ranges::sort(lanes, {}, [](const Course::Lanes& some) {
    return std::tuple(some.axis, some.first, some.last);
  });
  for (std::int64_t gap = 4; gap == 4 || lanes.size() > kMostRuns; gap *= 2) {
    auto last = lanes.begin();
    for (const Course::Lanes& next : lanes) {
      if (next.axis != last->axis || next.first > last->last + gap) *++last = next;
      last->last = std::max(last->last, next.last);
    }
    lanes.erase(last + 1, lanes.end());
  }
}

}  // namespace

LeafRows rows_of(const Leaf& leaf) noexcept {
  LeafRows rows{};
  for (std::size_t y = 0; y < rows.size(); ++y) rows[y] = leaf.rows[y % 4][y / 4];
  return rows;
}

Leaf leaf_of(const LeafRows& rows) noexcept {
  Leaf leaf{};
  for (std::size_t y = 0; y < rows.size(); ++y)
    leaf.rows[y % 4][y / 4] = static_cast<std::uint16_t>(rows[y]);
  return leaf;
}

LeafRows shifted_middle(const LeafBlock& block, Cell shift) noexcept {
  LeafRows rows{};
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::size_t from = y + static_cast<std::size_t>(8 - shift.y);
    const auto half = [&](std::size_t side) -> std::uint32_t {
      return block[from / 16 * 2 + side]->rows[from % 4][from % 16 / 4];
    };
    rows[y] = (half(0) | half(1) << 16U) >> (8 - shift.x) & 0xFFFFU;
  }
  return rows;
}

bool Course::passes(const Course& other, std::size_t axis) const noexcept {
  const std::int64_t touching = axis < 2 ? 4 : 2;
  for (auto a = lanes.begin(), b = other.lanes.begin();
       a != lanes.end() && b != other.lanes.end();) {
    if (a->axis != axis || (b->axis == axis && a->last + touching < b->first)) {
      ++a;
    } else if (b->axis != axis || b->last + touching < a->first) {
      ++b;
    } else {
      return false;
    }
  }
  return true;
}

std::size_t Courses::Hasher::operator()(const Course& course) const noexcept {
  std::uint64_t hash = course.headings;
  for (const Course::Lanes& lanes : course.lanes)
    hash = mix(hash, std::bit_cast<std::uint64_t>(std::array{lanes.first, lanes.last}));
  return hash;
}

Courses::Courses(NodeStore& store, Stepper stepper) : store_(store), stepper_(std::move(stepper)) {
  forget();
}

void Courses::forget() {
  known_.clear();
  distinct_ = {{kEveryHeading, {}}};
  places_.clear();
}

const Course& Courses::of(NodeStore::Id square, unsigned level) {
  if (square == 0) return distinct_[0];
  if (square < known_.size() && known_[square] != 0) return distinct_[known_[square]];
  if (level == Leaf::kLevel + 1) {
    draft_lowest(square);
  } else {
    draft_from_parts(square, level);
  }
  join_lanes(draft_.lanes);
  const auto [place, is_new] = places_.try_emplace(draft_, distinct_.size());
  if (is_new) distinct_.push_back(draft_);
  if (square >= known_.size()) known_.resize(store_.nodes().end());
  known_[square] = place->second;
  return distinct_[place->second];
}

void Courses::draft_from_parts(NodeStore::Id square, unsigned level) {
  std::array<const Course*, 9> parts{};
  unsigned headings = kEveryHeading;
  const auto take_in = [&](NodeStore::Id part, std::size_t place) {
    if (headings == 0) return;
    parts[place] = &of(part, level - 1);
    headings &= parts[place]->headings;
  };
  // The corners come first, as they need no new squares and usually settle the matter.
  const NodeStore::Quadrants corners = store_.children(square);
  for (std::size_t i = 0; i < 4; ++i) take_in(corners[i], i / 2 * 6 + i % 2 * 2);
  if (!store_.grow({5, 0})) headings = 0;
  if (headings != 0) {
    std::array<NodeList::Lookup, 5> room{};
    std::array<NodeStore::Id, 9> nine{};
    NodeList list(room.data());
    list.add_ninths(&store_.nodes()[0], square, nine.data());
    list.intern(store_);
    for (const std::size_t place : {1U, 3U, 4U, 5U, 7U}) take_in(nine[place], place);
  }
  draft_.headings = headings;
  draft_.lanes.clear();
  const std::int32_t quarter = 1 << (level - 2);
  for (std::int32_t place = 0; place < 9 && headings != 0; ++place) {
    for (const Course::Lanes& lanes : parts[static_cast<std::size_t>(place)]->lanes)
      add_lanes(draft_, lanes, place % 3 * quarter, place / 3 * quarter);
  }
}

void Courses::draft_lowest(NodeStore::Id square) {
  const NodeStore::Quadrants leaves = store_.children(square);
  const LeafBlock block = store_.leaves_of(leaves);
  std::array<Leaf, 9> middles{};
  stepper_.step_leaves({&block, middles.data(), 1, 8});
  draft_ = {};
  const LeafRows later = rows_of(middles[0]);
  for (std::size_t heading = 0; heading < kHeadings.size(); ++heading)
    draft_.headings |= (later == shifted_middle(block, kHeadings[heading]) ? 1U : 0U) << heading;
  if (draft_.headings == 0) return;

  // The lanes are those of every cell that the square decides in the generations between. In a
  // border of empty leaves, the middles of nine blocks cover them all.
  const std::array<std::array<NodeStore::Id, 4>, 4> grid{
      {{}, {0, leaves[0], leaves[1], 0}, {0, leaves[2], leaves[3], 0}, {}}};
  std::array<LeafBlock, 9> blocks{};
  for (std::size_t i = 0; i < 9; ++i) blocks[i] = store_.leaves_of(block_at(grid, i / 3, i % 3));
  for (int age = 0; age < 8; ++age) {
    stepper_.step_leaves({blocks.data(), middles.data(), 9, static_cast<unsigned>(age)});
    for (int i = 0; i < 9; ++i) {
      int y = i / 3 * 16 - 8;
      for (std::uint32_t row : rows_of(middles[static_cast<std::size_t>(i)])) {
        for (; row != 0; row &= row - 1) {
          const int x = i % 3 * 16 - 8 + std::countr_zero(row);
          if (std::min(x, y) < age || std::max(x, y) >= 32 - age) continue;
          for (std::uint32_t axis = 0; axis < kAxes; ++axis) add_lanes(draft_, {axis, 0, 0}, x, y);
        }
        ++y;
      }
    }
  }
}

}  // namespace life
