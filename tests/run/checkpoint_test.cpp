#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

constexpr const char* kLongRun =
    "life run --soup 1500x1500 -n 1e9 --engine dense -f csv --checkpoint state";

void stop_with_state(const Sandbox& sandbox, const std::string& command) {
  const Outcome outcome = sandbox.run(command + " --timeout 0.2s");
  REQUIRE(outcome.code == 3);
  CHECK_HAS(outcome.err, "the state is saved");
}

}  // namespace

TEST_CASE("a job killed at random moments ends with the bytes of an unbroken one", "[checkpoint]") {
  const std::string job =
      GENERATE("life run --soup 1000x1000 --count 2 -n 30000 --every 700 -f csv",
               "life run @rabbits @gosper-gun -n 40000 --every 50 -f json --cells none",
               "life run --soup 700x700 -t infinite -n 9000 -f rle",
               "life census --soup 16x16 --count 5000 -f json");
  CAPTURE(job);
  const Sandbox sandbox;
  Random random(job.size());
  int kills = 0;
  // Kills come later each time, so that even a slow build gets through in the end.
  for (std::int64_t milliseconds = 20;;
       milliseconds += random.between(1, milliseconds / 3), ++kills) {
    const std::string work = kills % 2 == 0 ? " -j 1" : " -j 2";
    const Outcome outcome =
        sandbox.run("timeout -s KILL " + std::to_string(milliseconds) + "e-3 " + job + work +
                    " -o out --checkpoint state --checkpoint-every 10ms");
    if (outcome.code == 0) break;
    REQUIRE(outcome.code == 137);
  }
  CHECK(kills > 0);
  CHECK(sandbox.read("out") == sandbox.output(job));
  CHECK(sandbox.output("ls") == "out\npatterns\n");
}

TEST_CASE("signals and timeouts save the state, and another engine can go on from it",
          "[checkpoint]") {
  const Sandbox sandbox;
  const std::string job = "life run @gosper-gun -n 1e8 -f mc";
  const auto generation = [&] {
    return std::stol(sandbox.output("grep -a '^generation ' state | cut -d' ' -f2"));
  };
  stop_with_state(sandbox, job + " --engine sparse --checkpoint state");
  long reached = generation();
  for (const auto& [signal, code] : {std::pair("INT", 130), std::pair("TERM", 143)}) {
    CHECK(sandbox
              .run(std::string("timeout --foreground --preserve-status -s ") + signal + " 1.5 " +
                   job + " --engine sparse --checkpoint state")
              .code == code);
    CHECK(generation() > reached);
    reached = generation();
  }
  CHECK(sandbox.output(job + " --engine hashlife --checkpoint state") == sandbox.output(job));
}

TEST_CASE("a checkpoint of another job, or a damaged one, is refused and left alone",
          "[checkpoint]") {
  const Sandbox sandbox;
  stop_with_state(sandbox, kLongRun);
  const std::string saved = sandbox.read("state");
  const auto refusal = [&](const std::string& command, const std::string& bytes) {
    sandbox.write("state", bytes);
    const Outcome outcome = sandbox.run(command + " --timeout 20s");
    CHECK(outcome.code == 2);
    CHECK((sandbox.read("state") == bytes));
    return outcome.err;
  };
  for (const char* change : {" --seed 1", " -r B36/S23", " -t bounded", " -n 5", " --density 0.4"})
    CHECK_HAS(refusal(kLongRun + std::string(change), saved), "another job");
  CHECK_HAS(refusal("life census --soup 16x16 --checkpoint state", saved), "another job");
  CHECK_HAS(refusal(kLongRun, saved.substr(0, saved.size() / 2)), "damaged");
  std::string flipped = saved;
  flipped[saved.size() / 2] ^= 4;
  CHECK_HAS(refusal(kLongRun, flipped), "damaged");
  CHECK_HAS(refusal(kLongRun, "life-checkpoint 2" + saved.substr(17)), "newer version");
  CHECK_HAS(refusal(kLongRun, "my notes\n"), "not a checkpoint");
}

TEST_CASE("a full disk leaves the last good checkpoint", "[checkpoint]") {
  const Sandbox sandbox;
  stop_with_state(sandbox, kLongRun);
  const std::string saved = sandbox.read("state");
  const Outcome outcome =
      sandbox.run(std::string("ulimit -f 16; ") + kLongRun + " --checkpoint-every 10ms");
  CHECK(outcome.code == 2);
  CHECK_HAS(outcome.err, "state: cannot write it");
  CHECK((sandbox.read("state") == saved));
  CHECK(sandbox.output("ls -A") == "patterns\nstate\n");
}

}  // namespace life::test
