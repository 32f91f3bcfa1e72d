#include "formats/frame_view.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"

namespace life {

Box FrameView::whole_box() const {
  if (!frame.topology.is_finite()) return bounds().value_or(Box{});
  return box_of(frame.topology.size());
}

std::string FrameView::input_word() const {
  std::string word;
  for (const char byte : comment_text(input)) word += is_blank(byte) ? "%20" : std::string(1, byte);
  return word;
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

void write_states_comment(const Rule& rule, TextOut& out) {
  if (rule.states() > 2 && rule.name().ends_with("History"))
    out.print("#C life states={}\n", rule.states());
}

void write_hash_comments(const FrameView& view, TextOut& out) {
  const Frame& frame = view.frame;
  if (!frame.notes.name.empty()) out.print("#N {}\n", comment_text(frame.notes.name));
  if (!frame.notes.author.empty()) out.print("#O {}\n", comment_text(frame.notes.author));
  for (const std::string& comment : frame.notes.comments) {
    out.print("#C{}{}\n", comment.empty() ? "" : " ", comment_text(comment));
  }
  if (!view.input.empty()) out.print("#C life input={}\n", view.input_word());
  if (view.point.density) out.print("#C life density={}\n", format_share(*view.point.density));
  if (frame.seed) out.print("#C life seed={}\n", *frame.seed);
  if (frame.period) out.print("#C life period={}\n", *frame.period);
  if (view.options.view) out.print("#C life view={}\n", format_box(*view.options.view));
}

}  // namespace life
