// Every verb runs under one ordered, resumable map.
#include "jobs/ordered_map.hpp"
#include "life/job.hpp"
#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

/// Stops the job again and again, each time a little later, until it ends.
template <class Job>
std::string output_after_stops(Job job, const Sandbox& sandbox) {
  job.checkpoint = {sandbox.path("state")};
  for (int stops = 0;; ++stops) {
    Recorder host;
    host.polls_left = 10 + stops * stops * 10;
    job.resources.threads = 1 + stops % 2;
    const std::string error = error_of([&] { run_job(job, host); });
    if (error == "no error") {
      CHECK(stops > 1);
      CHECK_HAS(host.details, "resuming");
      CHECK(sandbox.output("ls -A") == "patterns\n");
      return host.output;
    }
    REQUIRE(error.find("the state is saved") != std::string::npos);
    CHECK(host.output.empty());
  }
}

}  // namespace

TEST_CASE("a map delivers in order, and a failure takes its place in that order",
          "[jobs][threads]") {
  OrderedMap map({{}, GENERATE(1U, 4U)}, {}, true);
  int started = 0;
  std::vector<int> delivered;
  const auto work = [](int number) { return number == 300 ? throw Error("the 300th") : number; };
  const auto deliver = [&](int /*number*/, int result) { delivered.push_back(result); };
  CHECK(error_of([&] { map.run([&] { return std::optional(started++); }, work, deliver); }) ==
        "the 300th");
  CHECK(delivered.size() == 300);
  CHECK(std::is_sorted(delivered.begin(), delivered.end()));
  CHECK(started < 400);
}

TEST_CASE("each verb ends with the same bytes after any number of stops", "[jobs][threads]") {
  const Sandbox sandbox;
  const bool has_soups = GENERATE(true, false);
  Inputs inputs{{"@glider", "@pulsar"}, {}, {}};
  inputs.read.board.topology = "infinite";
  if (has_soups) inputs.soups = {{{6, 6}, 3}, 130};
  if (!has_soups) inputs.additions = {Addition::parse("@block", "20..28,20")};
  const std::string starts = has_soups ? " -t infinite --soup 6x6 --seed 3 --count 130"
                                       : " -t infinite @glider @pulsar --with @block 20..28,20";
  InfoJob info{inputs};
  info.stats = true;
  CHECK(output_after_stops(info, sandbox) == sandbox.output("life info --stats" + starts));
  CensusJob census{inputs};
  for (const std::string option : {"", " --each", " --list"}) {
    CHECK(output_after_stops(census, sandbox) == sandbox.output("life census" + option + starts));
    census.detail = static_cast<CensusJob::Detail>(static_cast<int>(census.detail) + 1);
  }
  RunJob run{inputs, 50};
  run.write.format = Format::csv;
  CHECK(output_after_stops(run, sandbox) == sandbox.output("life run -n 50 -f csv" + starts));
}

TEST_CASE("sweeps and ensembles end with the same bytes after any number of stops",
          "[jobs][threads]") {
  const Sandbox sandbox;
  Inputs inputs{{}, Soups{{{6, 6}}, 12}, {}};
  inputs.rules = RuleRange(Rule(), Rule::parse("B38/S238"));
  inputs.densities = DensityRange::parse("0.2..0.6:0.2");
  const std::string starts = " --soup 6x6 -r B3/S23..B38/S238 --density 0.2..0.6:0.2 --count ";
  CHECK(output_after_stops(InfoJob{inputs}, sandbox) ==
        sandbox.output("life info" + starts + "12"));
  CHECK(output_after_stops(CensusJob{inputs}, sandbox) ==
        sandbox.output("life census" + starts + "12"));
  inputs.soups->count = 2500;
  RunJob run{inputs, 20, 10};
  for (const Format format : {Format::csv, Format::npy}) {
    run.write.format = format;
    CHECK((output_after_stops(run, sandbox) ==
           sandbox.output("life run -n 20 --every 10" + starts + "2500 -f " +
                          std::string(format_name(format)))));
  }
  run.inputs = {{"@glider"}, {}, {}};
  run.inputs.rules = RuleRange(Rule::parse("B/S"), Rule::parse("B2345/S012345678"));
  CHECK((output_after_stops(run, sandbox) ==
         sandbox.output("life run -n 20 --every 10 @glider -r B/S..B2345/S012345678 -f npy")));
}

TEST_CASE("a checkpoint remembers the starts that were given up", "[checkpoint]") {
  const Sandbox sandbox;
  // One start is too slow to read and one to run. One comes so late that a save is due, and then
  // the job waits for a pipe.
  sandbox.output(
      "life run --soup 4000x4000 -n 0 -o unread.matrix; life run --soup 900x900 -r B34/S34 -n 0 -o "
      "slow.rle");
  const std::string verb =
      GENERATE("run -n 1e9 -t infinite -f csv", "info -n 1e9 -f csv", "census -n 1e9 --each");
  const std::string job =
      "life " + verb + " unread.matrix @block slow.rle late last -j 1 --timeout-each 0.05s";
  sandbox.run("mkfifo late last; (sleep 1.1; life patterns block) >late & " + job +
              " --checkpoint state --checkpoint-every 1ms & "
              "until grep -qas '^finished [34]' state; do sleep 0.01; done; kill $(jobs -p); wait");
  const Outcome resumed =
      sandbox.run("rm late last; life patterns block >late; life patterns tub >last; " + job +
                  " --checkpoint state");
  CHECK(resumed.code == 3);
  CHECK_HAS(resumed.err, "the time for 2 starts ran out");
  CHECK(resumed.out == sandbox.output("life " + verb + " @block late last"));
}

TEST_CASE("a stop keeps every soup that was finished", "[jobs]") {
  const Sandbox sandbox;
  Inputs soups{{}, Soups{{{16, 16}}, 1'000'000'000}, {}};
  soups.read.board.topology = "wrap";
  RunJob run{soups, 100'000};
  run.until_stable = true;
  run.every = GENERATE(std::optional<Integer>(), std::optional<Integer>(1000));
  run.checkpoint = {sandbox.path("state")};
  run.resources.threads = 1;
  long finished = 0;
  for (int round = 0; round < 8; ++round) {
    Recorder host;
    host.polls_left = 100 + round;
    CHECK_HAS(error_of([&] { run_job(run, host); }), "the state is saved");
    const long now = std::stol(sandbox.output("grep -a '^finished ' state | cut -d' ' -f2"));
    CHECK(std::exchange(finished, now) < now);
  }
}

TEST_CASE("a soup that may take long is saved in the middle", "[jobs]") {
  const Sandbox sandbox;
  Inputs soups{{}, Soups{{{16, 16}}, 2}, {}};
  soups.read.board.rule = Rule::parse("B34/S34");
  soups.read.board.topology = "infinite";
  RunJob run{soups, 20'000};
  run.checkpoint = {sandbox.path("state")};
  Recorder host;
  host.polls_left = 20;
  CHECK_HAS(error_of([&] { run_job(run, host); }), "at generation");
}

TEST_CASE("results do not go missing with the name of their spool", "[jobs]") {
  const Sandbox sandbox;
  struct Remover : Recorder {
    void poll(const std::function<std::string()>& /*status*/) override {
      std::remove(path.c_str());
    }
    std::string path;
  } host;
  host.path = sandbox.path("state.spool");
  InfoJob info{{{}, Soups{{{6, 6}}, 50}, {}}};
  info.checkpoint = {sandbox.path("state")};
  info.resources.threads = 1;
  run_job(info, host);
  CHECK(host.output == sandbox.output("life info --soup 6x6 --count 50"));
}

TEST_CASE("a last save that fails is reported", "[checkpoint]") {
  const Outcome outcome = Sandbox().run(
      "ulimit -f 8; life run --soup 2000x2000 -n 1e9 -f csv --checkpoint state --timeout 0.3s");
  CHECK(outcome.code == 2);
  CHECK_HAS(outcome.err, "state: cannot write it");
}

TEST_CASE("a program gets each verb's results without parsing text", "[jobs]") {
  const Inputs inputs{{"@glider", "@blinker"}, {}, {}};
  Recorder host;
  std::string seen;
  for_each_result(InfoJob{inputs}, host, [&](const InfoResult& result) {
    seen += result.input + ' ' + result.identity.apgcode + ';';
  });
  CensusJob census{inputs};
  census.detail = CensusJob::Detail::each_object;
  for_each_result(census, host, [&](const CensusResult& result) {
    seen += result.objects.at(0).apgcode + ' ' + result.census.entries().at(0).name + ';';
  });
  for_each_result(RunJob{inputs, 7}, host, [&](const RunResult& result) {
    CHECK(result.frame.pattern == advance(read(result.input), 7).pattern);
    seen += result.frame.generation.get_str();
  });
  CHECK(seen == "@glider xq4_153;@blinker xp2_7;xq4_153 glider;xp2_7 blinker;77");
  CHECK(host.output.empty());
}

}  // namespace life::test
