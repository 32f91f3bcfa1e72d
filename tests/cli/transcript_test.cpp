// Golden tests of the real executable, and of every console example in the manual.
//
// In a transcript, "$ " starts a command and "> " continues it. Its output follows, then its
// messages, and then "[exit N]" unless N is 0. In tests/cli/*.t, lines of stderr start with "2> ".
// With LIFE_UPDATE_TRANSCRIPTS set, the files are rewritten instead; read the difference with git.
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string show(const Outcome& outcome, bool mark_stderr) {
  std::string text = outcome.out;
  for (const std::string& line : lines_of(outcome.err))
    text += (mark_stderr ? "2> " : "") + line + "\n";
  return outcome.code == 0 ? text : text + "[exit " + std::to_string(outcome.code) + "]\n";
}

void replay(const fs::path& path) {
  const bool is_manual = path.extension() == ".md";
  const bool updating = std::getenv("LIFE_UPDATE_TRANSCRIPTS") != nullptr;
  const std::vector<std::string> lines = lines_of(read_file(path));
  const Sandbox sandbox;
  std::string updated;
  bool inside = !is_manual;
  for (auto line = lines.begin(); line != lines.end();) {
    if (line->starts_with("```")) inside = *line == "```console";
    updated += *line + "\n";
    if (!inside || !line->starts_with("$ ")) {
      ++line;
      continue;
    }
    std::string command = (line++)->substr(2);
    for (; line != lines.end() && line->starts_with("> "); ++line) {
      command += "\n" + line->substr(2);
      updated += *line + "\n";
    }
    std::string expected;
    for (; line != lines.end() && !line->starts_with("$ ") &&
           !line->starts_with(is_manual ? "```" : "## ");
         ++line)
      expected += *line + "\n";
    const std::string actual = show(sandbox.run(command), !is_manual);
    updated += actual;
    CAPTURE(path.filename(), command);
    CHECK((updating ? expected : actual) == expected);
  }
  if (updating) std::ofstream(path) << updated;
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
