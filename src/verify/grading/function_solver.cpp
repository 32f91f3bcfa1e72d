// Answers from a function, as an exercise site or a test has it.
#include "base/stop.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "verify/grading/solver.hpp"

namespace life {
namespace {

Answer answer_of(const StepFunction& step, const Suite& suite, const TestCase& test) try {
  const Stopwatch watch;
  Answer answer;
  for (Frame frame = suite.start_of(test); frame.generation < test.generations;
       ++frame.generation) {
    StopScope::poll();
    Record& board = answer.boards.emplace_back();
    board.pattern = frame.pattern = step(frame);
    board.has_true_positions = true;
  }
  answer.seconds = watch.seconds();
  return answer;
} catch (const std::exception& failure) {
  return {.fault = "it failed: " + printable(failure.what())};
}

}  // namespace

AnswerSource function_solver(const Suite& suite, const StepFunction& step) {
  return [&suite, &step](const TestCase& test) {
    return [&suite, &step, test] { return answer_of(step, suite, test); };
  };
}

}  // namespace life
