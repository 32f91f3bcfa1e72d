#pragma once

#include <array>
#include <functional>
#include <vector>

#include "engines/hashlife/node_store.hpp"

namespace life {

/// Finds the futures of a store's squares. HashLife and StreamLife differ in nothing else.
class Solver {
 public:
  using Id = NodeStore::Id;
  using Quadrants = NodeStore::Quadrants;
  /// Two squares in one place, whose cells together are the pattern. HashLife uses only the first.
  using Layers = std::array<Id, 2>;

  /// Thrown when `keep_going` says no. The store stays sound, and keeps what was found.
  struct Interrupted {};

  explicit Solver(NodeStore& store) : store_(store) {}
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  /// The middle half of a square after 2^step generations, for a step of at most `level - 2`.
  Layers advance(Layers square, unsigned level, unsigned step,
                 const std::function<bool()>& keep_going);
  /// Makes room for more squares, if need be by freeing all but these.
  void make_room(Layers square, NodeStore::Need need);

 protected:
  virtual Layers solve(Layers square, unsigned level, unsigned step) = 0;
  /// Adds the squares that the work in hand still needs.
  virtual void list_roots(std::vector<Id>& roots) const = 0;
  virtual void after_collection() {}

  /// The only place where a collection or an interruption happens. `work` counts squares solved.
  void safe_point(NodeStore::Need need, std::size_t work) {
    until_poll_ -= static_cast<std::int64_t>(work);
    if (until_poll_ < 0) poll();
    if (!store_.has_room(need)) make_room(root_, need);
  }
  [[nodiscard]] NodeStore& store() const noexcept { return store_; }

 private:
  void poll();

  NodeStore& store_;
  Layers root_{};
  const std::function<bool()>* keep_going_ = nullptr;
  std::int64_t until_poll_ = 0;
};

}  // namespace life
