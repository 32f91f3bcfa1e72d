// What the command can do, a C++ program can do through the public headers alone.
#include "life/job.hpp"

#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("a program can stop a run, and resume it from its checkpoint", "[jobs]") {
  const Sandbox sandbox;
  RunJob job;
  job.inputs.names = {"@acorn", "@glider"};
  job.generations = 40;
  job.every = 3;
  job.write.format = Format::csv;
  job.checkpoint = {sandbox.path("state")};
  Recorder stopped;
  stopped.polls_left = GENERATE(1, 9, 28, 35);
  CHECK_HAS(error_of([&] { run_job(job, stopped); }), "the state is saved");
  CHECK(stopped.output.empty());
  Recorder resumed;
  run_job(job, resumed);
  CHECK_HAS(resumed.details, "resuming");
  CHECK(resumed.output == sandbox.output("life run @acorn @glider -n 40 --every 3 -f csv"));
}

TEST_CASE("a program can take a census on many threads", "[jobs][threads]") {
  CensusJob job;
  job.inputs.soups = {{{8, 8}, 5}, 150};
  job.resources.threads = 3;
  Recorder host;
  Census by_hand;
  for (std::uint64_t i = 0; i < 150; ++i) by_hand.add(place(job.inputs.soups->at(i), {"infinite"}));
  CHECK(run_job(job, host).entries() == by_hand.entries());
  CHECK(host.output == Sandbox().output("life census --soup 8x8 --seed 5 --count 150"));
}

TEST_CASE("a program can write a JUnit report, and by default a bad input ends a job", "[jobs]") {
  const Sandbox sandbox;
  CheckJob job;
  job.inputs = {"@glider", "@block"};
  job.junit = sandbox.path("ours.xml");
  Recorder host;
  CHECK(run_job(job, host).passed == 2);
  JunitReport report;
  for (const std::string& input : job.inputs) report.add(check(input));
  CHECK(report.to_string() == sandbox.read("ours.xml"));
  job.inputs = {"nonesuch"};
  CHECK_HAS(error_of([&] { return run_job(job, host); }), "no such file");
}

}  // namespace life::test
