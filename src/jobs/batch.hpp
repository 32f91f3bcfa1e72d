#pragma once

#include "engines/setup.hpp"
#include "jobs/backend.hpp"
#include "jobs/checkpointer.hpp"
#include "jobs/ordered_map.hpp"
#include "jobs/serialization.hpp"

// The one way to run a verb over many starts. A verb is a pure function from a `Start` and its
// `Resources` to a result that `pack` can turn into bytes.
namespace life {

/// Enough that the threads of all processes end their shares at about the same time.
inline constexpr std::uint64_t kGroupsPerThread = 16;

template <class Verb>
using ResultOf = std::invoke_result_t<const Verb&, const Start&, const Resources&>;

/// What came of one start, or of several soups in a row if their results can be added up.
template <class Result>
struct StartOutcome {
  std::optional<Result> result;
  std::optional<Failure> failure;
  bool is_soup = false;
  std::uint64_t starts = 1;

  void serialize(auto& archive) { archive(result, failure, is_soup, starts); }
};

template <class Result>
struct StartOutcomes {
  std::vector<StartOutcome<Result>> all;
  std::optional<std::string> stopped_at;  ///< the input, if a stop left it and the rest undone

  void add(StartOutcome<Result> next) {
    if constexpr (requires(Result sum) { sum.add(sum); }) {
      if (auto* const last = all.empty() ? nullptr : &all.back();
          last && last->result && next.result && next.is_soup) {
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

/// The work of one thread of `map`.
template <class Verb>
StartOutcomes<ResultOf<Verb>> compute(const Verb& verb, const StartGroup& group, OrderedMap& map) {
  StartOutcomes<ResultOf<Verb>> outcomes;
  for (std::uint64_t index = 0; index < group.size() && !outcomes.stopped_at; ++index) try {
      const Start start = group.at(index);
      StartOutcome<ResultOf<Verb>> outcome{{}, start.failure, group.listed.empty()};
      const auto work = [&](const Resources& resources) {
        StopScope::poll();
        if (start.soup) require_room_for(*start.soup, resources);
        outcome.result = verb(start, resources);
      };
      if (!start.failure)
        outcome.failure = attempt(
            start.input, StopToken::current(), [&] { map.within_memory(work); },
            start.seconds_left);
      outcomes.add(std::move(outcome));
    } catch (const StopError& stop) {
      outcomes.stopped_at = stop.place().file;
    }
  return outcomes;
}

/// The work of one process, on all its threads.
template <class Verb>
StartOutcomes<ResultOf<Verb>> compute(const Verb& verb, const StartGroup& group,
                                      const Resources& resources) {
  const std::uint64_t parts =
      std::min<std::uint64_t>(group.size(), kGroupsPerThread * resolved(resources).threads);
  OrderedMap map(resources, StopToken::current(), true);
  StartOutcomes<ResultOf<Verb>> outcomes;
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
  /// Null without a checkpoint.
  [[nodiscard]] Checkpointer* checkpointer() noexcept {
    return checkpointer_ ? &*checkpointer_ : nullptr;
  }

  /// Gives `sink` the result of each start, in order. With a checkpoint they wait in its spool
  /// until the end, unless the sink saves itself through `Checkpointer::add_own_state`.
  template <class Verb, class Sink>
  void map(const Verb& verb, const Sink& sink) {
    using Result = ResultOf<Verb>;
    Spool* const spool =
        checkpointer_ && !checkpointer_->add_own_state ? &checkpointer_->spool() : nullptr;
    const auto deliver = [&](const StartGroup& group, StartOutcomes<Result>& outcomes) {
      for (std::uint64_t index = 0; const StartOutcome<Result>& outcome : outcomes.all) {
        if (outcome.result && spool == nullptr) sink(*outcome.result);
        if (outcome.result && spool != nullptr) spool->write_record(pack(*outcome.result));
        if (checkpointer_ && !group.listed.empty())
          checkpointer_->begin_start(group.listed[index++]);
        finish_starts(outcome.starts, outcome.failure);
      }
      if (outcomes.stopped_at) throw StopError({*outcomes.stopped_at});
    };
    OrderedMap map(resources_, control_.token(), starts_.is_batch() && !is_shared());
    const auto work = [&](const StartGroup& group) {
      if (!is_shared()) return compute(verb, group, map);
      const std::vector<std::string> replies = backend_.share(group);
      if (replies.empty()) return compute(verb, group, resources_);
      StartOutcomes<Result> outcomes;
      for (const std::string& reply : replies) {
        auto more = unpack<StartOutcomes<Result>>(reply);
        outcomes.add(more);
      }
      return outcomes;
    };
    until_done([&] { map.run([&] { return next_group(group_size()); }, work, deliver); });
    if (spool != nullptr)
      spool->for_each_record([&](std::string bytes) { sink(unpack<Result>(std::move(bytes))); });
  }

  /// For work that prints as it goes, so that each start has its turn, with all the threads.
  void map_in_turn(const std::function<void(Start&)>& work);

  /// Ends the output, and removes the checkpoint unless the host threw the output away.
  void finish();

  bool is_failure_fatal = false;  ///< as where a sum that lacks one start would mislead

 private:
  [[nodiscard]] bool is_shared() const { return starts_.is_batch() && backend_.threads_in_all(); }
  [[nodiscard]] std::uint64_t group_size() const;
  [[nodiscard]] std::optional<StartGroup> next_group(std::uint64_t most);
  void finish_starts(std::uint64_t count, const std::optional<Failure>& failure);
  void until_done(const std::function<void()>& work);
  void before_unstoppable_step();

  JobControl& control_;
  Backend& backend_;
  Resources resources_;
  Starts starts_;
  std::optional<Checkpointer> checkpointer_;
  std::uint64_t done_ = 0;
  Stopwatch watch_;
};

}  // namespace life
