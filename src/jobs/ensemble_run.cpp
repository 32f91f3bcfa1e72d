#include "jobs/ensemble_run.hpp"

#include "jobs/start_run.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

/// The starts of a group that could be made, as an ensemble takes them.
struct Entrants {
  Topology topology;
  Boards boards;
  std::vector<Rule> rules;           ///< each that differs from the one before
  std::vector<std::size_t> rule_of;  ///< for each board

  void add(const Frame& frame) {
    topology = frame.topology;
    boards.size = topology.size();
    boards.add(frame.pattern);
    if (rules.empty() || rules.back() != frame.rule) rules.push_back(frame.rule);
    rule_of.push_back(rules.size() - 1);
  }

  [[nodiscard]] std::vector<std::uint64_t> own_rules() const {
    std::vector<std::uint64_t> bits;
    for (std::size_t i = 0; i < rule_of.size() && rules.size() > 1; ++i)
      bits.push_back(i > 0 && rule_of[i] == rule_of[i - 1] ? bits.back()
                                                           : term_bits(rules[rule_of[i]].table()));
    return bits;
  }
};

/// Soups that are their whole board need no frame.
Entrants plain_soups(const StartGroup& group) {
  const Frame outline = group.at(0).outline();
  Entrants entrants{outline.topology, {outline.topology.size()}, {outline.rule}, {}};
  entrants.boards.words.reserve(group.size() * entrants.boards.words_each());
  const std::optional<RuleRange>& rules = group.inputs->rules;
  for (std::uint64_t i = 0; i < group.size(); ++i) {
    entrants.boards.add(group.soup_at(i));
    if (rules && i > 0 && group.rule_number_at(i) != group.rule_number_at(i - 1))
      entrants.rules.push_back(rules->at(group.rule_number_at(i)));
    entrants.rule_of.push_back(entrants.rules.size() - 1);
  }
  return entrants;
}

/// Moves the boards on to the job's end, or by `generations`.
std::vector<Ensemble::End> run_entrants(Entrants& entrants, Ensemble& ensemble, const RunJob& job,
                                        std::uint64_t generations, OrderedMap& map) {
  Boards& boards = entrants.boards;
  const Boards before = boards;
  auto ends = job.until_stable ? ensemble.run_until_stable(boards, generations)
                               : ensemble.advance(boards, generations);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (!ends[i].is_left) continue;
    RunJob alone;
    alone.generations = generations;
    alone.until_stable = job.until_stable;
    alone.keep_unsettled = true;
    const Frame start =
        bare_frame(before[i].pattern(), entrants.rules[entrants.rule_of[i]], entrants.topology);
    Frame last;
    map.within_memory(
        [&](const Resources& resources) { last = last_frame(alone, start, resources); });
    ends[i] = {last.generation.get_ui(), last.period.value_or(0).get_ui()};
    Boards one{boards.size};
    one.add(last.pattern);
    boards.replace(i, one[0]);
  }
  return ends;
}

EnsembleResult run_all(Entrants entrants, const RunJob& job, OrderedMap& map) {
  EnsembleResult result;
  if (entrants.rules.empty()) return result;
  Ensemble ensemble(entrants.topology, Stepper(entrants.rules[0], chosen_instruction_set()),
                    entrants.own_rules());
  const std::uint64_t last = job.generations.get_ui();
  const std::uint64_t every = job.every ? at_most(*job.every, last) : last;
  for (std::uint64_t age = 0; age < last || result.ends.empty(); age += every) {
    if (job.every && last > 0) result.frames.push_back(entrants.boards);
    result.ends = run_entrants(entrants, ensemble, job, std::min(every, last - age), map);
  }
  for (Ensemble::End& end : result.ends) end.generations = job.every ? last : end.generations;
  result.frames.push_back(std::move(entrants.boards));
  return result;
}

EnsembleResult slice_of(const EnsembleResult& all, std::size_t first, std::size_t count) {
  const auto ends = std::span(all.ends).subspan(first, count);
  EnsembleResult part{{}, {}, {ends.begin(), ends.end()}};
  for (const Boards& boards : all.frames) {
    const auto words =
        std::span(boards.words).subspan(first * boards.words_each(), count * boards.words_each());
    part.frames.push_back({boards.size, {words.begin(), words.end()}});
  }
  return part;
}

bool has_counts_alone(const Rule& rule) {
  return rule.is_life_like() && neighbourhood::is_totalistic(rule.table());
}

/// 0 if even a word's worth of boards would take too much memory.
std::uint64_t group_size_for(const RunJob& job, Size size, std::uint64_t starts) {
  constexpr std::uint64_t kWord = Ensemble::kMostBoards;
  // A long run has stragglers, which a longer queue makes rarer.
  constexpr double kLongRun = 500;
  constexpr double kGroupsInFlight = 12;
  const Resources limits = resolved(job.resources);
  const double frames = to_double(frames_each(job));
  const double word_bytes =
      kWord * (frames + 3) * static_cast<double>(8 * Boards{size}.words_each());
  const double room = static_cast<double>(limits.memory) / 2 / limits.threads -
                      static_cast<double>(Ensemble::bytes_for(size));
  constexpr double kLargestWord = 32 << 20;
  if (word_bytes > kLargestWord || kGroupsInFlight * word_bytes > room) return 0;
  const double wanted = job.generations < kLongRun ? 2 : 7;
  const double words =
      std::min({wanted, room / kGroupsInFlight / word_bytes, kLargestWord / 2 / word_bytes,
                static_cast<double>(starts / limits.threads + kWord - 1) / kWord});
  return kWord * std::max<std::uint64_t>(static_cast<std::uint64_t>(words), 1);
}

}  // namespace

std::optional<EnsembleRun> EnsembleRun::choose(const RunJob& job, Batch& batch) {
  const FormatSpec& format = format_spec(job.write.format);
  const StartGroup soups = batch.starts().soups();
  // Only a conversion keeps a file's notes.
  if (job.resources.engine != EngineChoice::automatic || job.inputs.seconds_each || job.split ||
      format.is_picture() || !format.holds(FormatSpec::kManyFrames) ||
      (job.every && job.until_stable) || job.generations > kMaxCoordinate ||
      (job.generations == 0 && soups.size() == 0) || soups.size() == 1)
    return std::nullopt;
  const Start* const listed = soups.size() > 0 ? nullptr : batch.look_ahead(0);
  if (soups.size() == 0 && (listed == nullptr || listed->failure)) return std::nullopt;
  EnsembleRun run{job, listed != nullptr ? listed->outline() : soups.at(0).outline()};
  const auto least = Ensemble::least_boards(run.first.topology);
  if (!least || !run.first.rule.is_life_like() || (soups.size() > 0 && soups.size() < *least))
    return std::nullopt;
  for (std::size_t i = 1; i < *least && listed != nullptr; ++i) {
    const Start* const next = batch.look_ahead(i);
    if (next == nullptr || !run.suits(*next)) return std::nullopt;
  }
  run.group_size = group_size_for(job, run.first.topology.size(), soups.size());
  return run.group_size > 0 ? std::optional(run) : std::nullopt;
}

bool EnsembleRun::suits(const Start& start) const {
  if (!start.frame) return true;
  const Rule& rule = start.frame->rule;
  return start.frame->topology == first.topology &&
         (rule == first.rule || (has_counts_alone(rule) && has_counts_alone(first.rule)));
}

StartOutcomes<EnsembleResult> EnsembleRun::operator()(const StartGroup& group,
                                                      OrderedMap& map) const {
  const bool is_plain = group.soups > 0 && are_whole_boards(*group.inputs);
  Entrants entrants = is_plain ? plain_soups(group) : Entrants();
  std::map<std::uint64_t, Failure> failures;
  for (std::uint64_t i = 0; i < group.size() && !is_plain; ++i) {
    const Start start = group.at(i);
    const auto failure = start.failure ? start.failure
                                       : attempt(start.name(), StopToken::current(),
                                                 [&] { entrants.add(start.peek()); });
    if (failure) failures.emplace(i, *failure);
  }
  const Topology topology = entrants.topology;
  EnsembleResult all = run_all(std::move(entrants), job, map);

  // Each run of starts between two failures is one result.
  StartOutcomes<EnsembleResult> outcomes;
  std::uint64_t count = 0;
  std::size_t board = 0;
  const auto end_run = [&](std::uint64_t end) {
    if (count == 0) return;
    EnsembleResult result =
        count == group.size() ? std::move(all) : slice_of(all, board - count, count);
    result.starts = group.slice(end - count, count);
    for (Start& start : result.starts.listed) start.frame.value().pattern = {};
    outcomes.add({std::move(result), {}, false, std::exchange(count, 0)});
  };
  for (std::uint64_t i = 0; i < group.size(); ++i) {
    if (const auto failed = failures.find(i); failed != failures.end()) {
      end_run(i);
      outcomes.add({{}, failed->second});
    } else if (job.until_stable && !job.keep_unsettled && all.ends[board].period == 0) {
      end_run(i);
      outcomes.add({{}, Failure{unsettled_error(job, topology).within({group.at(i).name()})}});
      ++board;
    } else {
      ++count;
      ++board;
    }
  }
  end_run(group.size());
  return outcomes;
}

EnsembleFrames::EnsembleFrames(const EnsembleRun& run, Form form)
    : job_(run.job),
      form_(form),
      counter_(chosen_instruction_set(), run.first.topology.size()),
      printed_{run.first, {}} {
  if (form == Form::figures) printed_.whole = {0, std::make_optional(std::optional<Box>()), 0};
}

Start EnsembleFrames::start_at(const EnsembleResult& result, std::size_t start) const {
  return result.starts.soups == 0
             ? result.starts.listed[start]
             : StartGroup{&job_.inputs, result.starts.first_soup + start, 1}.at(0);
}

void EnsembleFrames::describe(const EnsembleResult& result, std::size_t start) {
  Frame& frame = printed_.frame;
  const Inputs& inputs = job_.inputs;
  if (inputs.label) printed_.input = start_at(result, start).input;
  if (result.starts.soups == 0) {
    frame = result.starts.listed[start].frame.value();
    frame.notes = {};
    first_generation_ = frame.generation;
    printed_.point = result.starts.listed[start].point;
    return;
  }
  const StartGroup soups{&inputs, result.starts.first_soup, result.starts.soups};
  const Soup soup = soups.soup_at(start);
  if (!inputs.haul) frame.seed = soup.seed;
  if (inputs.densities) printed_.point.density = soup.density;
  if (const std::uint64_t number = soups.rule_number_at(start);
      inputs.rules && std::exchange(rule_number_, number) != number) {
    frame.rule = inputs.rules->at(number);
    printed_.point.rule = frame.rule.name();
  }
}

const PrintedFrame& EnsembleFrames::at(const EnsembleResult& result, std::size_t start,
                                       std::size_t stop) {
  if (stop == 0) describe(result, start);
  Frame& frame = printed_.frame;
  const Ensemble::End& end = result.ends[start];
  const bool is_last = stop + 1 == result.frames.size();
  frame.generation =
      first_generation_ + (is_last ? end.generations : stop * job_.every.value().get_ui());
  if (end.period > 0) frame.period = end.period;
  if (end.period == 0) frame.period.reset();

  const BoardRows board = result.frames[stop][start];
  if (form_ == Form::pattern) frame.pattern = board.pattern();
  if (form_ == Form::rows) printed_.rows = board;
  if (form_ == Form::figures) {
    const Figures figures = counter_.count(board);
    Summary& whole = printed_.whole.value();
    whole.population = figures.population;
    std::optional<Box>& box = whole.bounds.value();
    if (figures.population == 0) box.reset();
    if (figures.population > 0 && !box) box.emplace();
    if (box) {  // in place, as new numbers would each take memory
      box->x = figures.extent.left;
      box->y = figures.extent.top;
      box->width = figures.extent.width();
      box->height = figures.extent.height();
    }
    whole.hash = figures.hash;
  }
  return printed_;
}

}  // namespace life
