#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "life/simulation.hpp"

namespace life::cli {

/// What `play` shows and edits. It knows nothing of terminals.
class Session {
 public:
  Session(Frame start, Resources resources);

  [[nodiscard]] const Frame& frame() { return simulation_.frame(); }
  /// Known once a generation has repeated.
  [[nodiscard]] const std::optional<Integer>& period() const noexcept { return period_; }
  [[nodiscard]] bool has_unsaved_edits() const noexcept { return unsaved_; }

  void step();
  void rewind();
  /// An edit at the first generation changes the start, so that `rewind` keeps it.
  void set(const Point& cell, bool live);
  /// In the format that the extension names, or else as text.
  void save(const std::string& path);

 private:
  void go_on_from(Frame frame);
  void watch_for_repeat();

  Frame start_;
  Resources resources_;
  Simulation simulation_;
  std::unordered_map<std::uint64_t, Integer> seen_;
  std::optional<Integer> period_;
  bool unsaved_ = false;
};

}  // namespace life::cli
