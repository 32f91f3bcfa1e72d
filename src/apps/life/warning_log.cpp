#include "apps/life/warning_log.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace life::cli {
namespace {

constexpr std::string_view kNoteMark = ": note: ";
constexpr std::string_view kWarningMark = ": warning: ";

std::string without_line_and_column(std::string line, std::size_t end_of_place) {
  for (int number = 0; number < 2 && end_of_place > 0 && end_of_place < line.size(); ++number) {
    const std::size_t colon = line.find_last_not_of("0123456789", end_of_place - 1);
    if (colon == std::string::npos || line[colon] != ':') break;
    line.erase(colon, end_of_place - colon);
    end_of_place = colon;
  }
  return line;
}

}  // namespace

void WarningLog::add(const std::string& line) {
  constexpr std::size_t kMostTallies = 1000;
  constexpr std::uint64_t kMostPlaces = 5;
  if (tallies_.size() == kMostTallies) finish();
  const std::size_t note = line.find(kNoteMark);
  const std::size_t warning = line.find(kWarningMark);
  const auto [found, is_new] =
      tallies_.try_emplace(without_line_and_column(line, std::min(note, warning)));
  Tally& tally = found->second;
  if (note < warning && is_new) {
    tally.line = line;
    waiting_.push_back(&tally);
  }
  if (note < warning || tally.line == line || tally.said == kMostPlaces) {
    ++tally.unsaid;
    return;
  }
  flush();
  say_(tally.line = line);
  ++tally.said;
}

void WarningLog::flush() {
  for (Tally* const tally : std::exchange(waiting_, {})) {
    const std::uint64_t count = std::exchange(tally->unsaid, 0);
    say_(count == 1 ? tally->line : formatted("{} ({} times)", tally->line, count));
  }
}

void WarningLog::finish() {
  flush();
  for (const auto& [message, tally] : std::exchange(tallies_, {})) {
    if (tally.unsaid > 0) say_(formatted("{} ({})", message, plural(tally.unsaid, "more time")));
  }
}

}  // namespace life::cli
