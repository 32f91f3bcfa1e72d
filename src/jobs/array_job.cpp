// Runs the boards of an array: in ensembles where many are alike, and the others one by one.
#include <map>

#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "formats/array.hpp"
#include "formats/board.hpp"
#include "jobs/board_group.hpp"
#include "jobs/job_control.hpp"

namespace life {
namespace {

using Indexes = std::span<const std::size_t>;

/// A job that has been checked, and cut into tasks for the threads.
class ArrayRun {
 public:
  explicit ArrayRun(const ArrayJob& job) : job_(job) {
    require_whole(job.boards);
    require_one_or_each(job.generations.size(), "<<generations>>");
    require_one_or_each(job.rules.size(), "<<rule>>");
    for (const Integer& generations : job.generations) {
      if (generations < 0) throw Error("Life cannot run backwards; give a count of 0 or more");
      if (generations > longest_) longest_ = generations;
    }
    const Size size = job.boards.cells_each() > 0 ? job.boards.size : Size{1, 1};
    topology_ = with_place({"<<topology>>"}, [&] { return named_topology(job.topology, size); });
    if (!topology_.is_finite())
      throw Error(
          "cells would leave an array on an infinite board; use wrap or bounded, or a frame",
          {"<<topology>>"});
    if (topology_.size() != size)
      throw Error(formatted("this board is not {} wide and {} high, as the array's are; give those "
                            "sides",
                            size.width, size.height),
                  {"<<topology>>"});
  }

  [[nodiscard]] const Integer& generations_of(std::size_t board) const {
    return job_.generations[board % job_.generations.size()];
  }
  /// For work that takes one count for all the boards.
  [[nodiscard]] std::uint64_t only_generations() const {
    if (job_.generations.size() != 1 || longest_ > kMaxCoordinate)
      throw Error("this takes one count for all the boards; give one of up to 10^18",
                  {"<<generations>>"});
    return longest_.get_ui();
  }

  /// Calls `together(group, indexes, map)` or `alone(frame, index, resources)` for every board.
  template <class Together, class Alone>
  void run(Host& host, const Together& together, const Alone& alone) {
    constexpr double kLeastUpdatesToShare = 1e6;
    if (job_.boards.states.empty()) return;
    plan();
    JobControl control(host);
    const double updates = static_cast<double>(job_.boards.states.size()) * to_double(longest_);
    OrderedMap map(job_.resources, control.token(),
                   tasks_.size() > 1 && updates > kLeastUpdatesToShare);
    const auto work = [&](std::size_t number) {
      const Task& task = tasks_[number];
      if (task.is_ensemble) {
        BoardGroup group(topology_);
        load(task.boards, group);
        together(group, task.boards, map);
      }
      for (const std::size_t board : task.is_ensemble ? Indexes() : task.boards) {
        const Rule& rule = rule_of(board);
        const Frame start = bare_frame(pattern_in(job_.boards, board, rule), rule, topology_);
        map.within_memory([&](const Resources& resources) { alone(start, board, resources); });
      }
      return true;
    };
    control.until_stopped("in the array", [&] { map.run(tasks_.size(), work, [](auto...) {}); });
  }

 private:
  struct Task {
    Indexes boards;
    bool is_ensemble;
  };

  void require_one_or_each(std::size_t values, const char* setting) const {
    if (values != 1 && values != job_.boards.count)
      throw Error(formatted("there are {} for {}; give one for all the boards, or one for each",
                            plural(values, "value"), plural(job_.boards.count, "board")),
                  {setting});
  }

  [[nodiscard]] const Rule& rule_of(std::size_t board) const {
    return job_.rules[board % job_.rules.size()];
  }

  /// The name of the boards that can share an ensemble with this one, or nothing.
  [[nodiscard]] std::string_view kind_of(std::size_t board) const {
    static const Rule life;
    const Rule& rule = rule_of(board);
    if (!rule.is_life_like() || generations_of(board) > kMaxCoordinate) return {};
    return can_share_ensemble(rule, life) ? life.name() : rule.name();
  }

  void plan() {
    constexpr std::size_t kTasksEachThread = 16;
    const bool all_are_alike = job_.rules.size() == 1 && longest_ <= kMaxCoordinate;
    std::vector<std::size_t>* alike = nullptr;
    for (std::size_t board = 0; board < job_.boards.count; ++board) {
      if (alike == nullptr || !all_are_alike) alike = &kinds_[kind_of(board)];
      alike->push_back(board);
    }
    const auto least = Ensemble::least_boards(topology_);
    for (const auto& [name, boards] : kinds_) {
      const bool may_share = job_.resources.engine == EngineChoice::automatic && !name.empty() &&
                             least && boards.size() >= *least;
      const std::size_t group_size =
          may_share
              ? ensemble_group_size(topology_.size(), boards.size(), longest_, 1, job_.resources)
              : 0;
      const std::size_t each =
          group_size > 0 ? group_size
                         : 1 + boards.size() / kTasksEachThread / resolved(job_.resources).threads;
      for (Indexes left = boards; !left.empty(); left = left.subspan(tasks_.back().boards.size()))
        tasks_.push_back({left.first(std::min(each, left.size())), group_size > 0});
    }
  }

  void load(Indexes boards, BoardGroup& group) const {
    group.boards.words.reserve(boards.size() * group.boards.words_each());
    for (const std::size_t board : boards) {
      if (!group.boards.add_states(job_.boards[board]))
        require_states_of(rule_of(board), job_.boards, board);
      const bool is_new = board == boards[0] || job_.rules.size() > 1;
      is_new ? group.add_rule(rule_of(board)) : group.repeat_rule();
    }
  }

  const ArrayJob& job_;
  Topology topology_;
  Integer longest_;
  std::map<std::string_view, std::vector<std::size_t>> kinds_;
  std::vector<Task> tasks_;
};

/// Where the boards go.
class OutputArray {
 public:
  OutputArray(const BoardArray& input, std::span<std::uint8_t> states)
      : each_(input.cells_each()), states_(states) {
    require_length(states.size(), input.states.size());
  }

  void put(const BoardGroup& group, Indexes boards) const {
    for (std::size_t i = 0; i < boards.size(); ++i) group.boards[i].copy_states(at(boards[i]));
  }
  void put(const Frame& frame, std::size_t board) const {
    copy_states(frame.pattern, box_of(frame.topology.size()), at(board));
  }

 private:
  [[nodiscard]] std::span<std::uint8_t> at(std::size_t board) const {
    return states_.subspan(board * each_, each_);
  }

  std::size_t each_;
  std::span<std::uint8_t> states_;
};

}  // namespace

void advance_array(const ArrayJob& job, std::span<std::uint8_t> boards, Host& host) {
  ArrayRun run(job);
  const OutputArray out(job.boards, boards);
  run.run(
      host,
      [&](BoardGroup& group, Indexes indexes, OrderedMap& map) {
        std::vector<std::uint64_t> generations;
        for (const std::size_t board :
             indexes.first(job.generations.size() > 1 ? indexes.size() : 1))
          generations.push_back(run.generations_of(board).get_ui());
        group.advance(generations, map);
        out.put(group, indexes);
      },
      [&](const Frame& start, std::size_t board, const Resources& resources) {
        out.put(advance(start, run.generations_of(board), resources), board);
      });
}

void settle_array(const ArrayJob& job, std::span<std::uint8_t> boards,
                  std::span<std::int64_t> generations, std::span<std::int64_t> periods,
                  Host& host) {
  ArrayRun run(job);
  const OutputArray out(job.boards, boards);
  const std::uint64_t limit = run.only_generations();
  for (const std::span<std::int64_t> figures : {generations, periods}) {
    require_length(figures.size(), job.boards.count);
    // What a board without cells gives.
    std::ranges::fill(figures, limit > 0 ? 1 : 0);
  }
  run.run(
      host,
      [&](BoardGroup& group, Indexes indexes, OrderedMap& map) {
        for (std::size_t i = 0; const Ensemble::End& end : group.run_until_stable(limit, map)) {
          generations[indexes[i]] = static_cast<std::int64_t>(end.generations);
          periods[indexes[i++]] = static_cast<std::int64_t>(end.period);
        }
        out.put(group, indexes);
      },
      [&](const Frame& start, std::size_t board, const Resources& resources) {
        const Frame last = run_alone(start, limit, true, resources);
        generations[board] = last.generation.get_si();
        periods[board] = last.period.value_or(0).get_si();
        out.put(last, board);
      });
}

void count_array(const ArrayJob& job, std::span<std::int64_t> populations, Host& host) {
  static constexpr std::array<std::uint64_t, 1> kOneGeneration{1};
  ArrayRun run(job);
  const std::uint64_t last = run.only_generations();
  require_length(populations.size(), Integer(last + 1) * job.boards.count);
  if (job.boards.states.empty()) std::ranges::fill(populations, 0);
  run.run(
      host,
      [&](BoardGroup& group, Indexes indexes, OrderedMap& map) {
        for (std::uint64_t age = 0; age <= last; ++age) {
          if (age > 0) group.advance(kOneGeneration, map);
          for (std::size_t i = 0; i < indexes.size(); ++i)
            populations[indexes[i] * (last + 1) + age] = group.boards[i].population();
          stop_point(group.boards.words.size());
        }
      },
      [&](const Frame& start, std::size_t board, const Resources& resources) {
        Simulation simulation(start, resources);
        simulation.expect(last);
        for (std::uint64_t age = 0; age <= last; ++age) {
          advance_fully(simulation, age > 0 ? 1 : 0);
          populations[board * (last + 1) + age] = simulation.population().get_si();
        }
      });
}

}  // namespace life
