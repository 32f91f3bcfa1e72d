// Answers from a function, as an exercise site or a test has it.
#include "base/stop.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "verify/grading/solver.hpp"

namespace life {
namespace {

class FunctionSolver final : public Solver {
 public:
  FunctionSolver(const Suite& suite, const StepFunction& step) : suite_(suite), step_(step) {}

  std::function<Answer()> ask(const Exercise& exercise) override {
    return [this, exercise] { return answer(exercise); };
  }

 private:
  [[nodiscard]] Answer answer(const Exercise& exercise) const try {
    const Stopwatch watch;
    Answer answer;
    for (Frame frame = suite_.start_of(exercise); frame.generation < exercise.generations;
         ++frame.generation) {
      StopScope::poll();
      Record& board = answer.boards.emplace_back();
      board.pattern = frame.pattern = step_(frame);
      board.has_true_positions = true;
    }
    answer.seconds = watch.seconds();
    return answer;
  } catch (const std::exception& failure) {
    return {.fault = "it failed: " + printable(failure.what())};
  }

  const Suite& suite_;
  const StepFunction& step_;
};

}  // namespace

std::unique_ptr<Solver> function_solver(std::span<const Suite> suites, const StepFunction& step) {
  return std::make_unique<FunctionSolver>(suites[0], step);
}

}  // namespace life
