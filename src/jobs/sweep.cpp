#include "jobs/sweep.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

// In the order of `Turn`.
constexpr std::array<std::string_view, 5> kTurnNames{"rot90", "rot180", "rot270", "flipx", "flipy"};

Range parse_range(std::string_view text, Integer (*parse)(std::string_view)) {
  const std::size_t dots = text.find("..");
  const Integer first = parse(trim(text.substr(0, dots)));
  Range range{first, dots == std::string_view::npos ? first : parse(trim(text.substr(dots + 2)))};
  if (range.last < range.first)
    throw Error(formatted("the range {} runs backwards; put the lower number first", quote(text)));
  return range;
}

}  // namespace

Addition Addition::parse(std::string input, std::string_view place) {
  const auto parts = split(place, ',', SIZE_MAX);
  if (parts.size() < 2)
    throw Error(formatted("{} is not a place; write it like 10,-12 or 10..20,-12,rot180,+0..3",
                          quote(place)));
  Addition addition{std::move(input), parse_range(parts[0], parse_signed_count),
                    parse_range(parts[1], parse_signed_count)};
  for (const std::string_view& part : std::span(parts).subspan(2)) {
    std::string_view word = trim(part);
    if (const auto* const turn = std::ranges::find(kTurnNames, to_lower(word));
        turn != kTurnNames.end()) {
      addition.turns.push_back(static_cast<Turn>(turn - kTurnNames.begin()));
    } else if (&part == &parts.back() && take_prefix(word, "+")) {
      addition.generations = parse_range(word, parse_count);
    } else {
      throw Error(formatted("{} does not belong there; after X,Y give any of {}, and then +T",
                            quote(word), join(kTurnNames, ", ")));
    }
  }
  return addition;
}

Sweep::Sweep(std::vector<Addition> additions, const ReadOptions& options)
    : additions_(std::move(additions)) {
  // The options that shape an input are about the start alone.
  ReadOptions plain{{}, {"infinite", {}, {}, options.board.rule}, options.warn, options.strict};
  plain.wide_rules = options.wide_rules;
  for (const Addition& addition : additions_) {
    Pattern cells = read(addition.input, plain).pattern;
    for (const Turn turn : addition.turns) cells = turned(cells, turn);
    placings_.push_back({cells.moved(Point{} - corner_of(cells)), addition.x.first,
                         addition.y.first, addition.generations.first});
  }
}

bool Sweep::has_several() const {
  return std::ranges::any_of(additions_, [](const Addition& addition) {
    return addition.x.first < addition.x.last || addition.y.first < addition.y.last ||
           addition.generations.first < addition.generations.last;
  });
}

std::string Sweep::describe() const {
  std::string text;
  for (std::size_t i = 0; i < additions_.size(); ++i) {
    text += formatted(" with {} {},{}", additions_[i].input, placings_[i].x, placings_[i].y);
    for (const Turn turn : additions_[i].turns)
      text += formatted(",{}", kTurnNames[static_cast<std::size_t>(turn)]);
    if (additions_[i].generations.last > 0) text += formatted(",+{}", placings_[i].generations);
  }
  return text;
}

Frame Sweep::add_to(Frame start, const std::string& name, const Warnings& warnings) const {
  for (const Placing& placing : placings_) {
    const Pattern cells =
        life::advance(bare_frame(placing.cells.moved({placing.x, placing.y}), start.rule),
                      placing.generations)
            .pattern;
    const Box box = cells.bounds().value_or(Box{});
    const Size size = start.topology.size();
    if (!lies_on(box, size))
      throw Error(
          formatted("the added cells at {} do not fit the {}x{} board; move them, or use a larger "
                    "<<size>> or <<topology=infinite>>",
                    format_box(box), size.width, size.height));
    if (const Pattern both = cells.without(cells.without(start.pattern)); !both.empty()) {
      const Point first = first_cell(both);
      warnings.warn({name}, formatted("the added pattern overlaps {} live {}, first at x={} y={}; "
                                      "move it, if that is not meant",
                                      both.population(), both.population() == 1 ? "cell" : "cells",
                                      first.x, first.y));
    }
    start.pattern = cells | start.pattern;
  }
  start.notes = {};  // they describe the start as it was
  return start;
}

bool Sweep::advance() {
  const auto step = [](Integer& value, const Range& range) {
    value = value < range.last ? Integer(value + 1) : range.first;
    return value > range.first;
  };
  for (std::size_t i = additions_.size(); i-- > 0;) {
    if (step(placings_[i].generations, additions_[i].generations) ||
        step(placings_[i].y, additions_[i].y) || step(placings_[i].x, additions_[i].x))
      return true;
  }
  return false;
}

}  // namespace life
