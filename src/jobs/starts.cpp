#include "jobs/starts.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/formatted.hpp"
#include "base/memory_meter.hpp"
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

}  // namespace

Frame Start::peek() const {
  if (failure) throw Error(failure->error);
  if (!soup) return frame.value();
  return inputs->haul ? place_catagolue(inputs->haul->soup(soup->seed), inputs->read.board)
                      : place(*soup, inputs->read.board);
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
  return empty;
}

Start StartGroup::at(std::uint64_t index) const {
  if (soups.count == 0) return listed.at(index);
  const Soup soup = soups.at(index);
  return {"soup:" + (inputs->haul ? inputs->haul->soup(soup.seed).seed : std::to_string(soup.seed)),
          soup, inputs, inputs->seconds_each};
}

StartGroup StartGroup::part(std::uint64_t index, std::uint64_t parts) const {
  const std::uint64_t first = size() * index / parts;
  const std::uint64_t count = size() * (index + 1) / parts - first;
  if (soups.count > 0) return {inputs, {soups.at(first), count}};
  const std::span chosen = std::span(listed).subspan(first, count);
  return {inputs, soups, {chosen.begin(), chosen.end()}};
}

Inputs on_plane(Inputs inputs) {
  inputs.read.board.prefer_infinite = true;
  return inputs;
}

Starts::Starts(Inputs inputs, EngineChoice engine, StopToken token)
    : inputs_(std::move(inputs)),
      token_(std::move(token)),
      sweep_(inputs_.additions, inputs_.read) {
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
    return;
  }
  // What is wrong for one soup is wrong for all, and is said once.
  const BoardOptions& board = inputs_.read.board;
  if (inputs_.haul) static_cast<void>(inputs_.haul->soup(0).cells());
  require_runnable(
      board.rule.value_or(Rule()),
      choose_topology(inputs_.haul ? Record() : soup_record(inputs_.soups->first), board), engine);
}

StartGroup Starts::soups() const {
  return inputs_.soups && sweep_.empty() ? StartGroup{&inputs_, *inputs_.soups} : StartGroup();
}

StartGroup Starts::next_group(std::uint64_t most) {
  StartGroup group = put_back_ ? StartGroup() : soups();
  if (group.size() > 0) {
    group.soups = {group.soups.at(index_), std::min(most, group.size() - index_)};
    index_ += group.size();
    return group;
  }
  while (auto start = next(inputs_.seconds_each)) {
    group.listed.push_back(std::move(*start));
    if (group.size() == most || memory_meter::is_filling()) break;
  }
  return group;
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
  auto start = put_back_ ? std::exchange(put_back_, std::nullopt) : next_swept();
  if (start) start->seconds_left = seconds_left_;
  return start;
}

std::optional<Start> Starts::next_swept() {
  if (sweep_.empty()) return next_input();
  if (!swept_) swept_ = next_input();
  if (!swept_ || swept_->failure) return std::exchange(swept_, std::nullopt);
  Start start{swept_->input + sweep_.describe()};
  make(start,
       [&] { start.frame = sweep_.add_to(swept_->peek(), start.input, Warnings(inputs_.read)); });
  if (!sweep_.advance()) swept_.reset();
  return start;
}

std::optional<Start> Starts::next_input() {
  const ReadOptions& options = inputs_.read;
  if (inputs_.soups && index_ < inputs_.soups->count)
    return StartGroup{&inputs_, *inputs_.soups}.at(index_++);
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
    if (!file.named && frames_read_ == 0 && !options.strict && !format_for_path(file.input) &&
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
