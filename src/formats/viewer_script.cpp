#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"

namespace life {

void warn_of_viewer_script(const Record& record, const ParseContext& context) {
  // The other commands only change the view, or prepare for one of these, as PASTET and RLE do.
  constexpr std::string_view kCommands =
      "PASTE RANDOMIZE RANDOMIZE2 KILLGLIDERS MAXGRIDSIZE DELETERANGE XOFFSET YOFFSET STARTFROM "
      "REVERSESTART";
  std::vector<std::string_view> lines{record.notes.name, record.notes.author};
  lines.insert(lines.end(), record.notes.comments.begin(), record.notes.comments.end());
  std::vector<std::string_view> found;
  bool in_script = false;
  bool in_string = false;
  for (std::string_view line : lines) {
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      if (in_string || (in_script && word.starts_with('"'))) {
        in_string = !word.ends_with('"');
      } else if (word == "[[" || word == "]]") {
        in_script = word == "[[";
      } else if (in_script && has_word(kCommands, word) && std::ranges::count(found, word) == 0) {
        found.push_back(word);
      }
    }
  }
  if (found.empty()) return;
  context.warn(record.place,
               formatted("this pattern's script for LifeViewer changes its cells with {}, which is "
                         "passed over; save the cells from LifeViewer, or remove the script",
                         join(found, ", ")));
}

}  // namespace life
