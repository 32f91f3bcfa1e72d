#include "jobs/ensemble_run.hpp"

#include "jobs/board_group.hpp"
#include "jobs/start_run.hpp"

namespace life {
namespace {

/// Soups that are their whole board need no frame.
void add_plain_soups(const StartGroup& starts, BoardGroup& group) {
  group.boards.words.reserve(starts.size() * group.boards.words_each());
  for (std::uint64_t i = 0; i < starts.size(); ++i) {
    group.boards.add(starts.soup_at(i));
    if (i == 0) {
      group.add_rule(starts.at(0).outline().rule);
    } else if (starts.rule_number_at(i) != starts.rule_number_at(i - 1)) {
      group.add_rule(starts.inputs->rules.value().at(starts.rule_number_at(i)));
    } else {
      group.repeat_rule();
    }
  }
}

EnsembleResult run_all(BoardGroup& group, const RunJob& job, OrderedMap& map) {
  EnsembleResult result;
  const std::uint64_t last = job.generations.get_ui();
  const std::uint64_t every = job.every ? at_most(*job.every, last) : last;
  for (std::uint64_t age = 0; age < last || result.ends.empty(); age += every) {
    if (job.every && last > 0) result.frames.push_back(group.boards);
    const std::uint64_t generations = std::min(every, last - age);
    result.ends = job.until_stable ? group.run_until_stable(generations, map)
                                   : group.advance({&generations, 1}, map);
  }
  for (Ensemble::End& end : result.ends) end.generations = job.every ? last : end.generations;
  result.frames.push_back(std::move(group.boards));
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
  run.group_size = ensemble_group_size(run.first.topology.size(), soups.size(), job.generations,
                                       frames_each(job), job.resources);
  return run.group_size > 0 ? std::optional(run) : std::nullopt;
}

bool EnsembleRun::suits(const Start& start) const {
  return !start.frame || (start.frame->topology == first.topology &&
                          can_share_ensemble(start.frame->rule, first.rule));
}

StartOutcomes<EnsembleResult> EnsembleRun::operator()(const StartGroup& group,
                                                      OrderedMap& map) const {
  const bool is_plain = group.soups > 0 && are_whole_boards(*group.inputs);
  std::optional<BoardGroup> boards;
  const auto group_on = [&](const Topology& board) -> BoardGroup& {
    return boards ? *boards : boards.emplace(board);
  };
  if (is_plain) add_plain_soups(group, group_on(group.at(0).outline().topology));
  std::map<std::uint64_t, Failure> failures;
  for (std::uint64_t i = 0; i < group.size() && !is_plain; ++i) {
    const Start start = group.at(i);
    const auto add = [&] {
      const Frame frame = start.peek();
      group_on(frame.topology).boards.add(frame.pattern);
      boards->add_rule(frame.rule);
    };
    const auto failure =
        start.failure ? start.failure : attempt(start.name(), StopToken::current(), add);
    if (failure) failures.emplace(i, *failure);
  }
  EnsembleResult all = boards ? run_all(*boards, job, map) : EnsembleResult();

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
      outcomes.add(
          {{},
           Failure{unsettled_error(job, boards.value().topology()).within({group.at(i).name()})}});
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
