#include "formats/frame_view.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/warnings.hpp"

namespace life {

Box FrameView::whole_box() const {
  if (!frame.topology.is_finite()) return bounds().value_or(Box{});
  return {0, 0, frame.topology.size().width, frame.topology.size().height};
}

Box FrameView::filled_row_box() const {
  const Box box = row_box();
  RowPainter::require_drawable(box);
  return box.width == 0 ? Box{0, 0, 1, 1} : box;
}

void FrameView::warn_if_beyond_golly(const Point& offset) const {
  if (cells.empty() || stream.has_warned) return;
  const Box box = cells.bounds().value();
  const Point first = box.corner() + offset;
  const Point last = first + Point{box.width - 1, box.height - 1};
  if (std::min(first.x, first.y) >= INT32_MIN && std::max(last.x, last.y) <= INT32_MAX) return;
  Warnings(options).warn({}, formatted("at generation {}, cells lie beyond 2^31, which Golly "
                                       "misreads in this format; for Golly, use -f mc",
                                       frame.generation));
  stream.has_warned = true;
}

std::string comment_text(std::string_view bytes) {
  constexpr char32_t kReplacement = 0xFFFD;
  std::string text;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    text += to_utf8(is_printable(character.code) || character.code == '\t' ? character.code
                                                                           : kReplacement);
    bytes.remove_prefix(character.size);
  }
  return text;
}

void write_hash_comments(const FrameView& view, TextOut& out) {
  const Frame& frame = view.frame;
  if (!frame.notes.name.empty()) out.print("#N {}\n", comment_text(frame.notes.name));
  if (!frame.notes.author.empty()) out.print("#O {}\n", comment_text(frame.notes.author));
  for (const std::string& comment : frame.notes.comments) {
    out.print("#C{}{}\n", comment.empty() ? "" : " ", comment_text(comment));
  }
  if (frame.seed) out.print("#C life seed={}\n", *frame.seed);
  if (frame.period) out.print("#C life period={}\n", *frame.period);
  if (view.options.view) out.print("#C life view={}\n", format_box(*view.options.view));
}

}  // namespace life
