// Holds today's build to each release. README.md in this folder says how.
#include <algorithm>
#include <map>

#include "support/catch.hpp"
#include "support/transcript.hpp"

namespace life::test {
namespace {

/// Output and exit code must be the same. Messages may be more, or longer.
void check_keeps(const std::string& released, const Outcome& outcome) {
  const std::vector<std::string> messages = lines_of(outcome.err);
  std::string expected;
  for (const std::string& line : lines_of(released)) {
    if (!line.starts_with("2> ")) {
      expected += line + "\n";
      continue;
    }
    CAPTURE(line, outcome.err);
    CHECK(std::ranges::any_of(
        messages, [&](const std::string& now) { return now.starts_with(line.substr(3)); }));
  }
  CHECK(show({outcome.out, "", outcome.code}, true) == expected);
}

}  // namespace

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
      check_keeps(corrected ? corrected.mapped() : exchange.expected,
                  sandbox.run(variables + exchange.command));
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
    check_keeps(exchange.expected, sandbox.run(exchange.command));
  }
}

}  // namespace life::test
