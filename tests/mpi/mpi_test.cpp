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
  const int ranks = GENERATE(1, 2, 5);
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

TEST_CASE("ranks share the starts of every verb, whatever they are", "[mpi]") {
  const Sandbox sandbox;
  for (const std::string words :
       {"info --stats @glider @gosper-gun nonesuch @brain-ship @acorn -f json",
        "info @wireworld-clock @glider --rule-range",
        "census --soup 16x16 --count 300 --seeds 4 --linear",
        "census --list @glider --with @block 5..9,5..7 --timeout-each 60s",
        "census --each --symmetry D2_x --count 9 -f csv",
        "census --soup 6x6 --count 5 -r B3/S23..B38/S23 --density 0.3..0.5:0.1",
        "run --soup 9x9 --count 300 -r Life..B36/S238 --density 0.3..0.5:0.1 --until-stable -n 99",
        "run @glider -r B3/S..B36/S2345 -n 4",
        "run --soup 9x9 --count 70 -r 345/2/4 -t K12*,12 --until-stable --label -f json"}) {
    CAPTURE(words);
    const Outcome shared = sandbox.run(on_ranks(3) + words + " --checkpoint shared");
    const Outcome alone = sandbox.run("life " + words);
    CHECK_FALSE(alone.out.empty());
    CHECK(std::tie(shared.out, shared.err, shared.code) ==
          std::tie(alone.out, alone.err, alone.code));
  }
}

TEST_CASE("each rank checkpoints its band, and any number of ranks or none can resume", "[mpi]") {
  const Sandbox sandbox;
  // No machine could compute this job, but plain life finds its cycle and ends it at once.
  const std::string job = "run --soup 70x53 -n 1e15 --every 3e14 -f csv";
  const std::string saving = job + " -o out --checkpoint state --checkpoint-every 0.1s";
  const auto reached = [&] {
    return std::stol(sandbox.output("grep -a '^generation ' state | cut -d' ' -f2"));
  };
  CHECK(sandbox.run(on_ranks(3) + saving + " --engine dense --timeout 1s").code == 3);
  CHECK(sandbox.output("ls state.band-* | wc -l") == "3\n");
  const long first = reached();
  CHECK(sandbox.run(on_ranks(2) + saving + " --engine dense --timeout 1s").code == 3);
  CHECK(sandbox.output("ls state.band-* | wc -l") == "2\n");
  CHECK(reached() > first);
  CHECK_HAS(sandbox.output("life " + saving + " -v 2>&1"), "resuming");
  CHECK(sandbox.read("out") == sandbox.output("life " + job));
  CHECK(sandbox.output("ls -A") == "out\npatterns\n");
}

TEST_CASE("no rank holds the whole of a soup", "[mpi]") {
  const Sandbox sandbox;
  const std::string job = "run --soup 8192x8192 -n 20 --view 4000,4090,30,12";
  CHECK(sandbox.run("life " + job + " --memory 5M").code == 3);
  CHECK(sandbox.output(on_ranks(5) + job + " --memory 5M") == sandbox.output("life " + job));
}

TEST_CASE("ranks on one machine share its memory, and a timeout takes them all along", "[mpi]") {
  const Sandbox sandbox;
  const Outcome crowded =
      sandbox.run("ulimit -d 1048576; " + on_ranks(3) + "run --soup 90000x90000 -f csv");
  CHECK_HAS(crowded.err, "256 MiB is allowed");
  // This launcher setting leaves the other ranks running when one merely exits.
  const Outcome stuck = sandbox.run(
      "mkfifo pipe; OMPI_MCA_orte_abort_on_non_zero_status=0 "
      "OMPI_MCA_orte_allowed_exit_without_sync=1 " +
      on_ranks(2) + "run pipe --timeout 0.3s");
  CHECK_HAS(stuck.err, "the time ran out");
  CHECK(stuck.code < 124);
}

TEST_CASE("every rank of a census hears a timeout, so that the state can be saved", "[mpi]") {
  const Outcome outcome = Sandbox().run(
      on_ranks(3) +
      "census --soup 3000x3000 -t wrap -r B34/S34 -n 1e9 --count 99 --checkpoint c --timeout 0.5s");
  CHECK_HAS(outcome.err, "the state is saved");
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
  CHECK_HAS(failure(on_ranks(3) + "run --soup 300x300 --count 1e6 --view 0,0,2,2 -o /dev/full", 2),
            "cannot write it");
  CHECK_HAS(
      failure(on_ranks(2) +
                  "run --soup 4096x4096 -f csv : -n 1 life-mpi run --soup 4096x4096 --memory 100K",
              3),
      "of memory");
}

}  // namespace life::test
