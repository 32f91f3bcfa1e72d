#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "base/stopwatch.hpp"
#include "life/host.hpp"
#include "life/simulation.hpp"

namespace life {

/// The time that one start may take. Copies share it.
class StartTimer {
 public:
  /// It begins now. With no time left, the start was given up while it was read.
  explicit StartTimer(std::optional<double> seconds)
      : seconds_(seconds), has_run_out_(std::make_shared<bool>(seconds && *seconds < 0)) {}

  [[nodiscard]] bool has_run_out() const;
  /// Whether it has ever said so.
  [[nodiscard]] bool has_stopped_work() const noexcept { return *has_run_out_; }
  /// The same, but they stop when the time runs out.
  [[nodiscard]] Resources limit(Resources resources) const;

 private:
  std::optional<double> seconds_;
  Stopwatch watch_;
  std::shared_ptr<bool> has_run_out_;
};

/// A job's side of its host: it remembers the worst failure, and words a stop.
class JobControl {
 public:
  explicit JobControl(Host& host) : host_(host) {}

  [[nodiscard]] Host& host() const noexcept { return host_; }
  [[nodiscard]] double seconds() const { return watch_.seconds(); }

  void fail(const Error& error);
  /// A start whose time ran out is named, but leaves the output whole.
  void fail(const Error& error, const std::string& input, const StartTimer& timer);
  [[nodiscard]] std::optional<Error::Kind> worst_failure() const noexcept { return worst_; }
  /// False if the host threw the output away.
  bool finish_output() { return host_.finish_output(!worst_); }

  [[nodiscard]] bool must_stop() const { return host_.stop() != Host::Stop::none; }
  [[nodiscard]] Error stopped(std::string_view where) const;
  /// As `stopped`, once the state is in the checkpoint at `path`.
  [[nodiscard]] Error stopped_and_saved(std::string_view where, const std::string& path) const;

  /// Runs `work` for one input, and returns its failure with that input's name. A stop, or a
  /// failure of the output, is not this input's fault, and is thrown on.
  [[nodiscard]] std::optional<Error> attempt(const std::string& input,
                                             const std::function<void()>& work) const;

 private:
  Host& host_;
  Stopwatch watch_;
  std::optional<Error::Kind> worst_;
};

}  // namespace life
