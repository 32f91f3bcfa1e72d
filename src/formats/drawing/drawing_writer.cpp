#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"

namespace life {

void write_grid(const FrameView& view, TextOut& out) {
  if (!view.stream.is_first) out.put("\n");
  view.painter().paint(view.cells, view.row_box(), {}, out);
}

void write_plaintext(const FrameView& view, TextOut& out) {
  const Notes& notes = view.frame.notes;
  const Box box = view.filled_row_box();
  // Without an O or a comment, the dots alone would read back as a board.
  if (!notes.name.empty() || view.cells.empty()) out.print("!Name: {}\n", comment_text(notes.name));
  if (!notes.author.empty()) out.print("!Author: {}\n", comment_text(notes.author));
  for (const std::string& comment : notes.comments) out.print("!{}\n", comment_text(trim(comment)));
  if (view.options.view) out.print("!life view={}\n", format_box(*view.options.view));
  view.painter().paint(view.cells, box, {}, out);
}

}  // namespace life
