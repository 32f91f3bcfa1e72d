#include "verify/grading/shrink.hpp"

#include <algorithm>

#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"

namespace life {
namespace {

struct Shrinker {
  static constexpr std::size_t kMostTries = 100;

  TestCase best;
  const Suite& suite;
  const std::function<bool(const TestCase&)>& still_fails;
  std::vector<TestCase> tried = {};

  bool attempt(TestCase test) {
    const auto is_same = [&](const TestCase& other) {
      return other.size == test.size && other.generations == test.generations &&
             other.cells == test.cells;
    };
    if (tried.size() == kMostTries || std::ranges::any_of(tried, is_same)) return false;
    tried.push_back(test);
    if (!still_fails(test)) return false;
    best = std::move(test);
    return true;
  }

  /// The fault lies in the first half of the run, or else in the second.
  void drop_generations() {
    while (best.generations > 1) {
      TestCase half = best;
      half.generations /= 2;
      if (attempt(half)) continue;
      half.cells = advance(suite.start_of(best), half.generations, suite.job().resources)
                       .pattern.cropped(box_of(best.size));
      half.generations = best.generations - half.generations;
      if (!attempt(half)) return;
    }
  }

  [[nodiscard]] TestCase without_lines(std::int64_t Cell::*axis, std::int64_t Size::*side,
                                       std::int64_t first, std::int64_t count) const {
    TestCase smaller = best;
    smaller.size.*side -= count;
    Cells cells = list_cells(best.cells);
    std::erase_if(
        cells, [&](const Cell& cell) { return cell.*axis >= first && cell.*axis < first + count; });
    for (Cell& cell : cells) cell.*axis -= cell.*axis >= first ? count : 0;
    smaller.cells = Pattern(std::move(cells));
    return smaller;
  }

  bool drop_lines() {
    // On a smaller torus every cell touches every other, which shows nobody anything.
    const std::int64_t least = suite.job().tiny ? 1 : 4;
    const Size before = best.size;
    for (std::int64_t count = std::max(before.width, before.height) / 2; count > 0; count /= 2) {
      for (const auto& [axis, side] :
           {std::pair(&Cell::y, &Size::height), std::pair(&Cell::x, &Size::width)}) {
        for (std::int64_t first = 0; best.size.*side - count >= std::max(first, least);) {
          if (!attempt(without_lines(axis, side, first, count))) first += count;
        }
      }
    }
    return best.size != before;
  }

  bool drop_cells() {
    Cells cells = list_cells(best.cells);
    const std::size_t before = cells.size();
    for (std::ptrdiff_t count = (std::ssize(cells) + 1) / 2; count > 0; count /= 2) {
      for (std::ptrdiff_t first = 0; first + count <= std::ssize(cells) &&
                                     count < std::ssize(cells) && tried.size() < kMostTries;) {
        Cells fewer = cells;
        fewer.erase(fewer.begin() + first, fewer.begin() + first + count);
        if (attempt({best.name, best.size, Pattern(fewer), best.generations})) {
          cells = std::move(fewer);
        } else {
          first += count;
        }
      }
    }
    return cells.size() < before;
  }
};

}  // namespace

TestCase shrink(TestCase failing, const Suite& suite,
                const std::function<bool(const TestCase&)>& still_fails) {
  Shrinker shrinker{std::move(failing), suite, still_fails};
  if (suite.varies_generations()) shrinker.drop_generations();
  for (bool shrank = true; shrank;) {
    shrank = !suite.fixed_size() && shrinker.drop_lines();
    shrank = shrinker.drop_cells() || shrank;
  }
  return std::move(shrinker.best);
}

}  // namespace life
