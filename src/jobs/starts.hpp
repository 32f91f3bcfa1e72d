#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/record_reader.hpp"
#include "jobs/job_control.hpp"
#include "jobs/sweep.hpp"
#include "life/job.hpp"
#include "verify/check.hpp"

namespace life {

/// One frame to start from, or why an input gave none.
struct Start {
  std::string input;         ///< its name, or `soup:SEED`
  std::optional<Soup> soup;  ///< made only when asked for, so that a worker can do it
  const BoardOptions* board = nullptr;
  std::optional<Frame> frame;
  std::optional<Error> error;
  const Haul* haul = nullptr;               ///< if the soup is Catagolue's
  std::optional<double> seconds_left = {};  ///< of `Inputs::seconds_each`, once it is read

  /// Hands over the cells, so that a large board is not held twice. Throws the error if there is
  /// one.
  [[nodiscard]] Frame take();
  /// The frame, which stays here too.
  [[nodiscard]] Frame peek() const;
  /// All of the frame but its cells.
  [[nodiscard]] Frame outline() const;
};

/// The starts of a job: every frame of every input, or the soups.
class Starts {
 public:
  Starts(const Inputs& inputs, EngineChoice engine, bool prefer_infinite,
         const JobControl& control);

  /// After a bad input it goes on with the next.
  [[nodiscard]] std::optional<Start> next();
  /// These are called before and after each read of an input.
  void around_reading(std::function<void()> before, std::function<void()> after) {
    before_reading_ = std::move(before);
    after_reading_ = std::move(after);
  }
  /// Up to `most` soups at once.
  [[nodiscard]] std::optional<Soups> next_soups(std::uint64_t most);

  /// The soups, if the starts are just those, so that they can be handed out by number.
  [[nodiscard]] std::optional<Soups> soups() const noexcept {
    return sweep_.empty() ? soups_ : std::nullopt;
  }
  [[nodiscard]] const std::optional<Haul>& haul() const noexcept { return haul_; }
  [[nodiscard]] Start start_of(const Soup& soup) const;
  [[nodiscard]] std::uint64_t soups_left() const noexcept {
    return soups_ ? soups_->count - index_ : 0;
  }
  /// Enough small soups that handing them to a thread costs little beside running them.
  [[nodiscard]] std::uint64_t soups_per_task() const;
  [[nodiscard]] const BoardOptions& board() const noexcept { return options_.board; }
  [[nodiscard]] Warnings warnings() const { return Warnings(options_); }
  [[nodiscard]] std::size_t inputs() const noexcept { return inputs_.size(); }
  [[nodiscard]] bool has_time_limit() const noexcept { return seconds_each_.has_value(); }
  /// Whether there are surely several.
  [[nodiscard]] bool is_batch() const noexcept {
    return sweep_.has_several() || (soups_ ? soups_->count > 1 : inputs_.size() > 1);
  }

 private:
  [[nodiscard]] std::optional<Start> next_swept();
  [[nodiscard]] std::optional<Start> next_bare();
  [[nodiscard]] std::optional<Start> read_next();
  /// Does some of the work of making a start, and returns the start's failure.
  [[nodiscard]] std::optional<Error> attempt(const std::string& input,
                                             const std::function<void()>& work);
  [[nodiscard]] std::optional<double> seconds_left() const;

  const JobControl& control_;
  std::optional<Stopwatch> watch_;  // on the start in hand; waiting for a pipe is not its time
  std::function<void()> before_reading_ = [] {};
  std::function<void()> after_reading_ = [] {};
  ReadOptions options_;
  std::optional<Soups> soups_;
  std::optional<Haul> haul_;
  bool is_labelled_;
  std::optional<double> seconds_each_;
  Sweep sweep_;
  std::optional<Start> swept_;  // the start that the sweep is adding to
  std::vector<CheckTarget> inputs_;
  std::uint64_t frames_read_ = 0;  // of the input in hand
  std::uint64_t index_ = 0;
  std::optional<RecordReader> reader_;
};

}  // namespace life
