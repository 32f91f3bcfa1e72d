#include "jobs/board_group.hpp"

#include "jobs/start_run.hpp"
#include "rules/neighbourhood.hpp"

namespace life {

bool can_share_ensemble(const Rule& a, const Rule& b) {
  const auto has_counts_alone = [](const Rule& rule) {
    return rule.is_life_like() && neighbourhood::is_totalistic(rule.table());
  };
  return a == b || (has_counts_alone(a) && has_counts_alone(b));
}

void BoardGroup::add_rule(const Rule& rule) {
  if (rules_.empty() || rules_.back() != rule) rules_.push_back(rule);
  repeat_rule();
}

std::vector<std::uint64_t> BoardGroup::own_rules() const {
  std::vector<std::uint64_t> bits;
  for (std::size_t i = 0; i < rule_of_.size() && rules_.size() > 1; ++i)
    bits.push_back(i > 0 && rule_of_[i] == rule_of_[i - 1]
                       ? bits.back()
                       : term_bits(rules_[rule_of_[i]].table()));
  return bits;
}

std::vector<Ensemble::End> BoardGroup::advance(std::span<const std::uint64_t> generations,
                                               OrderedMap& map) {
  return run(generations, false, map);
}

std::vector<Ensemble::End> BoardGroup::run_until_stable(std::uint64_t limit, OrderedMap& map) {
  return run({&limit, 1}, true, map);
}

std::vector<Ensemble::End> BoardGroup::run(std::span<const std::uint64_t> generations,
                                           bool until_stable, OrderedMap& map) {
  if (!ensemble_)
    ensemble_.emplace(topology_, Stepper(rules_[0], chosen_instruction_set()), own_rules());
  auto ends = until_stable ? ensemble_->run_until_stable(boards, generations[0])
                           : ensemble_->advance(boards, generations);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (!ends[i].is_left) continue;
    const Frame start = bare_frame(boards[i].pattern(), rules_[rule_of_[i]], topology_);
    Frame last;
    map.within_memory([&](const Resources& resources) {
      last = run_alone(start, generations[i % generations.size()], until_stable, resources);
    });
    ends[i] = {last.generation.get_ui(), last.period.value_or(0).get_ui()};
    Boards one{boards.size};
    one.add(last.pattern);
    boards.replace(i, one[0]);
  }
  return ends;
}

std::uint64_t ensemble_group_size(Size size, std::uint64_t boards, const Integer& generations,
                                  const Integer& frames, const Resources& resources) {
  constexpr std::uint64_t kWord = Ensemble::kMostBoards;
  // A long run has stragglers, which a longer queue makes rarer.
  constexpr double kLongRun = 500;
  constexpr double kGroupsInFlight = 12;
  const Resources limits = resolved(resources);
  const double word_bytes =
      kWord * (to_double(frames) + 3) * static_cast<double>(8 * Boards{size}.words_each());
  const double room = static_cast<double>(limits.memory) / 2 / limits.threads -
                      static_cast<double>(Ensemble::bytes_for(size));
  constexpr double kLargestWord = 32 << 20;
  if (word_bytes > kLargestWord || kGroupsInFlight * word_bytes > room) return 0;
  const double wanted = generations < kLongRun ? 2 : 7;
  const std::uint64_t words_each_thread = (boards / limits.threads + kWord - 1) / kWord;
  const double words =
      std::min({wanted, room / kGroupsInFlight / word_bytes, kLargestWord / 2 / word_bytes,
                static_cast<double>(words_each_thread)});
  return kWord * std::max<std::uint64_t>(static_cast<std::uint64_t>(words), 1);
}

Frame run_alone(const Frame& start, const Integer& generations, bool until_stable,
                const Resources& resources) {
  RunJob job;
  job.generations = generations;
  job.until_stable = until_stable;
  job.keep_unsettled = true;
  return last_frame(job, start, resources);
}

}  // namespace life
