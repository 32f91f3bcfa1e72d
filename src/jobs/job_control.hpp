#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/stop.hpp"
#include "life/host.hpp"

namespace life {

/// Why one start has no result.
struct Failure {
  Error error{""};
  bool is_given_up = false;  ///< its own time ran out, which leaves the output whole
};

/// Does the work of one input within `seconds`, and returns its failure with that input's name. A
/// stop of the whole job, or a failure of the output, is not this input's fault, and is thrown.
[[nodiscard]] std::optional<Failure> attempt(const std::string& input, const StopToken& job,
                                             const std::function<void()>& work,
                                             std::optional<double> seconds = {},
                                             const Clock& clock = wall_clock);

/// Ends the whole job, and not only the start in hand.
class FatalError : public Error {
 public:
  explicit FatalError(const Error& error) : Error(error) {}
};

/// A job's side of its host: it gives the stop token, and remembers the worst failure.
class JobControl {
 public:
  explicit JobControl(Host& host);

  [[nodiscard]] Host& host() const noexcept { return host_; }
  /// It stops when the host says so. On the job's own thread it also shows the host `status`.
  [[nodiscard]] const StopToken& token() const noexcept { return token_; }
  [[nodiscard]] bool must_stop() const { return host_.stop() != Host::Stop::none; }
  /// `checkpoint` is the path of the saved state, if there is one.
  [[nodiscard]] FatalError stopped(std::string_view where,
                                   const std::string& checkpoint = {}) const;
  /// Returns `work()`, which runs under the token.
  template <class Work>
  auto until_stopped(std::string_view where, const Work& work) try {
    return stoppable(token_, work);
  } catch (const StopError&) {
    throw stopped(where);
  }

  void fail(const Failure& failure);
  [[nodiscard]] std::optional<Error::Kind> worst_failure() const noexcept { return worst_; }
  /// False if the host threw the output away.
  bool finish_output() { return host_.finish_output(!worst_); }
  /// Tells the host how long all the job's `items` took.
  void report_time(std::string_view items) const;

  std::function<std::string(const Progress&)> status;

 private:
  Host& host_;
  StopToken token_;
  Stopwatch watch_;
  std::optional<Error::Kind> worst_;
};

}  // namespace life
