#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/record_reader.hpp"
#include "formats/sweep_point.hpp"
#include "jobs/job_control.hpp"
#include "jobs/sweep.hpp"
#include "life/job.hpp"
#include "verify/check.hpp"

namespace life {

/// One frame to start from, or why an input gave none.
struct Start {
  std::string input;               ///< its name, or `soup:SEED`
  std::optional<Soup> soup = {};   ///< made only when asked for, so that a worker can do it
  const Inputs* inputs = nullptr;  ///< that say how to make it
  std::optional<double> seconds_left = {};  ///< of `Inputs::seconds_each`, once it is read
  std::optional<Frame> frame = {};
  std::optional<Failure> failure = {};
  std::uint64_t step = 0;  ///< of `Starts`, that made it or failed to
  SweepPoint point = {};
  std::optional<Rule> rule = {};  ///< for the soup, in a sweep over rules

  /// For a message: its input, and its place in a sweep.
  [[nodiscard]] std::string name() const;

  /// Hands over the cells, so that a large board is not held twice. Throws the failure, if any.
  [[nodiscard]] Frame take();
  /// The frame, which stays here too.
  [[nodiscard]] Frame peek() const;
  /// All of the frame but its cells.
  [[nodiscard]] Frame outline() const;
};

/// Starts that follow each other: soups, which go by their numbers in the whole job, or else a
/// list.
struct StartGroup {
  const Inputs* inputs = nullptr;
  std::uint64_t first_soup = 0;
  std::uint64_t soups = 0;
  std::vector<Start> listed = {};
  /// How many go to their verb together, since they share a small board. 0 if each goes alone.
  std::uint64_t ensemble_size = 0;

  [[nodiscard]] std::uint64_t size() const noexcept { return soups + listed.size(); }
  [[nodiscard]] Start at(std::uint64_t index) const;
  // These cost much less than `at`.
  [[nodiscard]] Soup soup_at(std::uint64_t index) const;
  /// The number of its rule in a sweep, or else 0.
  [[nodiscard]] std::uint64_t rule_number_at(std::uint64_t index) const noexcept;

  [[nodiscard]] StartGroup slice(std::uint64_t first, std::uint64_t count) const;
  /// One of `parts` groups of about the same size.
  [[nodiscard]] StartGroup part(std::uint64_t index, std::uint64_t parts) const;
};

using StartTest = std::function<bool(const Start&)>;

[[nodiscard]] inline bool is_sweep(const Inputs& inputs) noexcept {
  return inputs.rules || inputs.densities;
}
/// Whether the starts are soups, each of which is its whole board as it comes.
[[nodiscard]] bool are_whole_boards(const Inputs& inputs);
/// The same inputs, with drawings and soups on the plane unless a board is stated.
[[nodiscard]] Inputs on_plane(Inputs inputs);

/// The starts of a job: every frame of every input, or the soups.
class Starts {
 public:
  Starts(Inputs inputs, EngineChoice engine, StopToken token = {});

  /// After a bad input it goes on with the next. Making the start may take `seconds`.
  [[nodiscard]] std::optional<Start> next(std::optional<double> seconds = {});
  /// Up to `most` starts, each within the time that the inputs allow. It is empty at the end, or
  /// if the next start is listed and not `wanted`.
  [[nodiscard]] StartGroup next_group(std::uint64_t most, const StartTest& wanted = {});
  /// Makes this start the next one again.
  void put_back(Start start) { waiting_.push_front(std::move(start)); }
  /// The start that many after the next, unless there is none or it may be slow to come.
  [[nodiscard]] const Start* look_ahead(std::size_t count);

  /// All the soups, if the starts are just those, or else an empty group.
  [[nodiscard]] StartGroup soups() const;
  [[nodiscard]] const Inputs& inputs() const noexcept { return inputs_; }
  [[nodiscard]] std::size_t files() const noexcept { return files_.size(); }
  /// How many there will be, if each file holds one.
  [[nodiscard]] std::uint64_t expected() const;
  /// Whether there are surely several.
  [[nodiscard]] bool is_batch() const {
    return sweep_.has_several() || has_several_ || expected() > 1;
  }

  /// The steps that ran out of time before a checkpoint, and so must again.
  std::set<std::uint64_t> given_up_steps;

 private:
  [[nodiscard]] std::optional<Start> next_swept();
  [[nodiscard]] std::optional<Start> next_in_rule();
  [[nodiscard]] std::optional<Start> next_input();
  [[nodiscard]] std::uint64_t count_soups() const;
  /// Does one step of the work of making a start. Waiting for a pipe does not count as its time.
  void make(Start& start, const std::function<void()>& work);

  Inputs inputs_;
  StopToken token_;
  std::optional<double> seconds_left_;  // for the start in hand
  std::uint64_t steps_ = 0;
  Sweep sweep_;
  std::optional<Start> swept_;  // the start that the sweep is adding to
  std::deque<Start> waiting_;
  bool has_several_ = false;
  // A pipe can be read only once, so a sweep over rules keeps the frames of its files.
  std::vector<Start> kept_;
  std::uint64_t replayed_ = 0;
  bool may_wait_ = false;  // some file is no regular one
  std::size_t given_ = 0;  // of the frames in memory
  std::vector<CheckTarget> files_;
  std::uint64_t frames_read_ = 0;  // of the file in hand
  std::uint64_t index_ = 0;        // of that file, or of the next soup
  std::optional<RecordReader> reader_;
};

}  // namespace life
