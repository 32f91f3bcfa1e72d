#include "life/grade.hpp"
#include "support/catch.hpp"

namespace life::test {

TEST_CASE("a function is graded as a program is", "[grade]") {
  const GradeReport right =
      grade_function([](const Frame& frame) { return advance(frame, 1).pattern; });
  CHECK((right.is_ok() && right.marks.score() == 1 && right.marks.generations == true));

  const StepFunction bounded = [](Frame frame) {
    frame.topology = Topology::bounded(frame.topology.size());
    return advance(frame, 1).pattern;
  };
  const GradeReport wrong = grade_function(bounded);
  REQUIRE(wrong.grade.mistakes.size() == 1);
  CHECK((wrong.grade.mistakes[0].code == "other-topology" && wrong.marks.edges == false &&
         wrong.marks.rule == true));
  GradeJob any;
  any.read.board.topology = "any";
  CHECK(grade_function(bounded, any).topology == "bounded");

  const GradeReport failing = grade_function([](const Frame& frame) {
    if (frame.topology.size().width != frame.topology.size().height)
      throw std::out_of_range("index 7");
    return advance(frame, 1).pattern;
  });
  CHECK_HAS(to_text(failing), "it failed: index 7");
  CHECK((failing.marks.shapes == false && failing.marks.score() == 0.8));
}

}  // namespace life::test
