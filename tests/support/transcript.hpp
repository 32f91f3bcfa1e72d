#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/sandbox.hpp"

// In a transcript, "$ " starts a command and "> " continues it. Its output follows, then its
// messages, and then "[exit N]" unless N is 0. In a .t file, lines of stderr start with "2> " and
// headings with "## ". In a .md file, only the console blocks count, and stderr has no mark.
namespace life::test {

struct Exchange {
  std::string source;  ///< the lines since the last exchange, up to the end of the command
  std::string command;
  std::string expected;
};

struct Transcript {
  std::vector<Exchange> exchanges;
  std::string rest;  ///< the lines after the last exchange
};

std::vector<std::string> lines_of(const std::string& text);
Transcript read_transcript(const std::filesystem::path& path);
/// The outcome as a transcript has it.
std::string show(const Outcome& outcome, bool mark_stderr);

}  // namespace life::test
