#pragma once

#include <string>
#include <vector>

#include "life/verify.hpp"

// The results of `check` and `diff`, for machines.
namespace life::cli {

[[nodiscard]] std::string_view status_name(CheckResult::Status status) noexcept;
/// One JSON object, with no line break.
[[nodiscard]] std::string to_json(const Difference& difference);
[[nodiscard]] std::string to_json(const CheckResult& result);

/// Gathers results into a JUnit XML document.
class JunitReport {
 public:
  void add(const CheckResult& result);
  [[nodiscard]] std::string to_string() const;

 private:
  std::string cases_;
  std::size_t tests_ = 0;
  std::size_t failures_ = 0;
  std::size_t errors_ = 0;
  std::size_t skipped_ = 0;
};

}  // namespace life::cli
