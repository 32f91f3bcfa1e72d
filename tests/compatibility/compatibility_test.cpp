// Holds today's build to each release. README.md in this folder says how.
#include <map>

#include "support/catch.hpp"
#include "support/transcript.hpp"

namespace life::test {

TEST_CASE("the frozen files of version 1.0 are as they were released", "[compatibility]") {
  CHECK(Sandbox()
            .output("cd '" + source_path("tests").string() +
                    "'; sha256sum --quiet -c compatibility/1.0.sha256")
            .empty());
}

TEST_CASE("what worked with version 1.0 still works", "[compatibility]") {
  const std::filesystem::path release = source_path("tests/compatibility/1.0");
  const std::string variables =
      "SAMPLES='" + source_path("tests/samples").string() + "'; RELEASE_PROGRAM=life-1.0-program\n";
  std::map<std::string, std::string> corrections;
  for (const Exchange& exchange :
       read_transcript(source_path("tests/compatibility/corrections.t")).exchanges)
    corrections[exchange.command] = exchange.expected;

  for (const auto& entry : std::filesystem::directory_iterator(release)) {
    if (entry.path().extension() != ".t") continue;
    const Sandbox sandbox;
    sandbox.output("rm -r patterns; cp -r '" + release.string() + "/patterns' .");
    for (const Exchange& exchange : read_transcript(entry.path()).exchanges) {
      CAPTURE(entry.path().filename(), exchange.command);
      const auto corrected = corrections.extract(exchange.command);
      CHECK(show(sandbox.run(variables + exchange.command), true) ==
            (corrected ? corrected.mapped() : exchange.expected));
    }
  }
  CHECK(corrections.empty());
}

TEST_CASE("what version 1.1 stored still opens", "[compatibility]") {
  const std::filesystem::path release = source_path("tests/compatibility/1.1");
  const Sandbox sandbox;
  sandbox.output("cp '" + release.string() + "'/* .");
  for (const Exchange& exchange : read_transcript(release / "samples.t").exchanges) {
    CAPTURE(exchange.command);
    CHECK(show(sandbox.run(exchange.command), true) == exchange.expected);
  }
}

}  // namespace life::test
