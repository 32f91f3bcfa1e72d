// Many small boards at once, sweeps, and arrays, through the real command.
#include "life/job.hpp"
#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("an ensemble prints what each start prints alone", "[jobs][threads]") {
  const Sandbox sandbox;
  sandbox.output(
      "life run --soup 9x8 --count 40 -n 2 -o many.json; life run @glider --size 20x20 >other.txt; "
      "echo 'x = 3' >bad.rle");
  const std::string words =
      GENERATE("--soup 16x16 --count 1100 -n 30 -f csv",
               "--soup 70x3 --count 40 -n 7 --every 3 -f rle --label",
               "--soup 9x9 --count 520 -t 'K9*,9' -r B2-a/S12 -n 700 -f json --cells none",
               "--soup 12x12 --count 70 --until-stable -n 60 -f csv",
               "--soup 12x12 --count 70 --until-stable -n 60 --keep-unsettled",
               "--soup 5x5 --size 23x21 --count 300 --until-stable -f csv",
               "--soup 5x5 --size 23x21 --count 300 -n 5000 --every 2000 -f csv",
               "--soup 6x6 --size 5x6 -t bounded --density 0.1 --count 50 -f grid",
               "--soup 8x9 --rotate 90 --count 30 --view 1,1,4,4 -f npy",
               "--soup 8x8 --count 30 -n 0 -f matrix",
               "--symmetry D2_x --size 20x20 --count 30 -n 9 --label -f csv",
               "--soup 8x8 --density 0..1:0.25 -r B/S2..B03/S238 --count 3 -n 9 --every 9 -f json",
               "many.json bad.rle many.json other.txt many.json -n 5 --label",
               "many.json -r B3/S23..B36/S23 --until-stable -f csv",
               "@glider --size 12x12 --with @block 7..10,0..10 -n 20 -q --label -f csv");
  CAPTURE(words);
  const Outcome together = sandbox.run("life run " + words);
  const Outcome alone = sandbox.run("life run --engine dense " + words);
  CHECK_FALSE(alone.out.empty());
  CHECK(std::tie(together.out, together.err, together.code) ==
        std::tie(alone.out, alone.err, alone.code));
  CHECK_HAS(sandbox.run("life run -v " + words).err, "the ensemble engine");
}

TEST_CASE("a sweep prints what a loop over its points does", "[jobs][threads]") {
  const Sandbox sandbox;
  const std::string verb =
      GENERATE("run -n 9", "run -n 9 -t infinite", "run -n 2 --every 1 -t infinite", "info -n 200",
               "census -n 900", "census --each -n 900");
  const std::string start = "life " + verb + " --soup 5x5 --count 3 -f json ";
  CHECK(sandbox.output(start + "-r B3/S23..B38/S238 --density 0.3..0.7:0.35 | jq -cS .") ==
        sandbox.output("for r in B3/S23 B3/S238 B38/S23 B38/S238; do for d in 0.3 0.65; do " +
                       start +
                       "-r $r --density $d | jq -cS --arg r $r --argjson d $d '.rule = $r | "
                       ".density = $d'; done; done"));
}

TEST_CASE("a sweep's records are read back", "[jobs]") {
  const Sandbox sandbox;
  const std::string sweep = " --soup 6x6 -r B3/S23..B36/S23 --density 0.25..0.5:0.25 ";
  for (const std::string format : {"txt", "json", "rle", "mc", "csv"})
    sandbox.output("life run" + sweep + "--count 2 -o a." + format +
                   " && life diff --strict a.txt a." + format);
  sandbox.output("life run" + sweep + "--every 1 -o b.txt && life check --strict b.txt");
  sandbox.output("life census -n 2000" + sweep + "--count 5 -o a.json; life census -n 2000" +
                 sweep + "--count 4 --seed 5 -o b.json");
  CHECK(sandbox.output("life census --merge a.json b.json") ==
        sandbox.output("life census -n 2000" + sweep + "--count 9"));
}

TEST_CASE("a job gives the typed results of an ensemble", "[jobs]") {
  RunJob job{{{}, Soups{{{7, 7}, 4}, 20}, {}}, 500};
  job.until_stable = job.keep_unsettled = true;
  job.inputs.rules = RuleRange(Rule(), Rule::parse("B36/S23"));
  const auto describe = [&job](EngineChoice engine) {
    job.resources.engine = engine;
    Recorder host;
    std::string text;
    for_each_result(job, host, [&](const RunResult& result) {
      text += result.input + to_string(result.frame);
    });
    return text;
  };
  CHECK_HAS(describe(EngineChoice::automatic), "soup:23! life gen=");
  CHECK(describe(EngineChoice::automatic) == describe(EngineChoice::dense));
}

TEST_CASE("arrays go to and from NumPy", "[formats]") {
  CHECK(Sandbox().output("/usr/bin/python3 '" +
                         source_path("tests/formats/numpy_arrays.py").string() + "'") == "ok\n");
}

}  // namespace life::test
