// The files in tests/samples were written by released versions. They must open for ever, so they
// are never regenerated; a new format or version adds new ones.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("frames that a release wrote still open, and are still what is written", "[formats]") {
  const Sandbox sandbox;
  sandbox.output("cp -r '" + source_path("tests/samples").string() + "'/* .");
  const auto holds = [&](const std::string& run, const std::string& file,
                         const std::string& options = "") {
    CAPTURE(file);
    CHECK(sandbox.run("life run " + run + " | life diff " + file + " -").code == 0);
    CHECK(sandbox
              .run("life run " + run + options + " -o new-" + file + " && cmp <(zcat -f new-" +
                   file + ") <(zcat -f " + file + ")")
              .code == 0);
  };
  const std::string soup = "--soup 12x9 --seed 7 -n 5";
  for (const char* extension :
       {"txt", "json", "csv", "rle", "rle.gz", "mc", "cells", "lif", "grid"})
    holds(soup, std::string("soup.") + extension);
  for (const std::string style : {"list", "rle", "none"})
    holds(soup, "soup-" + style + ".json", " --cells " + style);
  holds(soup, "soup-view.txt", " --view 1,1,4,3");
  for (const std::string extension : {"txt", "json", "rle", "mc"}) {
    holds("@lwss -n 1e30", "far." + extension);
    holds("--soup 6x5 -t 'K6*+1,5' -r B2-a/S12 -n 3", "klein." + extension);
  }
  CHECK_HAS(sandbox.output("life check golden.*"), "4 passed, 0 failed");
  CHECK(sandbox.output("life census --merge census.json -f json") == sandbox.read("census.json"));
}

TEST_CASE("checkpoints that a release wrote still resume", "[checkpoint]") {
  const Sandbox sandbox;
  sandbox.output("cp '" + source_path("tests/samples/checkpoints").string() + "'/* .");
  for (const auto& [state, job] :
       {std::pair("rows", "run --soup 70x50 -n 1e9 --every 1e8 -f csv"),
        std::pair("tree", "run @glider --size 640x640 -n 1e18 --cells none"),
        std::pair("bands", "run --soup 70x50 -t bounded -n 1e9"),
        std::pair("census", "census --soup 8x8 --count 2000")}) {
    CAPTURE(state);
    const Outcome resumed =
        sandbox.run(std::string("life ") + job + " -v -o out --checkpoint " + state);
    CHECK_HAS(resumed.err, "resuming");
    CHECK(sandbox.read("out") == sandbox.output(std::string("life ") + job));
  }
}

}  // namespace life::test
