// Timeouts and signals are heard in every phase. Work that does not listen would run for far longer
// than the `timeout` that guards it, so no test here goes by how fast the machine is.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

constexpr const char* kGuard = "timeout -s KILL 60 ";

/// A job-control shell in which `grade` runs a program that has a child and a daemon. The commands
/// that follow begin once all three run.
std::string while_grading(const Sandbox& sandbox, const std::string& options) {
  sandbox.write("hang.sh",
                "sleep 100 & echo $! >>ids\nsetsid sleep 100 & echo $! >>ids\necho $$ >>ids\n"
                "until test -e go; do sleep 0.05; done; exec student 1 wrap\n");
  return "set -m; : >ids; mkdir scratch; TMPDIR=$PWD/scratch life grade -j 1 --glyphs '*.' " +
         options +
         " -- sh hang.sh {file} >verdict & grader=$!\n"
         "until test $(wc -l <ids) = 3; do sleep 0.05; done\n";
}

}  // namespace

TEST_CASE("the time for each start covers reading, setting up, one long step and printing",
          "[process]") {
  const Sandbox sandbox;
  const std::string others = sandbox.output("life run @block @tub -n 0 -f coords");
  sandbox.output(
      "life run --soup 3000x3000 -n 0 -o slow.matrix; life run @gosper-gun -n 5e7 -o long.mc");
  for (const std::string slow : {"slow.matrix", "long.mc"}) {
    const Outcome outcome = sandbox.run(kGuard + ("life run @block " + slow) +
                                        " @tub -n 0 -f coords --timeout-each 0.1s");
    CHECK(outcome.code == 3);
    CHECK_HAS(outcome.err, slow + ": the time for this start ran out");
    CHECK((outcome.out == others));
  }
  for (const std::string words :
       {"run --soup 20000x20000 -n 0 -f mc",
        "run @block --with @acorn 0,0,+1e9 -r Seeds -t infinite",
        "run --soup 6000x6000 -j 2 -f csv -r R500,C0,M1,S34..58,B34..45,NC"}) {
    const Outcome outcome = sandbox.run(kGuard + ("life " + words) + " --timeout-each 0.1s");
    CHECK(outcome.code == 3);
    CHECK_HAS(outcome.err, "raise --timeout-each");
  }
  // Waiting for a slow program is not the start's own time.
  CHECK(sandbox.output("(sleep 1.5; life patterns block) | life run --timeout-each 1s") ==
        sandbox.output("life run @block"));
}

TEST_CASE("grading stops while it judges, and while it looks for the mistake", "[grade][process]") {
  const Sandbox sandbox;
  for (const std::string options : {"--size 10x10 -n 1000", "-t infinite -r B2/S -n 100000"}) {
    const std::string command = "life grade " + options + " ";
    const Outcome timed = sandbox.run(kGuard + command + "--timeout 1s -- cat");
    CHECK(timed.code == 3);
    CHECK_HAS(timed.err, "the time ran out");
    CHECK(sandbox.run("timeout --preserve-status -k 60 -s TERM 1 " + command + "-- cat").code ==
          143);
  }
}

TEST_CASE("an explanation that would take too long is left out", "[process]") {
  const Outcome outcome =
      Sandbox().run("{ life run @glider -n 0; life run @block --size 10x10 -n 1000; } >trace; " +
                    std::string(kGuard) + "life check trace");
  CHECK(outcome.code == 1);
  CHECK_HAS(outcome.out, "generation 1000: 9 cells differ");
}

TEST_CASE("no signal that can be caught leaves a graded program behind",
          "[grade][process][linux]") {
  const auto [signals, code] = GENERATE(table<std::string, std::string>(
      {{"QUIT", "131"}, {"INT INT INT", "130"}, {"HUP", "129"}, {"USR1", "138"}}));
  const Sandbox sandbox;
  CAPTURE(signals);
  CHECK(sandbox
            .run("ulimit -c 0; " + while_grading(sandbox, "") + "for s in " + signals +
                 "; do kill -$s $grader; done; wait $grader; echo $?\n"
                 "for id in $(cat ids); do test ! -e /proc/$id || echo $id; done")
            .out == code + "\n");
}

TEST_CASE("graded programs pause with the grader, and lose no time by it", "[grade][process]") {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.run(
      while_grading(sandbox, "--timeout-each 2s") +
      "state() { cut -d ' ' -f 3 /proc/$1/stat; }\n"
      "kill -TSTP $grader; wait $grader; for id in $(cat ids); do state $id; done\n"
      "sleep 2.5; touch go; kill -CONT $grader; wait -f $grader; ls scratch; cat verdict");
  CHECK(outcome.out == "T\nT\nT\n59 passed, 0 failed\n");
}

}  // namespace life::test
