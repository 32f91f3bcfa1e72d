#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engines/hashlife/node_store.hpp"
#include "kernels/stepper.hpp"
#include "life/geometry.hpp"

namespace life {

/// How far the common ships go in eight generations: gliders two cells diagonally, and the c/2
/// ships four along an axis. Heading `i + kAxes` is the opposite of heading `i`.
inline constexpr std::size_t kAxes = 4;
inline constexpr std::array<Cell, 2 * kAxes> kHeadings{
    {{2, 2}, {2, -2}, {4, 0}, {0, 4}, {-2, -2}, {-2, 2}, {-4, 0}, {0, -4}}};

/// Bit x of word y is a cell.
using LeafRows = std::array<std::uint32_t, 16>;

/// The middle of a block of leaves, as it would be if everything had moved by `shift`.
[[nodiscard]] LeafRows shifted_middle(const LeafBlock& block, Cell shift) noexcept;
[[nodiscard]] LeafRows rows_of(const Leaf& leaf) noexcept;
[[nodiscard]] Leaf leaf_of(const LeafRows& rows) noexcept;

/// The headings on which a square's cells do nothing but travel, and the lanes that they use. A
/// lane is a line along the heading, numbered by x - y, x + y, y or x from the square's corner.
struct Course {
  struct Lanes {
    std::uint32_t axis;
    std::int32_t first;
    std::int32_t last;

    friend bool operator==(const Lanes&, const Lanes&) = default;
  };

  unsigned headings = 0;     ///< a bit for each; an empty square has them all
  std::vector<Lanes> lanes;  ///< in order

  /// Whether no cell can ever have neighbours from both, as they travel along this axis.
  [[nodiscard]] bool passes(const Course& other, std::size_t axis) const noexcept;

  friend bool operator==(const Course&, const Course&) = default;
};

/// Finds courses, and remembers them.
///
/// A 32x32 square is on a heading if eight generations move its middle by just that much. A larger
/// one is if its nine overlapping parts are. Then, by induction, all that its own cells decide of
/// its future is the same cells moved, in whatever rule.
class Courses {
 public:
  /// Above this, lane numbers would overflow.
  static constexpr unsigned kHighestLevel = 29;

  Courses(NodeStore& store, Stepper stepper);

  /// Null if the store has no room for the square's parts. Threads may ask together.
  [[nodiscard]] const Course* of(NodeStore::Id square, unsigned level, TableUser user);
  /// For when the store has grown.
  void follow_store();
  /// For when numbers have been given to other squares.
  void forget();

  /// The room that it leaves, for the work that other threads have in hand.
  NodeStore::Need reserve{5, 0};

 private:
  struct Hasher {
    std::size_t operator()(const Course& course) const noexcept;
  };

  [[nodiscard]] Course lowest_course(NodeStore::Id square) const;
  [[nodiscard]] std::optional<Course> course_from_parts(NodeStore::Id square, unsigned level,
                                                        TableUser user);
  [[nodiscard]] std::uint16_t number_of(Course course);

  NodeStore& store_;
  Stepper stepper_;
  // Millions of squares share a few thousand courses.
  Pages known_;     // by square: a place in `distinct_`, or 0
  Pages distinct_;  // pointers to the keys of `numbers_`
  std::mutex mutex_;
  std::unordered_map<Course, std::uint16_t, Hasher> numbers_;
};

}  // namespace life
