#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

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
  void step_back();
  /// Forwards or back. If `keep_going` says no, it stops where it has got to.
  void go_to(const Integer& generation, const std::function<bool()>& keep_going);
  void rewind();
  /// An edit at the first generation changes the start, so that `rewind` keeps it.
  void set(const Point& cell, unsigned state);
  /// Goes back to just before the last edit.
  void undo();
  /// In the format that the extension names, or else as text.
  void save(const std::string& path);

 private:
  struct Undo {
    std::vector<Frame> origins;
    Frame frame;
  };

  void go_on_from(Frame frame);
  void watch_for_repeat();

  std::vector<Frame> origins_;  // the start, and each later generation that was edited
  std::deque<Frame> recent_;    // those just before this one, so that a step back is quick
  std::vector<Undo> undos_;
  Resources resources_;
  Simulation simulation_;
  std::unordered_map<std::uint64_t, Integer> seen_;
  std::optional<Integer> period_;
  bool unsaved_ = false;
  bool was_saved_ = false;
};

}  // namespace life::cli
