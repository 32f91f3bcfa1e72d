#include "jobs/starts.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/formatted.hpp"
#include "base/memory_meter.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "formats/board.hpp"
#include "io/byte_source.hpp"

namespace life {
namespace {

/// For a file that was found in a folder.
bool may_hold_patterns(const std::string& path) {
  std::error_code failure;
  return !is_project_file(path) && !to_lower(path).ends_with(".rule") &&
         !std::filesystem::is_other(path, failure);
}

/// An array may hold anything.
bool must_be_pattern(const std::string& path) {
  return format_for_path(path).value_or(Format::npy) != Format::npy;
}

template <class Range>
std::uint64_t size_or_one(const std::optional<Range>& range) {
  return range ? range->size() : 1;
}

void require_sane_sweep(const Inputs& inputs) {
  constexpr std::uint64_t kMostStarts = 100'000'000'000;
  if (inputs.densities && (!inputs.soups || inputs.haul))
    throw Error("only plain soups have a density to sweep; give soups, with no haul");
  const Integer points = Integer(size_or_one(inputs.rules)) * size_or_one(inputs.densities);
  const Integer starts = points * (inputs.soups ? inputs.soups->count : 1);
  if (points > 1 && starts > kMostStarts)
    throw Error(formatted(
        "this sweep has {} starts, and the most is 10^11; take fewer rules, densities or soups",
        starts));
}

}  // namespace

std::string Start::name() const {
  return input + (point.rule.empty() ? "" : " in " + point.rule) +
         (point.density ? " at density " + format_share(*point.density) : "");
}

Frame Start::peek() const {
  if (failure) throw Error(failure->error);
  if (!soup) return frame.value();
  Frame placed = inputs->haul ? place_catagolue(inputs->haul->soup(soup->seed), inputs->read.board)
                              : place(*soup, inputs->read.board);
  if (rule) placed.rule = *rule;
  return placed;
}

Frame Start::take() {
  Frame whole = peek();
  if (frame) frame->pattern = {};
  return whole;
}

Frame Start::outline() const {
  Frame empty =
      soup && !inputs->haul ? to_frame(soup_record(*soup), inputs->read.board, {}) : peek();
  empty.pattern = {};
  if (rule) empty.rule = *rule;
  return empty;
}

Start StartGroup::at(std::uint64_t index) const {
  if (soups == 0) return listed.at(index);
  const Soup soup = soup_at(index);
  Start start{
      "soup:" + (inputs->haul ? inputs->haul->soup(soup.seed).seed : std::to_string(soup.seed)),
      soup, inputs, inputs->seconds_each};
  if (inputs->densities) start.point.density = soup.density;
  if (inputs->rules)
    start.point.rule = start.rule.emplace(inputs->rules->at(rule_number_at(index))).name();
  return start;
}

Soup StartGroup::soup_at(std::uint64_t index) const {
  const Soups& seeds = inputs->soups.value();
  Soup soup = seeds.at((first_soup + index) % seeds.count);
  if (const auto& densities = inputs->densities)
    soup.density = densities->at((first_soup + index) / seeds.count % densities->size());
  return soup;
}

std::uint64_t StartGroup::rule_number_at(std::uint64_t index) const noexcept {
  if (!inputs->rules || !inputs->soups) return 0;
  return (first_soup + index) / inputs->soups->count / size_or_one(inputs->densities);
}

StartGroup StartGroup::slice(std::uint64_t first, std::uint64_t count) const {
  if (soups > 0) return {inputs, first_soup + first, count, {}, ensemble_size};
  const std::span chosen = std::span(listed).subspan(first, count);
  return {inputs, 0, 0, {chosen.begin(), chosen.end()}, ensemble_size};
}

StartGroup StartGroup::part(std::uint64_t index, std::uint64_t parts) const {
  const std::uint64_t first = size() * index / parts;
  return slice(first, size() * (index + 1) / parts - first);
}

bool are_whole_boards(const Inputs& inputs) {
  const BoardOptions& board = inputs.read.board;
  return inputs.soups && !inputs.haul && inputs.additions.empty() && !board.at &&
         board.edits.empty() &&
         choose_topology(soup_record(inputs.soups->first), board).size() ==
             inputs.soups->first.size;
}

Inputs on_plane(Inputs inputs) {
  inputs.read.board.prefer_infinite = true;
  return inputs;
}

Starts::Starts(Inputs inputs, EngineChoice engine, StopToken token)
    : inputs_(std::move(inputs)),
      token_(std::move(token)),
      sweep_(inputs_.additions, inputs_.read) {
  require_sane_sweep(inputs_);
  if (inputs_.rules) inputs_.read.board.rule = inputs_.rules->at(0);
  if (!inputs_.soups) {
    for (const std::string& name : inputs_.names) {
      std::vector<CheckTarget> found = find_targets({name});
      std::erase_if(found, [](const CheckTarget& file) {
        return !file.named && !may_hold_patterns(file.input);
      });
      if (found.empty())
        throw Error("there is no pattern file in this folder; name another", {name});
      files_.insert(files_.end(), found.begin(), found.end());
    }
    may_wait_ = std::ranges::any_of(files_, [](const CheckTarget& file) {
      std::error_code failure;
      return std::filesystem::is_other(file.input == "-" ? "/dev/stdin" : file.input, failure);
    });
    return;
  }
  // What is wrong for one soup is wrong for all, and is said once.
  const BoardOptions& board = inputs_.read.board;
  if (inputs_.haul) static_cast<void>(inputs_.haul->soup(0).cells());
  const Topology topology =
      choose_topology(inputs_.haul ? Record() : soup_record(inputs_.soups->first), board);
  require_runnable(board.rule.value_or(Rule()), topology, engine);
  if (inputs_.rules)
    require_runnable(inputs_.rules->at(inputs_.rules->size() - 1), topology, engine);
}

std::uint64_t Starts::count_soups() const {
  return inputs_.soups
             ? inputs_.soups->count * size_or_one(inputs_.densities) * size_or_one(inputs_.rules)
             : 0;
}

std::uint64_t Starts::expected() const {
  return count_soups() + (inputs_.frames.size() + files()) * size_or_one(inputs_.rules);
}

StartGroup Starts::soups() const { return {&inputs_, 0, sweep_.empty() ? count_soups() : 0}; }

StartGroup Starts::next_group(std::uint64_t most, const StartTest& wanted) {
  if (const std::uint64_t all = waiting_.empty() ? soups().size() : 0; all > 0) {
    const std::uint64_t count = std::min(most, all - index_);
    return {&inputs_, std::exchange(index_, index_ + count), count};
  }
  StartGroup group{&inputs_};
  while (auto start = next(inputs_.seconds_each)) {
    if (wanted && !wanted(*start)) {
      put_back(std::move(*start));
      break;
    }
    group.listed.push_back(std::move(*start));
    if (group.size() == most || memory_meter::is_filling()) break;
  }
  return group;
}

const Start* Starts::look_ahead(std::size_t count) {
  while (waiting_.size() <= count && !may_wait_) {
    auto start = next_swept();
    if (!start) break;
    waiting_.push_back(std::move(*start));
  }
  has_several_ = has_several_ || waiting_.size() > 1;
  return count < waiting_.size() ? &waiting_[count] : nullptr;
}

void Starts::make(Start& start, const std::function<void()>& work) {
  const double before = seconds_left_ ? thread_clock() : 0;
  start.step = ++steps_;
  start.failure = attempt(start.input, token_, work,
                          given_up_steps.contains(steps_) ? 0.0 : seconds_left_, thread_clock);
  if (seconds_left_) *seconds_left_ -= thread_clock() - before;
}

std::optional<Start> Starts::next(std::optional<double> seconds) {
  seconds_left_ = seconds;
  std::optional<Start> start = waiting_.empty() ? next_swept() : std::move(waiting_.front());
  if (!waiting_.empty()) waiting_.pop_front();
  if (start) start->seconds_left = seconds_left_;
  return start;
}

std::optional<Start> Starts::next_swept() {
  if (sweep_.empty()) return next_in_rule();
  if (!swept_) swept_ = next_in_rule();
  if (!swept_ || swept_->failure) return std::exchange(swept_, std::nullopt);
  Start start{swept_->input + sweep_.describe()};
  start.point = swept_->point;
  make(start,
       [&] { start.frame = sweep_.add_to(swept_->peek(), start.input, Warnings(inputs_.read)); });
  if (!sweep_.advance()) swept_.reset();
  return start;
}

std::optional<Start> Starts::next_in_rule() {
  std::optional<Start> start = next_input();
  if (!inputs_.rules || inputs_.soups) return start;
  if (!start && replayed_ < kept_.size() * (inputs_.rules->size() - 1)) {
    start = kept_[replayed_ % kept_.size()];
    start->frame.value().rule = inputs_.rules->at(1 + replayed_++ / kept_.size());
  } else if (start && start->frame) {
    kept_.push_back(*start);
  }
  if (start && start->frame) start->point.rule = start->frame->rule.name();
  return start;
}

std::optional<Start> Starts::next_input() {
  const ReadOptions& options = inputs_.read;
  if (inputs_.soups && index_ < count_soups()) return StartGroup{&inputs_, index_++, 1}.at(0);
  if (!inputs_.soups && given_ < inputs_.frames.size()) {
    Start start{inputs_.frames.size() > 1 ? formatted("frame {}", given_) : ""};
    start.frame = inputs_.frames[given_++];
    if (inputs_.rules) start.frame->rule = inputs_.rules->at(0);
    return start;
  }
  for (; index_ < files_.size(); ++index_, reader_.reset()) {
    const CheckTarget& file = files_[index_];
    Start start{input_name(file.input)};
    if (!reader_) frames_read_ = 0;
    make(start, [&] {
      if (!reader_) reader_.emplace(file.input, options);
      const auto record = reader_->next();
      if (!record) return;
      if (++frames_read_ > 1 && inputs_.label) start.input += formatted("#{}", frames_read_);
      start.frame = to_frame(*record, options.board, Warnings(options));
    });
    if (start.frame) return start;
    if (!start.failure) continue;
    const Error& error = start.failure->error;
    if (!file.named && frames_read_ == 0 && !options.strict && !must_be_pattern(file.input) &&
        !start.failure->is_given_up) {
      Warnings(options).note(error.place(), "skipped: " + error.message());
      continue;
    }
    ++index_;
    reader_.reset();
    return start;
  }
  return std::nullopt;
}

}  // namespace life
