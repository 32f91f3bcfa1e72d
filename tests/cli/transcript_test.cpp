// Golden tests of the real executable, and of every console example in the manual.
// With LIFE_UPDATE_TRANSCRIPTS set, the files are rewritten instead; read the difference with git.
#include <cstdlib>
#include <fstream>

#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/transcript.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

void replay(const fs::path& path) {
  const bool is_manual = path.extension() == ".md";
  const bool updating = std::getenv("LIFE_UPDATE_TRANSCRIPTS") != nullptr;
  const Transcript transcript = read_transcript(path);
  const Sandbox sandbox;
  std::string updated;
  for (const Exchange& exchange : transcript.exchanges) {
    const std::string actual = show(sandbox.run(exchange.command), !is_manual);
    updated += exchange.source + actual;
    CAPTURE(path.filename(), exchange.command);
    CHECK((updating ? exchange.expected : actual) == exchange.expected);
  }
  if (updating) std::ofstream(path) << updated + transcript.rest;
}

void replay_all(const std::string& folder, const std::string& extension) {
  for (const auto& entry : fs::directory_iterator(source_path(folder))) {
    if (entry.path().extension() == extension) replay(entry.path());
  }
}

}  // namespace

TEST_CASE("the command prints what its transcripts say", "[transcripts]") {
  replay_all("tests/cli", ".t");
}

TEST_CASE("the manual's examples are true", "[manual]") {
  replay_all(".", ".md");
  replay_all("docs", ".md");
}

}  // namespace life::test
