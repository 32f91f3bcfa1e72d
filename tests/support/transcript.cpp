#include "support/transcript.hpp"

#include <sstream>
#include <utility>

namespace life::test {

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

Transcript read_transcript(const std::filesystem::path& path) {
  const bool is_manual = path.extension() == ".md";
  const std::vector<std::string> lines = lines_of(read_file(path));
  Transcript transcript;
  bool inside = !is_manual;
  for (auto line = lines.begin(); line != lines.end();) {
    if (line->starts_with("```")) inside = *line == "```console";
    transcript.rest += *line + "\n";
    if (!inside || !line->starts_with("$ ")) {
      ++line;
      continue;
    }
    Exchange exchange{std::exchange(transcript.rest, ""), (line++)->substr(2), ""};
    for (; line != lines.end() && line->starts_with("> "); ++line) {
      exchange.command += "\n" + line->substr(2);
      exchange.source += *line + "\n";
    }
    for (; line != lines.end() && !line->starts_with("$ ") &&
           !line->starts_with(is_manual ? "```" : "## ");
         ++line)
      exchange.expected += *line + "\n";
    transcript.exchanges.push_back(std::move(exchange));
  }
  return transcript;
}

std::string show(const Outcome& outcome, bool mark_stderr) {
  std::string text = outcome.out;
  for (const std::string& line : lines_of(outcome.err))
    text += (mark_stderr ? "2> " : "") + line + "\n";
  return outcome.code == 0 ? text : text + "[exit " + std::to_string(outcome.code) + "]\n";
}

}  // namespace life::test
