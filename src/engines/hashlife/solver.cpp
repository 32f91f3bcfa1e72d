#include "engines/hashlife/solver.hpp"

namespace life {

Solver::Layers Solver::advance(Layers square, unsigned level, unsigned step,
                               const std::function<bool()>& keep_going) {
  root_ = square;
  keep_going_ = &keep_going;
  return solve(square, level, step);
}

void Solver::make_room(Layers square, NodeStore::Need need) {
  if (store_.grow(need)) return;
  std::vector<Id> roots(square.begin(), square.end());
  list_roots(roots);
  store_.collect(roots, need);
  after_collection();
}

void Solver::poll() {
  constexpr std::int64_t kSquaresPerPoll = 2048;
  until_poll_ = kSquaresPerPoll;
  if (!(*keep_going_)()) throw Interrupted{};
}

}  // namespace life
