#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

std::string on_ranks(int ranks) {
  return "timeout -k 5 120 mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl "
         "self,vader --mca mpi_yield_when_idle 1 -q -n " +
         std::to_string(ranks) + " life-mpi ";
}

}  // namespace

TEST_CASE("any number of ranks prints what life prints", "[mpi]") {
  const int ranks = GENERATE(1, 2, 3, 5);
  const Sandbox sandbox;
  for (const std::string words :
       {"run --soup 131x203 --count 2 -n 150 --every 37 -f json",
        "run --soup 70x3 -n 9 -t bounded -r B0123/S1",
        "run @glider @acorn --size 67x101 -t bounded -n 333 -f rle",
        "run --soup 20x20 --size 90x77 -r B2-a/S12 -n 99 --view 3,20,50,30",
        "run @gosper-gun -n 1e9 -f csv", "census --soup 16x16 --count 101 -f json"}) {
    CAPTURE(ranks, words);
    CHECK(sandbox.output(on_ranks(ranks) + words) == sandbox.output("life " + words));
  }
}

TEST_CASE("each rank checkpoints its band, and any number of ranks or none can resume", "[mpi]") {
  const Sandbox sandbox;
  const std::string job = "run --soup 3000x2999 -n 60000 --every 5000 -f csv --engine dense";
  const std::string saving = job + " -o out --checkpoint state --checkpoint-every 0.1s";
  CHECK(sandbox.run(on_ranks(3) + saving + " --timeout 0.4s").code == 3);
  CHECK(sandbox.output("ls state.band-* | wc -l") == "3\n");
  CHECK(sandbox.run(on_ranks(2) + saving + " --timeout 0.4s").code == 3);
  CHECK(sandbox.output("ls state.band-* | wc -l") == "2\n");
  sandbox.output("life " + saving);
  CHECK(sandbox.read("out") == sandbox.output("life " + job));
  CHECK(sandbox.output("ls") == "out\npatterns\n");
}

TEST_CASE("no rank holds the whole of a soup", "[mpi]") {
  const Sandbox sandbox;
  const std::string job = "run --soup 8192x8192 -n 20 --view 4000,4090,30,12";
  CHECK(sandbox.run("life " + job + " --memory 5M").code == 3);
  CHECK(sandbox.output(on_ranks(5) + job + " --memory 5M") == sandbox.output("life " + job));
}

TEST_CASE("an error on any rank ends the job with one message", "[mpi]") {
  const Sandbox sandbox;
  const auto failure = [&](const std::string& command, int code) {
    const Outcome outcome = sandbox.run(command);
    CHECK(outcome.code == code);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.find("life: ") == outcome.err.rfind("life: "));
    return outcome.err;
  };
  CHECK_HAS(failure(on_ranks(3) + "run nonesuch.rle", 2), "no such file");
  CHECK_HAS(failure(on_ranks(3) + "run --nonesuch", 2), "has no option");
  CHECK_HAS(
      failure(on_ranks(2) +
                  "run --soup 4096x4096 -f csv : -n 1 life-mpi run --soup 4096x4096 --memory 100K",
              3),
      "of memory");
}

}  // namespace life::test
