#include "verify/grading/shrink.hpp"

#include <algorithm>

#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"

namespace life {
namespace {

class Shrinker {
 public:
  Shrinker(Exercise failing, const Suite& suite,
           const std::function<bool(const Exercise&)>& still_fails)
      : best_(std::move(failing)), suite_(suite), still_fails_(still_fails) {}

  Exercise run() && {
    if (suite_.varies_generations()) drop_generations();
    for (bool shrank = true; shrank;) {
      shrank = !suite_.fixed_size() && drop_lines();
      shrank = drop_cells() || shrank;
    }
    return std::move(best_);
  }

 private:
  static constexpr std::size_t kMostTries = 100;

  bool attempt(Exercise exercise) {
    const auto is_same = [&](const Exercise& other) {
      return other.size == exercise.size && other.generations == exercise.generations &&
             other.cells == exercise.cells;
    };
    if (tried_.size() == kMostTries || std::ranges::any_of(tried_, is_same)) return false;
    tried_.push_back(exercise);
    if (!still_fails_(exercise)) return false;
    best_ = std::move(exercise);
    return true;
  }

  /// The fault lies in the first half of the run, or else in the second.
  void drop_generations() {
    while (best_.generations > 1) {
      Exercise half = best_;
      half.generations /= 2;
      if (attempt(half)) continue;
      half.cells = advance(suite_.start_of(best_), half.generations, suite_.job().resources)
                       .pattern.cropped(box_of(best_.size));
      half.generations = best_.generations - half.generations;
      if (!attempt(half)) return;
    }
  }

  [[nodiscard]] Exercise without_lines(std::int64_t Cell::*axis, std::int64_t Size::*side,
                                       std::int64_t first, std::int64_t count) const {
    Exercise smaller = best_;
    smaller.size.*side -= count;
    Cells cells = list_cells(best_.cells);
    std::erase_if(
        cells, [&](const Cell& cell) { return cell.*axis >= first && cell.*axis < first + count; });
    for (Cell& cell : cells) cell.*axis -= cell.*axis >= first ? count : 0;
    smaller.cells = Pattern(std::move(cells));
    return smaller;
  }

  bool drop_lines() {
    // On a smaller torus every cell touches every other, which shows nobody anything.
    const std::int64_t least = suite_.job().tiny ? 1 : 4;
    const Size before = best_.size;
    for (std::int64_t count = std::max(before.width, before.height) / 2; count > 0; count /= 2) {
      for (const auto& [axis, side] :
           {std::pair(&Cell::y, &Size::height), std::pair(&Cell::x, &Size::width)}) {
        for (std::int64_t first = 0; best_.size.*side - count >= std::max(first, least);) {
          if (!attempt(without_lines(axis, side, first, count))) first += count;
        }
      }
    }
    return best_.size != before;
  }

  bool drop_cells() {
    Cells cells = list_cells(best_.cells);
    const std::size_t before = cells.size();
    for (std::ptrdiff_t count = (std::ssize(cells) + 1) / 2; count > 0; count /= 2) {
      for (std::ptrdiff_t first = 0; first + count <= std::ssize(cells) &&
                                     count < std::ssize(cells) && tried_.size() < kMostTries;) {
        Cells fewer = cells;
        fewer.erase(fewer.begin() + first, fewer.begin() + first + count);
        if (attempt({best_.name, best_.size, Pattern(fewer), best_.generations})) {
          cells = std::move(fewer);
        } else {
          first += count;
        }
      }
    }
    return cells.size() < before;
  }

  Exercise best_;
  const Suite& suite_;
  const std::function<bool(const Exercise&)>& still_fails_;
  std::vector<Exercise> tried_;
};

}  // namespace

Exercise shrink(Exercise failing, const Suite& suite,
                const std::function<bool(const Exercise&)>& still_fails) {
  return Shrinker(std::move(failing), suite, still_fails).run();
}

}  // namespace life
