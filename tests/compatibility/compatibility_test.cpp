// Holds today's build to each release. README.md in this folder says how.
#include <map>

#include "support/catch.hpp"
#include "support/transcript.hpp"

namespace life::test {
namespace {

void replay_release(const std::string& version, const std::string& samples) {
  const std::filesystem::path folder = source_path("tests/compatibility");
  const std::string variables = "SAMPLES='" + source_path(samples).string() +
                                "'; RELEASE_PROGRAM=life-" + version + "-program\n";
  std::map<std::string, std::string> corrections;
  for (const Exchange& exchange :
       read_transcript(folder / ("corrections-" + version + ".t")).exchanges)
    corrections[exchange.command] = exchange.expected;

  for (const auto& entry : std::filesystem::directory_iterator(folder / version)) {
    if (entry.path().extension() != ".t") continue;
    const Sandbox sandbox;
    // Each release holds only the patterns that it added.
    std::filesystem::remove_all(sandbox.path("patterns"));
    for (const auto& release : std::filesystem::directory_iterator(folder)) {
      if (release.path().filename() <= version && exists(release.path() / "patterns"))
        copy(release.path() / "patterns", sandbox.path("patterns"),
             std::filesystem::copy_options::recursive);
    }
    for (const Exchange& exchange : read_transcript(entry.path()).exchanges) {
      CAPTURE(entry.path().filename(), exchange.command);
      const auto corrected = corrections.extract(exchange.command);
      if (corrected && corrected.mapped() == "[retired]\n") continue;
      CHECK(show(sandbox.run(variables + exchange.command), true) ==
            (corrected ? corrected.mapped() : exchange.expected));
    }
  }
  CHECK(corrections.empty());
}

}  // namespace

TEST_CASE("every frozen file has a checksum, and is as it was released", "[compatibility]") {
  CHECK(Sandbox()
            .output("cd '" + source_path("tests").string() +
                    "'; sha256sum --quiet -c compatibility/*.sha256; "
                    "comm -23 <(find samples compatibility/*/ -type f | sort) "
                    "<(cut -c 67- compatibility/*.sha256 | sort)")
            .empty());
}

TEST_CASE("what worked with version 1.0 still works", "[compatibility]") {
  replay_release("1.0", "tests/samples");
}

TEST_CASE("what worked with version 1.1 still works", "[compatibility]") {
  replay_release("1.1", "tests/compatibility/1.1/samples");
}

TEST_CASE("what worked with version 1.2 still works", "[compatibility]") {
  replay_release("1.2", "tests/compatibility/1.2/samples");
}

}  // namespace life::test
