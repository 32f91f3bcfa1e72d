#include "search/sat_solver.hpp"

#include <bit>
#include <cadical.hpp>

#include "base/memory_meter.hpp"
#include "base/stop.hpp"

namespace life {
namespace {

constexpr int kSatisfiable = 10;

/// CaDiCaL asks this often. It must not throw, so the reason for a stop waits here.
struct StopListener : CaDiCaL::Terminator {
  std::exception_ptr reason;
  Stopwatch since_poll;
  // Its arrays double as they grow, so it must stop well before the limit.
  std::uint64_t least_room = memory_meter::is_on() ? memory_meter::room() / 2 : 0;

  bool terminate() override {
    constexpr double kSecondsPerPoll = 0.001;
    if (reason || since_poll.seconds() < kSecondsPerPoll) return static_cast<bool>(reason);
    since_poll = {};
    try {
      if (memory_meter::room() < least_room) throw std::bad_alloc();
      StopScope::poll();
    } catch (...) {
      reason = std::current_exception();
    }
    return static_cast<bool>(reason);
  }
};

}  // namespace

template <class Work>
auto SatSolver::guarded(const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    static_cast<void>(solver_.release());
    throw;
  }
}

SatSolver::SatSolver(Goal goal) : solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
  if (goal == Goal::any_answer) {
    // A board is solved a part at a time, so the solver does best if it keeps to what it has.
    solver_->set("stabilizeonly", 1);
    solver_->set("rephase", 0);
  }
  require({&kTrue, 1});
}

SatSolver::~SatSolver() = default;

void SatSolver::require(std::span<const Literal> clause) {
  stop_point(16);
  guarded([&] {
    for (const Literal literal : clause) solver_->add(literal);
    solver_->add(0);
  });
}

void SatSolver::prefer(Literal literal) { solver_->phase(literal); }

bool SatSolver::solve(std::span<const Literal> assumed) {
  StopScope::poll();
  for (const Literal literal : assumed) solver_->assume(literal);
  StopListener listener;
  solver_->connect_terminator(&listener);
  const int outcome = guarded([this] { return solver_->solve(); });
  solver_->disconnect_terminator();
  if (outcome == 0) std::rethrow_exception(listener.reason);
  return outcome == kSatisfiable;
}

bool SatSolver::is_true(Literal literal) const {
  // A variable that is in no clause may be anything.
  const Literal variable = std::abs(literal);
  return (variable <= solver_->vars() && solver_->val(variable) > 0) == (literal > 0);
}

UnaryCount SatSolver::count(std::span<const Literal> literals) {
  UnaryCount sum(literals.size());
  for (Literal& digit : sum) digit = new_variable();
  std::vector<Literal> clause;
  for (unsigned subset = 1; subset < 1U << literals.size(); ++subset) {
    const auto size = static_cast<std::size_t>(std::popcount(subset));
    // If all of a subset are true, the count is at least its size; if none is, at most the rest's.
    for (const int sign : {-1, 1}) {
      clause.clear();
      for (std::size_t i = 0; i < literals.size(); ++i) {
        if ((subset >> i & 1U) != 0) clause.push_back(sign * literals[i]);
      }
      clause.push_back(sign < 0 ? sum[size - 1] : -sum[literals.size() - size]);
      require(clause);
    }
  }
  return sum;
}

/// A totalizer: the sum of the counts of two halves.
UnaryCount SatSolver::upper_count(std::span<const Literal> literals, std::size_t most) {
  if (literals.size() <= 1) return {literals.begin(), literals.end()};
  const UnaryCount a = upper_count(literals.first(literals.size() / 2), most);
  const UnaryCount b = upper_count(literals.subspan(literals.size() / 2), most);
  UnaryCount sum(std::min(a.size() + b.size(), most));
  for (Literal& digit : sum) digit = new_variable();
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = i == 0 ? 1 : 0; j <= b.size() && i + j <= sum.size(); ++j)
      require(std::array{i > 0 ? -a[i - 1] : -kTrue, j > 0 ? -b[j - 1] : -kTrue, sum[i + j - 1]});
  }
  return sum;
}

}  // namespace life
