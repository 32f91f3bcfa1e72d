#include "formats/drawing/sorted_lines.hpp"

#include <algorithm>

#include "base/machine.hpp"
#include "formats/drawing/brackets.hpp"
#include "formats/drawing/terminal_text.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

void use_plain_digits(DrawnLines& lines) {
  for (DrawnLine& line : lines) {
    // Unlike find_first_of, these searches take many bytes at a time.
    const auto has = [&](char mark) { return line.text.find(mark) != std::string::npos; };
    if (std::ranges::none_of(std::string_view(".eE"), has)) continue;
    if (auto plain = in_plain_digits(line.text, false)) line.text = std::move(*plain);
  }
}

}  // namespace

SortedLines::SortedLines(const ParseContext& context) : file_(context.lines) {
  const bool is_whole = read_sample(context);
  dress_.emplace(lines_, context.options.glyphs ? given_glyphs(*context.options.glyphs) : Glyphs{});
  use_plain_digits(lines_);
  layout_ = learn_layout(lines_, is_whole, dress_->has_walls(), context);
  sorter_.emplace(layout_.sorting).sort(lines_);
}

bool SortedLines::read_line(DrawnLines& lines) {
  const auto text = file_.next();
  if (text) add_shown_lines(*text, file_.line_number(), lines);
  return text.has_value();
}

/// True if the file ended.
bool SortedLines::read_sample(const ParseContext& context) {
  constexpr std::size_t kEnoughLines = 1000;
  constexpr std::size_t kEnoughBytes = std::size_t{256} * 1024;
  constexpr std::size_t kMostLinesOfFrames = 5000;
  constexpr std::size_t kEnoughMixedRows = 3;
  constexpr std::size_t kEnoughChanges = 500;
  LineBudget budget;
  // A large board may begin with nothing but dead rows, which do not show what it is.
  std::size_t mixed = context.options.glyphs ? kEnoughMixedRows : 0;
  // Frames show themselves by lines that keep changing, even if they are tiny or empty.
  std::size_t changes = context.blocks == Blocks::frames ? kEnoughChanges : 0;
  while (read_line(lines_)) {
    budget.add(lines_.back(), file_.name());
    const std::string& text = lines_.back().text;
    if (mixed < kEnoughMixedRows && text.size() > 8 && !text.starts_with('!'))
      mixed += LineShape(text.substr(1, text.size() - 2)).is_mixed() ? 1U : 0U;
    if (lines_.size() > 2 && text != lines_.end()[-2].text && text != lines_.end()[-3].text)
      ++changes;
    const bool is_long = lines_.size() >= kEnoughLines ||
                         (file_.bytes_read() >= kEnoughBytes && lines_.size() >= 16);
    if (is_long && (mixed >= kEnoughMixedRows ||
                    (changes >= kEnoughChanges && lines_.size() >= kMostLinesOfFrames)))
      return false;
  }
  return true;
}

DrawnLine* SortedLines::peek() {
  while (lines_.empty() && read_line(lines_)) {
    dress_->take_off(lines_);
    use_plain_digits(lines_);
    sorter_->sort(lines_);
  }
  return lines_.empty() ? nullptr : &lines_.front();
}

DrawnLine SortedLines::take() {
  DrawnLine line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

void LineBudget::add(const DrawnLine& line, const std::string& file) {
  if (++lines_ > limits::kDrawingLines)
    throw Error::limit("a drawing may have four million lines; use RLE for a taller one",
                       {file, line.number});
  bytes_ += line.text.size() + line.original.size() + sizeof line;
  if (bytes_ > limits::kNoteBytes) require_memory("the drawing", 3 * static_cast<double>(bytes_));
}

}  // namespace life
