#include <algorithm>

#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// Empty if there is none.
std::string fault_in_golly(const FrameView& view) {
  constexpr std::int64_t kLongestSide = 2'000'000'000;
  constexpr int kMostLargerThanLifeCells = 100'000'000;
  const Frame& frame = view.frame;
  const Rule& rule = frame.rule;
  const Format format = view.options.format;
  const bool is_larger = rule.family() == Rule::Family::larger_than_life;
  const Size size = frame.topology.size();
  const Box cells = view.cells.bounds().value_or(Box{});
  if (format != Format::life106) {
    if (format == Format::macrocell && (is_larger || strobes(rule)))
      return formatted("Golly reads no macrocell file in a {}; for Golly, use <<format=rle>>",
                       is_larger ? "Larger than Life rule" : "rule with B0 and without S8");
    if (rule.fills_empty_space() && rule.family() == Rule::Family::generations)
      return formatted("Golly refuses a Generations rule with B0, such as {}", rule.name());
    if (rule.fills_empty_space() && rule.is_life_like() &&
        (!strobes(rule) || frame.generation % 2 != 0))
      return formatted(
          "at generation {} of this B0 rule, Golly takes live cells for dead and dead for live",
          frame.generation);
    if (std::max(size.width, size.height) > kLongestSide)
      return "Golly shortens a board's side to 2*10^9 at most";
    const std::int64_t least = std::int64_t{2} * rule.range();
    if (is_larger && size != Size{} && std::min(size.width, size.height) < least)
      return formatted(
          "in this Larger than Life rule, Golly changes a side that is infinite or under {0} to "
          "{0}",
          least);
    const Box board = frame.topology.is_finite() ? box_of(size) : cells;
    if (is_larger && board.width * board.height > kMostLargerThanLifeCells)
      return "Golly refuses a Larger than Life board of over 10^8 cells";
  }
  const Box box = moved(cells, format == Format::rle ? golly_corner(frame.topology) : Point{});
  if (view.cells.empty() || format == Format::macrocell ||
      (std::min(box.x, box.y) >= INT32_MIN &&
       std::max<Integer>(box.x + box.width, box.y + box.height) - 1 <= INT32_MAX))
    return {};
  return formatted(
      "at generation {}, cells lie beyond 2^31, which Golly misreads in this format; for Golly, "
      "use <<format=mc>>",
      frame.generation);
}

}  // namespace

void warn_if_unlike_in_golly(const FrameView& view) {
  const std::string fault = view.stream.has_warned ? "" : fault_in_golly(view);
  if (fault.empty()) return;
  Warnings(view.options)
      .warn({}, contains(fault, ';') ? fault : fault + "; life itself reads the file correctly");
  view.stream.has_warned = true;
}

}  // namespace life
