#include "verify/grading/watched_run.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <map>

#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "formats/board.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"
#include "rules/neighbourhood.hpp"
#include "verify/comparison.hpp"
#include "verify/grading/suite.hpp"

namespace life {
namespace {

constexpr unsigned kCounts = 9;

Pattern advanced(const Pattern& cells, const Rule& rule, const Topology& topology,
                 std::int64_t generations = 1) {
  return advance(bare_frame(cells, rule, topology), generations,
                 {EngineChoice::automatic, 1, 0, {}})
      .pattern;
}

/// For each cell that is live or has a live neighbour: its count, plus `kCounts` if it is live.
std::map<std::pair<std::int64_t, std::int64_t>, unsigned> pairs_around(const Pattern& cells,
                                                                       const Topology& topology) {
  std::map<std::pair<std::int64_t, std::int64_t>, unsigned> pairs;
  for (const Cell& cell : list_cells(cells)) {
    stop_point(64);
    for (int place = 0; place < 9; ++place) {
      if (const auto near = topology.resolve({cell.x + place % 3 - 1, cell.y + place / 3 - 1}))
        pairs[{near->x, near->y}] += place == 4 ? kCounts : 1;
    }
  }
  return pairs;
}

bool states_board(const Record& frame) {
  return frame.is_board || (frame.topology && frame.topology->is_finite());
}

bool is_near_origin(const Record& board) {
  constexpr int kFar = 1 << 12;
  return board.pattern.cropped({-kFar, -kFar, 2 * kFar, 2 * kFar}) == board.pattern;
}

/// The longest run of boards of one size, since a demonstration may come first. Empty boards at the
/// start do not count.
std::span<const Record> main_run(std::span<const Record> boards) {
  std::span<const Record> longest;
  for (auto first = boards.begin(); first != boards.end();) {
    const auto end = std::find_if(first, boards.end(), [&](const Record& board) {
      return states_board(board) && board.extent != first->extent;
    });
    if (end - first >= std::ssize(longest)) longest = {first, end};
    first = end;
  }
  while (longest.size() > 2 && longest[0].pattern.empty()) longest = longest.subspan(1);
  return longest;
}

Integer label_gap(const Record& before, const Record& after) {
  return after.generation.value_or(after.label.value_or(1)) -
         before.generation.value_or(before.label.value_or(0));
}

/// A board that comes again before another one was only shown twice. After an empty board or a
/// repeat, or under a lower label, a new run may begin.
std::vector<WatchedStep> steps_between(std::span<const Record> boards, bool heeds_labels) {
  const auto last_change =
      std::adjacent_find(boards.rbegin(), boards.rend(),
                         [](const Record& a, const Record& b) { return a.pattern != b.pattern; });
  const bool shows_twice =
      std::adjacent_find(last_change, boards.rend(), [](const Record& a, const Record& b) {
        return a.pattern == b.pattern;
      }) != boards.rend();
  std::vector<WatchedStep> steps;
  for (std::size_t i = 1; i < boards.size(); ++i) {
    constexpr std::uint64_t kLongestGap = 1000;
    const Record& before = boards[i - 1];
    const Record& after = boards[i];
    const Integer gap = label_gap(before, after);
    const auto earlier = boards.first(i - 1);
    const bool has_ended =
        before.pattern.empty() ||
        (std::ranges::count(earlier, before.pattern, &Record::pattern) > (shows_twice ? 1 : 0));
    const bool is_new = std::ranges::count(boards.first(i), after.pattern, &Record::pattern) == 0;
    if ((after.pattern == before.pattern && (shows_twice || gap == 0)) ||
        (has_ended && is_new &&
         (after.pattern ^ before.pattern).population() > before.pattern.population()) ||
        (heeds_labels && gap < 0))
      continue;
    steps.push_back(
        {before.pattern,
         after.pattern,
         {},
         heeds_labels ? static_cast<std::int64_t>(at_most(std::max<Integer>(gap, 1), kLongestGap))
                      : 1,
         static_cast<std::int64_t>(i)});
  }
  return steps;
}

/// The boards that the frames could lie on.
std::vector<Box> possible_boxes(std::span<const Record> boards, const std::optional<Size>& size) {
  Pattern all;
  for (const Record& board : boards) all = all | board.pattern;
  const Box used = all.bounds().value_or(Box{0, 0, 1, 1});
  std::vector<Box> boxes;
  if (states_board(boards[0])) {
    // A ring of dead cells may be drawn around the board, or a box that is larger than it.
    boxes = {boards[0].extent.value(), padded(boards[0].extent.value(), -1), used};
  } else if (size) {
    boxes = {box_of(*size),
             {1, 1, size->width, size->height},
             {used.x, used.y, size->width, size->height}};
  } else {
    // Where the cells never reached an edge, it may lie anywhere beyond them.
    boxes = {used,
             enclose(used, {0, 0, 1, 1}),
             {used.x, used.y - 2, used.width, used.height + 4},
             {used.x - 2, used.y, used.width + 4, used.height}};
  }
  boxes.erase(std::unique(boxes.begin(), boxes.end()), boxes.end());
  std::erase_if(boxes, [&](const Box& box) {
    return box.width < 1 || box.height < 1 || all.cropped(box) != all;
  });
  return boxes;
}

WatchedRun run_on(std::vector<WatchedStep> steps, const Rule& rule, const Topology& topology,
                  const std::optional<Box>& box) {
  const Point offset = Point{} - box.value_or(Box{}).corner();
  Pattern hidden;  // beyond a window on the plane
  for (WatchedStep& step : steps) {
    step.before = step.before.moved(offset);
    step.after = step.after.moved(offset);
    const Pattern all = advanced(step.before | hidden, rule, topology, step.generations);
    step.expected = box ? all.cropped(box_of(size_of(*box))) : all;
    hidden = all.without(step.expected);
  }
  return {topology, box && !topology.is_finite() ? std::optional(size_of(*box)) : std::nullopt,
          false, std::move(steps)};
}

}  // namespace

const WatchedStep* WatchedRun::first_wrong_step() const {
  const auto wrong = std::ranges::find_if(
      steps, [](const WatchedStep& step) { return step.after != step.expected; });
  return wrong == steps.end() ? nullptr : &*wrong;
}

Integer WatchedRun::wrong_cells() const {
  Integer count = 0;
  for (const WatchedStep& step : steps) count += (step.after ^ step.expected).population();
  return count;
}

std::vector<Observation> WatchedRun::observations(const Rule& rule) const {
  std::vector<Observation> all;
  for (const WatchedStep& step : steps) {
    const Frame start = bare_frame(step.before, rule, topology);
    if (window || !Observation::is_affordable(start, step.generations)) return {};
    all.emplace_back(start, step.generations, step.after);
    // The first frame may not be the start, and then any of its new cells could be an old one.
    if (steps.size() > 1 && step.generations == 1)
      all.back().set_older_board(&step == steps.data() ? step.after.without(step.expected)
                                                       : (&step)[-1].before);
  }
  return all;
}

bool WatchedRun::could_be_window(const Rule& rule) const {
  if (topology.kind() != Topology::Kind::bounded || !topology.is_finite()) return false;
  const auto is_possible = [&](unsigned pair, unsigned most_hidden, bool lives) {
    Rule::Table entries;
    for (unsigned hidden = 0; hidden <= most_hidden && pair % kCounts + hidden < kCounts; ++hidden)
      entries |= neighbourhood::entries_by_outcome()[pair + hidden];
    return (entries & (lives ? rule.table() : ~rule.table())).any();
  };
  for (const WatchedStep& step : steps) {
    auto pairs = pairs_around(step.before, topology);
    for (const Cell& cell : list_cells(step.after ^ step.expected)) {
      const auto sides = static_cast<unsigned>(std::popcount(sides_of(cell, topology.size())));
      if (sides == 0 || !is_possible(pairs[{cell.x, cell.y}], 1 + 2 * sides,
                                     step.after.contains({cell.x, cell.y})))
        return false;
    }
  }
  return true;
}

bool WatchedRun::tests_edges(const Rule& rule) const {
  const Size size = window.value_or(topology.size());
  return size != Size{} && std::ranges::any_of(steps, [&](const WatchedStep& step) {
           return advanced(step.before, rule, Topology::wrap(size)) !=
                  advanced(step.before, rule, Topology::bounded(size));
         });
}

unsigned WatchedRun::pairs_seen() const {
  std::bitset<WatchEvidence::kAllPairs> seen;
  for (const WatchedStep& step : steps) {
    const auto pairs = pairs_around(step.before, topology);
    for (const auto& [cell, pair] : pairs) seen.set(pair);
    if (!topology.is_finite() || std::ssize(pairs) < topology.size().width * topology.size().height)
      seen.set(0);
  }
  return static_cast<unsigned>(seen.count());
}

std::vector<Record> split_tall_drawing(std::vector<Record> boards, const Rule& rule) {
  constexpr std::int64_t kMostRows = 200;
  if (boards.size() != 1 || !boards[0].is_board) return boards;
  const Record& tall = boards[0];
  const Size size = size_of(tall.extent.value());
  const auto frames_of = [&](std::int64_t height, std::int64_t most) {
    std::vector<Record> frames(static_cast<std::size_t>(std::min(size.height / height, most)),
                               tall);
    for (std::int64_t top = 0; Record & frame : frames) {
      frame.pattern = tall.pattern.cropped({0, top, size.width, height}).moved({0, -top});
      frame.extent = box_of({size.width, height});
      frame.label.reset();
      top += height;
    }
    return frames;
  };
  std::int64_t best = size.height;
  double least = 0.35;  // unrelated boards differ in far more of their cells
  for (std::int64_t height = 3; height <= std::min(size.height / 2, kMostRows); ++height) {
    const std::optional<Misfit> misfit = judge_of_watched_frames(rule)(frames_of(height, 4));
    if (!misfit || !misfit->has_life || misfit->wrong >= least * misfit->cells) continue;
    best = height;
    least = misfit->wrong / misfit->cells;
  }
  return frames_of(best, size.height);
}

std::vector<WatchedRun> possible_runs(std::span<const Record> boards, const Rule& rule,
                                      const std::string& topology,
                                      const std::optional<Size>& size) {
  const bool is_any = topology == kAnyTopology;
  const std::span<const Record> main = main_run(boards);
  std::vector<WatchedRun> runs;
  if (boards.size() < 2 || !std::ranges::all_of(boards, is_near_origin)) return runs;
  for (const bool heeds_labels : {false, true}) {
    const auto is_leap = [](const Record& a, const Record& b) { return label_gap(a, b) != 1; };
    if (heeds_labels && std::ranges::adjacent_find(boards, is_leap) == boards.end()) break;
    const std::vector<WatchedStep> steps = steps_between(main, heeds_labels);
    for (const Box& box : steps.empty() ? std::vector<Box>() : possible_boxes(main, size)) {
      for (const std::string& name : is_any
                                         ? std::vector<std::string>{"wrap", "bounded", "infinite"}
                                         : std::vector{topology}) {
        const Topology named = named_topology(name, size_of(box));
        if (named.is_finite() && named.size() != size_of(box)) continue;
        runs.push_back(run_on(steps, rule, named, box));
        runs.back().is_board_guessed = !states_board(main[0]) && !size;
      }
    }
    if (!is_any && topology != "infinite") continue;
    // Where the plane will do, there is no cause to guess at edges.
    if (!steps.empty() && !states_board(main[0]))
      runs.insert(runs.begin(), run_on(steps, rule, Topology(), std::nullopt));
    // A program that draws only as far as its live cells go does not say where they lie.
    WatchedRun shapes = run_on(steps_between(boards, heeds_labels), rule, Topology(), std::nullopt);
    for (WatchedStep& step : shapes.steps)
      step.expected = step.expected.moved(corner_of(step.after) - corner_of(step.expected));
    if (!shapes.steps.empty() && shapes.first_wrong_step() == nullptr)
      runs.push_back(std::move(shapes));
  }
  return runs;
}

Judge judge_of_watched_frames(const Rule& rule) {
  return [rule](std::span<const Record> boards) {
    constexpr std::size_t kEnoughSteps = 4;
    std::optional<Misfit> misfit;
    std::vector<WatchedStep> steps =
        steps_between(main_run(boards.first(std::min(boards.size(), 4 * kEnoughSteps))), false);
    if (steps.empty() || !std::ranges::all_of(boards, is_near_origin)) return misfit;
    steps.resize(std::min(steps.size(), kEnoughSteps), steps[0]);
    std::array<std::array<double, 2>, WatchEvidence::kAllPairs> outcomes{};
    misfit.emplace();
    for (const WatchedStep& step : steps) {
      add_misfit(advanced(step.before, rule, Topology()), step.after, *misfit);
      for (const auto& [cell, pair] : pairs_around(step.before, Topology()))
        ++outcomes.at(pair).at(step.after.contains({cell.first, cell.second}) ? 1 : 0);
    }
    // Half is for this rule, and half for the one that fits best.
    for (const auto& [dead, live] : outcomes) misfit->wrong += std::min(dead, live);
    // No program starts with every cell live, though that would follow some rule.
    const Box box = boards[0].extent.value_or(Box{});
    misfit->wrong = box.width * box.height == boards[0].pattern.population() ? misfit->cells
                                                                             : misfit->wrong / 2;
    return misfit;
  };
}

}  // namespace life
