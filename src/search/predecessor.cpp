#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "life/search.hpp"
#include "pattern/boxes.hpp"
#include "search/history_formula.hpp"

namespace life {
namespace {

const RuleClauses& clauses_for(const Rule& rule) {
  // The starts of a batch mostly share their rule.
  thread_local std::optional<std::pair<Rule::Table, RuleClauses>> last;
  if (!last || last->first != rule.table()) last.emplace(rule.table(), RuleClauses(rule.table()));
  return last->second;
}

class PredecessorSearch {
 public:
  PredecessorSearch(const Frame& target, const ReverseOptions& options, const Resources& resources)
      : target_(target), options_(options), resources_(resolved(resources)) {
    resources_.keep_going = {};
  }

  Predecessor run() {
    const Integer margin = options_.margin.value_or(options_.generations + 1);
    if (!target_.topology.is_finite()) result_.margin = margin;
    if (keep_if_right(options_.generations == 0 ? target_.pattern : Pattern())) {
      result_.is_least = options_.fewest;
      return result_;
    }
    const Box near = padded(target_.pattern.bounds().value_or(Box{0, 0, 1, 1}), margin);
    const Box whole = board_around(near, target_.topology.size());
    if (!options_.fewest && keep_earlier_phase(whole)) return result_;
    // A small pattern on a large board mostly has a predecessor close by.
    const bool tries_near =
        !options_.fewest && !target_.rule.fills_empty_space() &&
        4 * near.width * near.height < whole.width * whole.height &&
        lies_on(padded(near, options_.generations + 1), target_.topology.size());
    if (tries_near) search(near);
    if (!result_.frame) search(whole);
    return result_;
  }

 private:
  bool keep_if_right(Pattern cells) {
    const Integer generation = std::max<Integer>(target_.generation - options_.generations, 0);
    Frame frame{std::move(cells), target_.rule, target_.topology, generation, target_.seed, {}, {}};
    if (advance(frame, options_.generations, resources_).pattern != target_.pattern) return false;
    result_.frame = std::move(frame);
    return true;
  }

  /// A periodic pattern needs no search, however far back it goes.
  bool keep_earlier_phase(const Box& window) {
    constexpr int kLongestPeriod = 1024;
    constexpr int kMostCells = 10'000;
    if (target_.pattern.population() > kMostCells) return false;
    const auto cycle = find_cycle(target_, kLongestPeriod, resources_, [](Simulation& run) {
      return run.population() > 2 * kMostCells;
    });
    if (!cycle) return false;
    const Integer periods = (options_.generations + cycle->period - 1) / cycle->period;
    const Pattern earlier =
        advance(target_, periods * cycle->period - options_.generations, resources_)
            .pattern.moved({-periods * cycle->displacement.x, -periods * cycle->displacement.y});
    return earlier.cropped(window) == earlier && keep_if_right(earlier);
  }

  void keep_answer(const HistoryFormula& formula) {
    if (!keep_if_right(formula.answer()))
      throw Error("the solver's answer does not run forwards to this board; please report it");
  }

  void require_room(const Box& window, const RuleClauses& rule) const {
    constexpr double kBytesEachClause = 100;
    constexpr double kBytesEachCell = 2000;  // for its variables, and the count of its row
    constexpr double kMostBytes = 1e12;      // below which the variables can be numbered
    const Box reach = padded(window, options_.generations);
    const Box widest = intersect(reach, board_around(reach, target_.topology.size())).value();
    const double cells = to_double(widest.width * widest.height * options_.generations);
    const double first_cells = to_double(window.width * window.height);
    const double clauses = cells * static_cast<double>(rule.size()) +
                           (options_.fewest ? first_cells * first_cells / 3 : 0);
    require_memory(formatted("searching {}x{} cells to a depth of {}", window.width, window.height,
                             options_.generations),
                   cells * kBytesEachCell + clauses * kBytesEachClause,
                   std::min(resources_.memory, static_cast<std::uint64_t>(kMostBytes)),
                   "take a smaller board or fewer generations, or raise <<memory>>");
  }

  void search(const Box& window) {
    const RuleClauses& rule = clauses_for(target_.rule);
    require_room(window, rule);
    SatSolver solver(options_.fewest ? SatSolver::Goal::proof : SatSolver::Goal::any_answer);
    const HistoryFormula formula(solver, rule, target_, window, options_.generations.get_si());
    if (!solver.solve()) return;
    keep_answer(formula);
    if (!options_.fewest) return;
    try {
      find_fewest(solver, formula, size_of(window));
    } catch (const Stopped& stopped) {
      if (stopped.failure) throw;
    }
  }

  /// Asks for fewer cells than the best has, until that is impossible. It frees only a patch at a
  /// time at first, so that a search that is stopped has a good answer.
  void find_fewest(SatSolver& solver, const HistoryFormula& formula, Size window) {
    const std::span<const Literal> cells = formula.first_cells();
    std::vector<Literal> best;
    const auto note_best = [&] {
      best.clear();
      for (const Literal cell : cells) best.push_back(solver.is_true(cell) ? cell : -cell);
      return result_.frame.value().pattern.population().get_ui();
    };
    const UnaryCount count = solver.upper_count(cells, note_best());
    for (const Literal cell : cells) solver.prefer(-cell);
    solver.require(std::array{-count.back()});
    const auto improve = [&](const Extent& patch) {
      std::vector<Literal> kept;
      for (std::int64_t i = 0; const Literal cell : best) {
        const Cell at{i % window.width, i / window.width};
        if (!patch.holds({at.x, at.y, at.x + 1, at.y + 1})) kept.push_back(cell);
        ++i;
      }
      if (!solver.solve(kept)) return false;
      keep_answer(formula);
      // The empty board has been tried, so the best has a cell.
      solver.require(std::array{-count[note_best() - 1]});
      return true;
    };
    const std::int64_t longest = std::max(window.width, window.height);
    for (std::int64_t side = kSmallestPatch; side < longest; side += side / 3) {
      for (std::int64_t y = -side / 2; y < window.height; y += side / 2) {
        for (std::int64_t x = -side / 2; x < window.width; x += side / 2) {
          while (improve({x, y, x + side, y + side})) {
          }
        }
      }
    }
    while (improve({0, 0, longest, longest})) {
    }
    result_.is_least = true;
  }

  static constexpr std::int64_t kSmallestPatch = 6;

  const Frame& target_;
  const ReverseOptions& options_;
  Resources resources_;
  Predecessor result_;
};

}  // namespace

Predecessor find_predecessor(const Frame& target, const ReverseOptions& options,
                             const Resources& resources) {
  if (!target.rule.is_life_like())
    throw Error(
        formatted("only rules with two states and the 3x3 neighbourhood can be run "
                  "backwards, which {} is not; give another with <<rule>>",
                  target.rule.name()));
  if (options.generations < 0 || options.margin.value_or(0) < 0)
    throw Error("the generations and the margin cannot be negative; give 0 or more");
  require_start(target, resources.engine);
  require_whole_steps(target, options.generations);
  return stoppable(resources, [&] { return PredecessorSearch(target, options, resources).run(); });
}

}  // namespace life
