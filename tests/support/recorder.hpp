#pragma once

#include <atomic>

#include "life/host.hpp"

namespace life::test {

/// A host that keeps what it is told, and stops its job after a number of polls.
struct Recorder : Host {
  std::string output;
  std::string details;
  std::atomic<int> polls_left{1'000'000'000};

  void write(std::string_view bytes) override { output += bytes; }
  void detail(std::string_view text) override { details += text; }
  void poll(const std::function<std::string()>& /*progress*/) override { --polls_left; }
  [[nodiscard]] Stop stop() const override { return polls_left > 0 ? Stop::none : Stop::interrupt; }
};

}  // namespace life::test
