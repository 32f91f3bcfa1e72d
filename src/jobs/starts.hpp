#pragma once

#include <optional>
#include <set>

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
  std::string input;               ///< its name, or `soup:SEED`
  std::optional<Soup> soup = {};   ///< made only when asked for, so that a worker can do it
  const Inputs* inputs = nullptr;  ///< that say how to make it
  std::optional<double> seconds_left = {};  ///< of `Inputs::seconds_each`, once it is read
  std::optional<Frame> frame = {};
  std::optional<Failure> failure = {};
  std::uint64_t step = 0;  ///< of `Starts`, that made it or failed to

  /// Hands over the cells, so that a large board is not held twice. Throws the failure, if any.
  [[nodiscard]] Frame take();
  /// The frame, which stays here too.
  [[nodiscard]] Frame peek() const;
  /// All of the frame but its cells.
  [[nodiscard]] Frame outline() const;
};

/// Starts that follow each other: soups, which go by their numbers, or else a list.
struct StartGroup {
  const Inputs* inputs = nullptr;
  Soups soups{{}, 0};
  std::vector<Start> listed = {};

  [[nodiscard]] std::uint64_t size() const noexcept { return soups.count + listed.size(); }
  [[nodiscard]] Start at(std::uint64_t index) const;
  /// One of `parts` groups of about the same size.
  [[nodiscard]] StartGroup part(std::uint64_t index, std::uint64_t parts) const;
};

/// The same inputs, with drawings and soups on the plane unless a board is stated.
[[nodiscard]] Inputs on_plane(Inputs inputs);

/// The starts of a job: every frame of every input, or the soups.
class Starts {
 public:
  Starts(Inputs inputs, EngineChoice engine, StopToken token = {});

  /// After a bad input it goes on with the next. Making the start may take `seconds`.
  [[nodiscard]] std::optional<Start> next(std::optional<double> seconds = {});
  /// Up to `most` starts, each within the time that the inputs allow. Empty at the end.
  [[nodiscard]] StartGroup next_group(std::uint64_t most);
  /// Makes this start the next one again.
  void put_back(Start start) { put_back_ = std::move(start); }

  /// All the soups, if the starts are just those, or else an empty group.
  [[nodiscard]] StartGroup soups() const;
  [[nodiscard]] const Inputs& inputs() const noexcept { return inputs_; }
  [[nodiscard]] std::size_t files() const noexcept { return files_.size(); }
  /// Whether there are surely several.
  [[nodiscard]] bool is_batch() const noexcept {
    return sweep_.has_several() || (inputs_.soups ? inputs_.soups->count > 1 : files() > 1);
  }

  /// The steps that ran out of time before a checkpoint, and so must again.
  std::set<std::uint64_t> given_up_steps;

 private:
  [[nodiscard]] std::optional<Start> next_swept();
  [[nodiscard]] std::optional<Start> next_input();
  /// Does one step of the work of making a start. Waiting for a pipe does not count as its time.
  void make(Start& start, const std::function<void()>& work);

  Inputs inputs_;
  StopToken token_;
  std::optional<double> seconds_left_;  // for the start in hand
  std::uint64_t steps_ = 0;
  Sweep sweep_;
  std::optional<Start> swept_;  // the start that the sweep is adding to
  std::optional<Start> put_back_;
  std::vector<CheckTarget> files_;
  std::uint64_t frames_read_ = 0;  // of the file in hand
  std::uint64_t index_ = 0;        // of that file, or of the next soup
  std::optional<RecordReader> reader_;
};

}  // namespace life
