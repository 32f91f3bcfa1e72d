#include "jobs/starts.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/failures.hpp"
#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "formats/board.hpp"
#include "io/byte_source.hpp"
#include "jobs/batch_runner.hpp"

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
  if (error) throw Error(*error);
  if (!soup) return frame.value();
  return haul != nullptr ? place_catagolue(haul->soup(soup->seed), *board) : place(*soup, *board);
}

Frame Start::take() {
  Frame whole = peek();
  if (frame) frame->pattern = {};
  return whole;
}

Frame Start::outline() const {
  Frame empty = soup && haul == nullptr ? to_frame(soup_record(*soup), *board, {}) : peek();
  empty.pattern = {};
  return empty;
}

Starts::Starts(const Inputs& inputs, EngineChoice engine, bool prefer_infinite,
               const JobControl& control)
    : control_(control),
      options_(inputs.read),
      soups_(inputs.soups),
      haul_(inputs.haul),
      is_labelled_(inputs.label),
      seconds_each_(inputs.seconds_each),
      sweep_(inputs.additions, inputs.read) {
  options_.board.prefer_infinite = options_.board.prefer_infinite || prefer_infinite;
  if (!soups_) {
    for (const std::string& name : inputs.names) {
      std::vector<CheckTarget> files = find_targets({name});
      std::erase_if(files, [](const CheckTarget& file) {
        return !file.named && !may_hold_patterns(file.input);
      });
      if (files.empty())
        throw Error("there is no pattern file in this folder; name another", {name});
      inputs_.insert(inputs_.end(), files.begin(), files.end());
    }
    return;
  }
  // What is wrong for one soup is wrong for all, and is said once.
  if (haul_) static_cast<void>(haul_->soup(0).cells());
  const Topology topology =
      choose_topology(haul_ ? Record() : soup_record(soups_->first), options_.board);
  require_runnable(options_.board.rule.value_or(Rule()), topology, engine);
}

std::uint64_t Starts::soups_per_task() const {
  constexpr double kCellsPerTask = 32768;
  constexpr std::uint64_t kLeastTasks = 64;
  const Size size = soups_.value().first.size;
  const double soups =
      kCellsPerTask /
      std::max(static_cast<double>(size.width) * static_cast<double>(size.height), 256.0);
  return std::max<std::uint64_t>(
      std::min(static_cast<std::uint64_t>(soups), soups_.value().count / kLeastTasks), 1);
}

Start Starts::start_of(const Soup& soup) const {
  return {"soup:" + (haul_ ? haul_->soup(soup.seed).seed : std::to_string(soup.seed)),
          soup,
          &options_.board,
          {},
          {},
          haul_ ? &*haul_ : nullptr};
}

std::optional<Soups> Starts::next_soups(std::uint64_t most) {
  const std::uint64_t count = sweep_.empty() ? std::min(most, soups_left()) : 0;
  if (count == 0) return std::nullopt;
  return Soups{soups_.value().at(std::exchange(index_, index_ + count)), count};
}

std::optional<double> Starts::seconds_left() const {
  return watch_ ? std::optional(*seconds_each_ - watch_->seconds()) : std::nullopt;
}

std::optional<Error> Starts::attempt(const std::string& input, const std::function<void()>& work) {
  const auto keep_going = [this](const Progress& /*progress*/) {
    return !control_.must_stop() && seconds_left().value_or(0) >= 0;
  };
  return control_.attempt(input, [&] { stoppable(keep_going, work); });
}

std::optional<Start> Starts::next() {
  if (seconds_each_) watch_.emplace(thread_clock);
  auto start = next_swept();
  if (start) start->seconds_left = seconds_left();
  return start;
}

std::optional<Start> Starts::next_swept() {
  if (sweep_.empty()) return next_bare();
  if (!swept_) swept_ = next_bare();
  if (!swept_ || swept_->error) return std::exchange(swept_, std::nullopt);
  Start start{swept_->input + sweep_.describe(), {}, &options_.board, {}, {}};
  start.error = attempt(
      start.input, [&] { start.frame = sweep_.add_to(swept_->peek(), start.input, warnings()); });
  if (!sweep_.advance()) swept_.reset();
  return start;
}

std::optional<Start> Starts::next_bare() {
  if (soups_)
    return soups_left() > 0 ? std::optional(start_of(soups_->at(index_++))) : std::nullopt;
  before_reading_();
  auto start = read_next();
  after_reading_();
  return start;
}

std::optional<Start> Starts::read_next() {
  for (; index_ < inputs_.size(); ++index_, reader_.reset()) {
    const CheckTarget& file = inputs_[index_];
    Start start{input_name(file.input), {}, &options_.board, {}, {}};
    if (!reader_) frames_read_ = 0;
    start.error = attempt(start.input, [&] {
      if (!reader_) reader_.emplace(file.input, options_);
      const auto record = reader_->next();
      if (!record) return;
      if (++frames_read_ > 1 && is_labelled_) start.input += formatted("#{}", frames_read_);
      start.frame = to_frame(*record, options_.board, Warnings(options_));
    });
    if (!start.error && !start.frame) continue;
    if (start.error) {
      const bool is_stray = !file.named && frames_read_ == 0 && !options_.strict &&
                            !format_for_path(file.input) && seconds_left().value_or(0) >= 0;
      if (is_stray) {
        warnings().note(start.error->place(), "skipped: " + start.error->message());
        continue;
      }
      ++index_;
      reader_.reset();
    }
    return start;
  }
  return std::nullopt;
}

}  // namespace life
