#include "engines/hashlife/courses.hpp"

#include <algorithm>
#include <tuple>

#include "base/mix.hpp"
#include "engines/hashlife/node_list.hpp"

namespace life {
namespace {

constexpr unsigned kEveryHeading = (1U << kHeadings.size()) - 1;

constexpr std::uint16_t kEmpty = 1;
constexpr std::uint16_t kRestless = 2;
constexpr std::size_t kMostCourses = UINT16_MAX;
constexpr std::size_t kUsualLanes = 16;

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

Courses::Courses(NodeStore& store, Stepper stepper)
    : store_(store), stepper_(std::move(stepper)), distinct_((kMostCourses + 1) * sizeof(void*)) {
  forget();
}

void Courses::follow_store() {
  const std::size_t bytes = store_.nodes().capacity() * sizeof(std::uint16_t);
  if (known_.size() < bytes) known_.grow(bytes);
}

void Courses::forget() {
  static const Course empty{kEveryHeading, {}};
  static const Course restless;
  distinct_.as<const Course*>()[kEmpty] = &empty;
  distinct_.as<const Course*>()[kRestless] = &restless;
  numbers_.clear();
  known_ = {};
  follow_store();
  known_.as<std::uint16_t>()[0] = kEmpty;
}

/// Beyond the last number, a course is taken to have no heading, which is always safe.
std::uint16_t Courses::number_of(Course course) {
  if (course.headings == 0) return kRestless;
  join_lanes(course.lanes);
  const std::scoped_lock lock(mutex_);
  if (const auto found = numbers_.find(course); found != numbers_.end()) return found->second;
  const std::size_t number = kRestless + 1 + numbers_.size();
  if (number > kMostCourses) return kRestless;
  distinct_.as<const Course*>()[number] = &numbers_.emplace(std::move(course), number).first->first;
  return static_cast<std::uint16_t>(number);
}

const Course* Courses::of(NodeStore::Id square, unsigned level, TableUser user) {
  const std::atomic_ref known(known_.as<std::uint16_t>()[square]);
  std::uint16_t number = known.load(std::memory_order_acquire);
  if (number == 0) {
    auto course =
        level == Leaf::kLevel + 1 ? lowest_course(square) : course_from_parts(square, level, user);
    if (!course) return nullptr;
    known.store(number = number_of(std::move(*course)), std::memory_order_release);
  }
  return distinct_.as<const Course*>()[number];
}

std::optional<Course> Courses::course_from_parts(NodeStore::Id square, unsigned level,
                                                 TableUser user) {
  // The corners come first, as they need no new squares and usually settle the matter.
  constexpr std::array<std::size_t, 9> kOrder{0, 2, 6, 8, 1, 3, 4, 5, 7};
  const NodeStore::Quadrants corners = store_.children(square);
  std::array<NodeStore::Id, 9> nine{corners[0], 0, corners[1], 0, 0, 0, corners[2], 0, corners[3]};
  std::array<const Course*, 9> parts{};
  Course course{kEveryHeading, {}};
  for (const std::size_t place : kOrder) {
    if (place == 1) {
      if (!store_.has_room(reserve)) return std::nullopt;
      std::array<NodeList::Lookup, 5> room{};
      NodeList list(room.data(), user);
      list.add_ninths(&store_.nodes()[0], square, nine.data());
      list.intern(store_);
    }
    parts[place] = of(nine[place], level - 1, user);
    if (parts[place] == nullptr) return std::nullopt;
    if ((course.headings &= parts[place]->headings) == 0) return course;
  }
  const std::int32_t quarter = 1 << (level - 2);
  course.lanes.reserve(kUsualLanes);
  for (std::int32_t place = 0; place < 9; ++place) {
    for (const Course::Lanes& lanes : parts[static_cast<std::size_t>(place)]->lanes)
      add_lanes(course, lanes, place % 3 * quarter, place / 3 * quarter);
  }
  return course;
}

Course Courses::lowest_course(NodeStore::Id square) const {
  const NodeStore::Quadrants leaves = store_.children(square);
  const LeafBlock block = store_.leaves_of(leaves);
  std::array<Leaf, 9> middles{};
  stepper_.step_leaves({&block, middles.data(), 1, 8});
  Course course;
  const LeafRows later = rows_of(middles[0]);
  for (std::size_t heading = 0; heading < kHeadings.size(); ++heading)
    course.headings |= (later == shifted_middle(block, kHeadings[heading]) ? 1U : 0U) << heading;
  if (course.headings == 0) return course;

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
          for (std::uint32_t axis = 0; axis < kAxes; ++axis) add_lanes(course, {axis, 0, 0}, x, y);
        }
        ++y;
      }
    }
  }
  return course;
}

}  // namespace life
