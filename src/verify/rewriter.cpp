#include "verify/rewriter.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "formats/frame_printer.hpp"

namespace life {

namespace {

constexpr std::string_view kMiddleDot = "·";

/// The only glyph outside ASCII that Latin-1 has is the middle dot, which is its last byte in
/// UTF-8.
std::string in_latin1(std::string text) {
  std::erase(text, kMiddleDot.front());
  return text;
}

bool has_latin1_dot(std::string_view line) {
  return contains(line, kMiddleDot.back()) && !contains(line, kMiddleDot) && is_all_glyphs(line);
}

/// Opening a pipe a second time would wait for ever.
const std::string& regular_file(const std::string& path) {
  std::error_code failure;
  if (std::filesystem::is_regular_file(path, failure)) return path;
  throw Error("this is not a regular file, so it cannot be updated; save it first", {path});
}

}  // namespace

Rewriter::Rewriter(const std::string& path)
    : lines_(decoded(open_file(regular_file(path)), &encoding_), path),
      output_(path, encoding_.gzipped ? OutputFile::Gzip::always : OutputFile::Gzip::never) {}

void Rewriter::replace_frame(const Record& record, const Frame& truth) {
  if (record.last_line == 0) {
    throw Error(
        "<<update>> rewrites only text frames, plain grids and life's own JSON frames, a line "
        "each; "
        "save this run again with life run <<every>>",
        record.place);
  }
  const WriteOptions style{record.format, record.view, record.glyphs.spelt(), record.cell_style};
  std::string text;
  FramePrinter(style, {}, [&text](std::string_view bytes) {
    text += bytes;
  }).print({truth, {}, record.input, {"", record.density}});
  frame_ = {record.place.line, record.last_line, record.note_lines, std::move(text)};
}

void Rewriter::replace_claim(const ClaimText& claim, std::string terms) {
  claims_[claim.place.line] = std::move(terms);
}

Rewriter::Line Rewriter::take_line() {
  const auto whole = lines_.next_verbatim();
  if (!whole) throw Error("the file changed while it was being updated; try again", lines_.place());
  std::string_view text = *whole;
  take_prefix(text, "\xEF\xBB\xBF");
  text = trim(text.substr(0, text.find_last_not_of("\r\n\x1A") + 1));
  Line line{{whole->data(), text.data()},
            std::string(text),
            {text.data() + text.size(), whole->data() + whole->size()}};
  if (const std::size_t end = line.ending.find_first_of("\r\n"); end != std::string::npos)
    ending_ = line.ending.substr(end);
  is_latin1_ = is_latin1_ || has_latin1_dot(text);
  if (const auto claim = claims_.extract(lines_.line_number()))
    line.text = line.text.substr(0, text.find(kClaimWord) + kClaimWord.size()) + claim.mapped();
  return line;
}

void Rewriter::put(const Line& line) {
  const std::string bytes = line.mark + line.text + line.ending;
  output_.write(encoding_.utf16 ? to_utf16(bytes, *encoding_.utf16) : bytes);
}

void Rewriter::copy_until(std::uint64_t line_number) {
  while (lines_.line_number() < line_number) put(take_line());
}

/// Each new line takes the place of an old one, among the comments and blank lines that were there.
void Rewriter::write_frame(const FrameEdit& edit) {
  copy_until(edit.first_line - 1);
  std::vector<Line> old;
  while (lines_.line_number() < edit.last_line) old.push_back(take_line());
  const std::string text = is_latin1_ ? in_latin1(edit.text) : edit.text;
  const auto rows = split(std::string_view(text).substr(0, text.size() - 1), '\n', text.size());
  auto row = rows.begin();
  std::uint64_t number = edit.first_line;
  for (Line& line : old) {
    if (std::ranges::binary_search(edit.note_lines, number++) || line.text.empty()) {
      put(line);
      continue;
    }
    if (row == rows.end()) continue;
    for (; &line == &old.back() && row + 1 != rows.end(); ++row)
      put({line.mark, std::string(*row), ending_});
    line.text = *row++;
    put(line);
  }
}

void Rewriter::catch_up() {
  lines_.start_pattern(SIZE_MAX / 2);  // the file has been read once already, within the limits
  if (frame_) write_frame(*frame_);
  frame_.reset();
  if (!claims_.empty()) copy_until(claims_.rbegin()->first);
}

void Rewriter::commit() {
  catch_up();
  while (const auto line = lines_.next_verbatim()) put({"", std::string(*line), ""});
  output_.commit();
}

}  // namespace life
