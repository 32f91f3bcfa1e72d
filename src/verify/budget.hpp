#pragma once

#include <functional>

#include "base/stopwatch.hpp"
#include "life/simulation.hpp"

namespace life {

/// The time that explaining one difference may take. An explanation is a courtesy: whatever
/// happens to it, the verdict stands.
class ExplanationBudget {
 public:
  explicit ExplanationBudget(const Resources& resources);
  ExplanationBudget(const ExplanationBudget&) = delete;
  ExplanationBudget& operator=(const ExplanationBudget&) = delete;

  /// For the runs that an explanation needs.
  [[nodiscard]] const Resources& resources() const noexcept { return resources_; }
  /// Does one part of an explanation, and gives it up if it fails or is too slow.
  void attempt(const std::function<void()>& part);
  [[nodiscard]] bool ran_out() const noexcept { return ran_out_; }

 private:
  Resources resources_;
  Stopwatch all_;
  Stopwatch part_;
  bool ran_out_ = false;
};

}  // namespace life
