#include "jobs/starts.hpp"

#include <algorithm>
#include <utility>

#include "base/failures.hpp"
#include "engines/setup.hpp"
#include "formats/board.hpp"
#include "jobs/batch_runner.hpp"

namespace life {

Frame Start::peek() const {
  if (error) throw Error(*error);
  return soup ? place(*soup, *board) : frame.value();
}

Frame Start::take() {
  Frame whole = peek();
  if (frame) frame->pattern = {};
  return whole;
}

Frame Start::outline() const {
  Frame empty = soup ? to_frame(soup_record(*soup), *board, {}) : peek();
  empty.pattern = {};
  return empty;
}

Starts::Starts(const Inputs& inputs, EngineChoice engine, bool prefer_infinite)
    : options_(inputs.read), soups_(inputs.soups) {
  options_.board.prefer_infinite = options_.board.prefer_infinite || prefer_infinite;
  if (!soups_) {
    inputs_ = inputs.names;
    return;
  }
  // What is wrong for one soup is wrong for all, and is said once.
  const Topology topology = choose_topology(soup_record(soups_->first), options_.board);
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

std::optional<Soups> Starts::next_soups(std::uint64_t most) {
  const std::uint64_t count = std::min(most, soups_left());
  if (count == 0) return std::nullopt;
  return Soups{soups_.value().at(std::exchange(index_, index_ + count)), count};
}

std::optional<Start> Starts::next() {
  if (soups_) {
    const auto soup = next_soups(1);
    if (!soup) return std::nullopt;
    return Start{"soup:" + std::to_string(soup->first.seed), soup->first, &options_.board, {}, {}};
  }
  around_reading_(true);
  auto start = read_next();
  around_reading_(false);
  return start;
}

std::optional<Start> Starts::read_next() {
  for (; index_ < inputs_.size(); ++index_, reader_.reset()) {
    Start start{inputs_[index_] == "-" ? "<stdin>" : inputs_[index_], {}, &options_.board, {}, {}};
    try {
      if (!reader_) reader_.emplace(inputs_[index_], options_);
      const auto record = reader_->next();
      if (!record) continue;
      start.frame = to_frame(*record, options_.board, Warnings(options_));
    } catch (...) {
      start.error = as_error(std::current_exception()).within({start.input});
      ++index_;
      reader_.reset();
    }
    return start;
  }
  return std::nullopt;
}

}  // namespace life
