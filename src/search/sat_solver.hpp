#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/non_copyable.hpp"

namespace CaDiCaL {  // NOLINT(readability-identifier-naming)
class Solver;
}

namespace life {

/// A variable's number, which is negative for its opposite.
using Literal = int;
/// A count: literal i is true if it is more than i.
using UnaryCount = std::vector<Literal>;

/// CaDiCaL, under the thread's stop token and the process's memory limit.
class SatSolver : NonCopyable {
 public:
  enum class Goal { any_answer, proof };
  static constexpr Literal kTrue = 1;

  explicit SatSolver(Goal goal);
  ~SatSolver();

  [[nodiscard]] Literal new_variable() noexcept { return ++variables_; }
  /// At least one of these must be true.
  void require(std::span<const Literal> clause);
  /// Tries this first, whenever it has to guess.
  void prefer(Literal literal);

  /// False if it is proved that the clauses cannot all hold, with the literals that are `assumed`.
  [[nodiscard]] bool solve(std::span<const Literal> assumed = {});
  /// In the answer of the last `solve`.
  [[nodiscard]] bool is_true(Literal literal) const;

  /// The exact count of a few literals.
  [[nodiscard]] UnaryCount count(std::span<const Literal> literals);
  /// A count that is at least that of the literals, and so can limit it. It stops at `most`.
  [[nodiscard]] UnaryCount upper_count(std::span<const Literal> literals, std::size_t most);

 private:
  /// Returns `work()`. CaDiCaL cannot be destroyed after a failure, so then it is left behind.
  template <class Work>
  auto guarded(const Work& work);

  std::unique_ptr<CaDiCaL::Solver> solver_;
  Literal variables_ = kTrue;
};

}  // namespace life
