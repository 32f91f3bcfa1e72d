#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

constexpr const char* kLongRun =
    "life run --soup 1500x1500 -n 1e9 --engine dense -f csv --checkpoint state";

/// Sends the signal once the job is on an engine.
Outcome interrupt(const Sandbox& sandbox, const std::string& job, const std::string& signal) {
  return sandbox.run("set -m; : >../log; " + job +
                     " -v 2>../log & until grep -q ' engine$' ../log; do sleep 0.01; done; kill -" +
                     signal + " $!; wait $!; code=$?; cat ../log >&2; exit $code");
}

void stop_with_state(const Sandbox& sandbox, const std::string& job) {
  CHECK_HAS(interrupt(sandbox, job, "TERM").err, "the state is saved");
}

}  // namespace

TEST_CASE("a job killed at random moments ends with the bytes of an unbroken one", "[checkpoint]") {
  const std::string job = GENERATE(
      "life run --soup 1000x1000 --count 2 -n 30000 --every 700 -f csv",
      "life run @rabbits @gosper-gun -n 40000 --every 50 -f json --cells none",
      "life run --soup 700x700 -t infinite -n 9000 -f rle",
      "life census --soup 16x16 --count 3000 -f json",
      "life census --soup 16x16 --count 1500 --list", "life info --soup 8x8 --count 1500 --stats");
  CAPTURE(job);
  const Sandbox sandbox;
  Random random(job.size());
  int kills = 0;
  int resumptions = 0;
  // Kills come later each time, so that even a slow build gets through in the end.
  for (std::int64_t milliseconds = 20;;
       milliseconds += random.between(1, milliseconds / 3), ++kills) {
    const std::string work = kills % 2 == 0 ? " -j 1" : " -j 2";
    const Outcome outcome =
        sandbox.run("timeout -s KILL " + std::to_string(milliseconds) + "e-3 " + job + work +
                    " -o out --checkpoint state --checkpoint-every 1ms -v");
    resumptions += outcome.err.find("state: resuming") == std::string::npos ? 0 : 1;
    if (outcome.code == 0) break;
    REQUIRE(outcome.code == 137);
  }
  CHECK(resumptions > 0);
  CHECK(sandbox.read("out") == sandbox.output(job));
  CHECK(sandbox.output("ls") == "out\npatterns\n");
}

TEST_CASE("signals and timeouts save the state, and another engine can go on from it",
          "[checkpoint]") {
  const Sandbox sandbox;
  const std::string job = "life run @gosper-gun -n 1e8 -f mc";
  const std::string saving = job + " --engine sparse --checkpoint state";
  const auto is_saved = [&](const Outcome& outcome) {
    std::string generation = sandbox.output("grep -a '^generation ' state");
    generation.back() = ';';
    return outcome.err.find(generation + " the state is saved") != std::string::npos;
  };
  for (const auto& [signal, code] : {std::pair("INT", 130), std::pair("TERM", 143)}) {
    const Outcome signalled = interrupt(sandbox, saving, signal);
    CHECK((signalled.code == code && is_saved(signalled)));
  }
  const Outcome timed = sandbox.run(saving + " --timeout 0.5s");
  CHECK((timed.code == 3 && is_saved(timed)));
  static_cast<void>(sandbox.output("cp state copy"));
  CHECK(sandbox.output(job + " --engine hashlife --checkpoint state") == sandbox.output(job));
  CHECK(sandbox.output(job + " --engine streamlife --checkpoint copy") == sandbox.output(job));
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

TEST_CASE("a second job cannot touch a checkpoint that is in use, even before its first save",
          "[checkpoint]") {
  const Sandbox sandbox;
  const Outcome outcome =
      sandbox.run(std::string(kLongRun) +
                  " -v 2>log & until grep -qs engine log; do sleep 0.01; done; ln -s state alias; "
                  "for name in state alias; do life run @glider --checkpoint $name; echo $?; done; "
                  "kill $!; wait $!; ls -A");
  CHECK(outcome.out == "2\n2\nalias\nlog\npatterns\nstate\n");
  CHECK_HAS(outcome.err, "alias: another process is using this checkpoint");
}

TEST_CASE("with a checkpoint, a stop is heard while reading and while writing", "[checkpoint]") {
  const Sandbox sandbox;
  // Nothing ever comes through this pipe, and nothing ever leaves it.
  const std::string stuck =
      "mkfifo -m 600 pipe; exec 3<>pipe; rm pipe; timeout --foreground --preserve-status -k 30 ";
  for (const std::string verb : {"run", "census"}) {
    CHECK(sandbox.run(stuck + "30 life " + verb + " --checkpoint state --timeout 0.2s <&3").code ==
          3);
    CHECK(sandbox.run(stuck + "0.5 life " + verb + " --checkpoint state <&3").code == 143);
  }
  CHECK(
      sandbox.run(stuck + "30 life run --soup 999x999 --checkpoint state --timeout 1s >&3").code ==
      3);

  // The signal comes once the frame has begun, and the next run prints the frame whole.
  const std::string job = "life run --soup 9000x9000 -n 2 -f rle";
  const Outcome cut = sandbox.run(
      "rm -f state*; " + job +
      " -o out --checkpoint state & until [ -s state.spool ]; do :; done; kill $!; wait $!");
  CHECK(cut.code == 143);
  CHECK_HAS(cut.err, "interrupted at generation 2; the state is saved");
  CHECK(sandbox.output(job + " --checkpoint state | cksum") == sandbox.output(job + " | cksum"));
}

TEST_CASE("work that is done is saved before a read that may never end", "[checkpoint]") {
  const Sandbox sandbox;
  const std::string job = "life run first second -n 5 -f csv --checkpoint state";
  sandbox.output("mkfifo first second");
  sandbox.run("(sleep 1.5; life patterns glider) > first & " + job +
              " & until [ -e state ]; do sleep 0.01; done; kill $!; wait");
  const Outcome resumed = sandbox.run(
      "rm first second; life patterns glider > first; life patterns tub > second; " + job + " -v");
  CHECK_HAS(resumed.err, "resuming");
  CHECK(resumed.err.find("first: 5 generations") == std::string::npos);
  CHECK(resumed.out == sandbox.output("life run @glider @tub -n 5 -f csv"));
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
