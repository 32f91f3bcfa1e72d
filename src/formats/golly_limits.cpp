#include <algorithm>

#include "base/warnings.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

constexpr std::string_view kOnlyHere = "life itself reads the file correctly";

std::string fault_of_rule(const Frame& frame, Format format) {
  const Rule& rule = frame.rule;
  if (rule.family() == Rule::Family::larger_than_life && format == Format::macrocell)
    return "Golly reads no macrocell file in a Larger than Life rule; for Golly, use "
           "<<format=rle>>";
  if (!rule.fills_empty_space()) return {};
  if (rule.family() == Rule::Family::generations)
    return formatted("Golly refuses a Generations rule with B0, such as {}; {}", rule.name(),
                     kOnlyHere);
  if (strobes(rule) && format == Format::macrocell)
    return "Golly reads no macrocell file in a rule with B0 and without S8; for Golly, use "
           "<<format=rle>>";
  if (rule.is_life_like() && (!strobes(rule) || frame.generation % 2 != 0))
    return formatted(
        "at generation {} of this B0 rule, Golly takes live cells for dead and dead for live; {}",
        frame.generation, kOnlyHere);
  return {};
}

std::string fault_of_board(const FrameView& view) {
  constexpr std::int64_t kLongestSide = 2'000'000'000;
  constexpr int kMostLargerThanLifeCells = 100'000'000;
  const Frame& frame = view.frame;
  const Size size = frame.topology.size();
  if (std::max(size.width, size.height) > kLongestSide)
    return formatted("Golly shortens a board's side to 2*10^9 at most; {}", kOnlyHere);
  if (frame.rule.family() != Rule::Family::larger_than_life) return {};
  const std::int64_t least = std::int64_t{2} * frame.rule.range();
  if (size != Size{} && std::min(size.width, size.height) < least)
    return formatted(
        "in this Larger than Life rule, Golly changes a side that is infinite or under {0} to {0}; "
        "{1}",
        least, kOnlyHere);
  const Box box =
      frame.topology.is_finite() ? view.whole_box() : view.cells.bounds().value_or(Box{});
  if (box.width * box.height > kMostLargerThanLifeCells)
    return formatted("Golly refuses a Larger than Life board of over 10^8 cells; {}", kOnlyHere);
  return {};
}

std::string fault_of_position(const FrameView& view) {
  if (view.cells.empty() || view.options.format == Format::macrocell) return {};
  const Box box = view.cells.bounds().value();
  const Point first =
      box.corner() +
      (view.options.format == Format::rle ? golly_corner(view.frame.topology) : Point{});
  const Point last = first + Point{box.width - 1, box.height - 1};
  if (std::min(first.x, first.y) >= INT32_MIN && std::max(last.x, last.y) <= INT32_MAX) return {};
  return formatted(
      "at generation {}, cells lie beyond 2^31, which Golly misreads in this format; for Golly, "
      "use <<format=mc>>",
      view.frame.generation);
}

}  // namespace

void warn_if_unlike_in_golly(const FrameView& view) {
  if (view.stream.has_warned) return;
  const bool has_board = view.options.format != Format::life106;
  std::string fault = has_board ? fault_of_rule(view.frame, view.options.format) : "";
  if (fault.empty() && has_board) fault = fault_of_board(view);
  if (fault.empty()) fault = fault_of_position(view);
  if (fault.empty()) return;
  Warnings(view.options).warn({}, fault);
  view.stream.has_warned = true;
}

}  // namespace life
