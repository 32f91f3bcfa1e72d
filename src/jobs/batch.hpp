#pragma once

#include "engines/setup.hpp"
#include "jobs/backend.hpp"
#include "jobs/checkpointer.hpp"
#include "jobs/ordered_map.hpp"
#include "jobs/serialization.hpp"

// The one way to run a verb over many starts. A verb is a pure function from a `Start` and its
// `Resources` to a result that `pack` can turn into bytes. An `EnsembleVerb` takes whole groups.
namespace life {

/// Enough that the threads of all processes end their shares at about the same time.
inline constexpr std::uint64_t kGroupsPerThread = 16;

/// What came of one start, or of several in a row if they have one result between them.
template <class Result>
struct StartOutcome {
  std::optional<Result> result;
  std::optional<Failure> failure;
  bool is_soup = false;
  std::uint64_t starts = 1;
  SweepPoint point = {};

  void serialize(auto& archive) { archive(result, failure, is_soup, starts, point); }
};

template <class Result>
struct StartOutcomes {
  using Value = Result;

  std::vector<StartOutcome<Result>> all;
  std::optional<std::string> stopped_at;  ///< the input, if a stop left it and the rest undone

  void add(StartOutcome<Result> next) {
    if constexpr (requires(Result sum) { sum.add(sum); }) {
      if (auto* const last = all.empty() ? nullptr : &all.back();
          last && last->result && next.result && next.is_soup && next.point == last->point) {
        last->starts += next.starts;
        return last->result->add(*next.result);
      }
    }
    all.push_back(std::move(next));
  }
  void add(StartOutcomes& more) {
    if (stopped_at) return;
    for (StartOutcome<Result>& outcome : more.all) add(std::move(outcome));
    stopped_at = more.stopped_at;
  }
  void serialize(auto& archive) { archive(all, stopped_at); }
};

/// It takes the starts that it `suits`, `group_size` at a time, and gives their outcomes itself.
template <class Verb>
concept EnsembleVerb = requires(const Verb& verb, const Start& start) {
  verb.suits(start);
  verb.group_size;
};

template <EnsembleVerb Verb>
auto compute(const Verb& verb, const StartGroup& group, OrderedMap& map) {
  return verb(group, map);
}

/// The work of one thread of `map`.
template <class Verb>
auto compute(const Verb& verb, const StartGroup& group, OrderedMap& map) {
  using Result = std::invoke_result_t<const Verb&, const Start&, const Resources&>;
  StartOutcomes<Result> outcomes;
  for (std::uint64_t index = 0; index < group.size() && !outcomes.stopped_at; ++index) try {
      const Start start = group.at(index);
      StartOutcome<Result> outcome{{}, start.failure, group.listed.empty(), 1, start.point};
      const auto work = [&](const Resources& resources) {
        StopScope::poll();
        if (start.soup) require_room_for(*start.soup, resources);
        outcome.result = verb(start, resources);
      };
      if (!start.failure)
        outcome.failure = attempt(
            start.name(), StopToken::current(), [&] { map.within_memory(work); },
            start.seconds_left);
      outcomes.add(std::move(outcome));
    } catch (const StopError& stop) {
      outcomes.stopped_at = stop.place().file;
    }
  return outcomes;
}

template <class Verb>
using OutcomesOf =
    decltype(compute(std::declval<Verb>(), StartGroup(), std::declval<OrderedMap&>()));

/// The work of one process, on all its threads.
template <class Verb>
OutcomesOf<Verb> compute(const Verb& verb, const StartGroup& group, const Resources& resources) {
  std::uint64_t parts =
      std::min<std::uint64_t>(group.size(), kGroupsPerThread * resolved(resources).threads);
  if (const std::uint64_t each = group.ensemble_size; each > 0)
    parts = (group.size() + each - 1) / each;
  OrderedMap map(resources, StopToken::current(), true);
  OutcomesOf<Verb> outcomes;
  map.run(
      parts, [&](std::uint64_t index) { return compute(verb, group.part(index, parts), map); },
      [&](std::uint64_t /*index*/, auto& more) { outcomes.add(more); });
  return outcomes;
}

template <class Verb>
RemoteWork remote_work(Verb verb, Inputs inputs) {
  return [verb = std::move(verb), inputs = std::move(inputs)](StartGroup group,
                                                              const Resources& resources) {
    group.inputs = &inputs;
    return pack(compute(verb, group, resources));
  };
}

/// Takes a job's starts from where its checkpoint left off, reports those that fail, and saves.
class Batch {
 public:
  /// `identity` is all but the starts that tells this job's checkpoint from another's. Its text
  /// must stay as it was released, or older checkpoints would be refused.
  Batch(Inputs inputs, Resources resources, const std::optional<CheckpointOptions>& checkpoint,
        std::string_view identity, JobControl& control, Backend& backend);

  [[nodiscard]] const Starts& starts() const noexcept { return starts_; }
  /// As `Starts::look_ahead`.
  [[nodiscard]] const Start* look_ahead(std::size_t count);
  /// Null without a checkpoint.
  [[nodiscard]] Checkpointer* checkpointer() noexcept {
    return checkpointer_ ? &*checkpointer_ : nullptr;
  }

  /// Gives `sink` the result of each start in order, and its `SweepPoint` if it takes one. With a
  /// checkpoint they wait in its spool until the end, unless the sink saves itself through
  /// `Checkpointer::add_own_state`.
  template <class Verb, class Sink>
  void map(const Verb& verb, const Sink& sink) {
    using Outcomes = OutcomesOf<Verb>;
    using Result = typename Outcomes::Value;
    Spool* const spool =
        checkpointer_ && !checkpointer_->add_own_state ? &checkpointer_->spool() : nullptr;
    const auto give = [&](const Result& result, const SweepPoint& point) {
      if constexpr (requires { sink(result, point); }) {
        sink(result, point);
      } else {
        sink(result);
      }
    };
    const auto deliver = [&](const StartGroup& group, Outcomes& outcomes) {
      for (std::uint64_t first = 0; const StartOutcome<Result>& outcome : outcomes.all) {
        if (outcome.result && spool == nullptr) give(*outcome.result, outcome.point);
        if (outcome.result && spool != nullptr) spool_result(pack(*outcome.result), outcome.point);
        finish_starts(group, std::exchange(first, first + outcome.starts), outcome.starts,
                      outcome.failure);
      }
      if (outcomes.stopped_at) throw StopError({*outcomes.stopped_at});
    };
    OrderedMap map(resources_, control_.token(), starts_.is_batch() && !is_shared());
    const auto next = [&] {
      if constexpr (EnsembleVerb<Verb>) {
        return next_group(verb.group_size, [&](const Start& start) { return verb.suits(start); });
      } else {
        return next_group(group_size());
      }
    };
    const auto work = [&](const StartGroup& group) {
      if (!is_shared()) return compute(verb, group, map);
      const std::vector<std::string> replies = backend_.share(group);
      if (replies.empty()) return compute(verb, group, resources_);
      Outcomes outcomes;
      for (const std::string& reply : replies) {
        auto more = unpack<Outcomes>(reply);
        outcomes.add(more);
      }
      return outcomes;
    };
    until_done([&] { map.run(next, work, deliver); });
    if (spool != nullptr)
      for_each_spooled([&](std::string bytes, const SweepPoint& point) {
        give(unpack<Result>(std::move(bytes)), point);
      });
  }

  // The results that wait for the end of a checkpointed job.
  void spool_result(std::string_view bytes, const SweepPoint& point);
  void for_each_spooled(const std::function<void(std::string, const SweepPoint&)>& sink);

  /// For work that prints as it goes, so that each start has its turn, with all the threads.
  void map_in_turn(const std::function<void(Start&)>& work);

  /// Ends the output, and removes the checkpoint unless the host threw the output away.
  void finish();

  bool is_failure_fatal = false;  ///< as where a sum that lacks one start would mislead

 private:
  [[nodiscard]] bool is_shared() const { return starts_.is_batch() && backend_.threads_in_all(); }
  [[nodiscard]] std::uint64_t group_size() const;
  /// For one thread, or for all of them if they are shared. With `suits`, it is an ensemble.
  [[nodiscard]] std::optional<StartGroup> next_group(std::uint64_t most,
                                                     const StartTest& suits = {});
  [[nodiscard]] std::optional<StartGroup> take_starts(std::uint64_t most,
                                                      const StartTest& wanted = {});
  void finish_starts(const StartGroup& group, std::uint64_t first, std::uint64_t count,
                     const std::optional<Failure>& failure);
  void finish_starts(std::uint64_t count, const std::optional<Failure>& failure);
  void show_progress();
  /// Saves, and says where the job was stopped.
  [[nodiscard]] FatalError stopped(const StopError& error);
  void until_done(const std::function<void()>& work);
  void before_unstoppable_step();

  JobControl& control_;
  Backend& backend_;
  Resources resources_;
  Starts starts_;
  std::optional<Checkpointer> checkpointer_;
  std::uint64_t left_ = 0;  // at the beginning, if that is known
  std::uint64_t done_ = 0;
  Stopwatch watch_;
};

}  // namespace life
