#include "verify/rewriter.hpp"

#include <array>
#include <filesystem>

#include "core/text.hpp"

namespace life {

namespace {

OutputFile::Gzip packing_of(const std::string& path) {
  std::array<char, 2> start{};
  open_file(path)->read(start);
  return std::string_view(start.data(), start.size()) == "\x1F\x8B" ? OutputFile::Gzip::always
                                                                    : OutputFile::Gzip::never;
}

/// Opening a pipe a second time would wait for ever.
const std::string& regular_file(const std::string& path) {
  std::error_code failure;
  if (std::filesystem::is_regular_file(path, failure)) return path;
  throw Error("this is not a regular file, so it cannot be updated; save it first", {path});
}

}  // namespace

Rewriter::Rewriter(const std::string& path)
    : lines_(decoded(open_file(regular_file(path))), path), output_(path, packing_of(path)) {
  lines_.hold();
  crlf_ = lines_.next() && lines_.ended_in_cr();
  lines_.rewind();
}

void Rewriter::replace_frame(const Record& record, const Frame& truth) {
  if (record.last_line == 0) {
    throw Error(
        "--update rewrites only text frames, bare grids and JSON frames on lines of their own; "
        "save this run again with life run --every",
        record.place);
  }
  const WriteOptions style{record.format, record.view, record.glyphs, record.cell_style};
  edits_[record.place.line] = {record.last_line, to_string(truth, style), false};
}

void Rewriter::replace_claim(const ClaimText& claim, std::string terms) {
  edits_[claim.place.line] = {claim.place.line, std::move(terms), true};
}

void Rewriter::put_line(std::string_view line) {
  output_.write(line);
  output_.write(crlf_ ? "\r\n" : "\n");
}

void Rewriter::catch_up() {
  constexpr std::string_view kClaimWord = "life-expect";
  std::uint64_t replaced_until = 0;
  lines_.start_pattern(SIZE_MAX / 2);  // the file has been read once already, within the limits
  while (!edits_.empty() || lines_.line_number() < replaced_until) {
    const auto line = lines_.next();
    if (!line)
      throw Error("the file changed while it was being updated; try again", lines_.place());
    const auto edit = edits_.extract(lines_.line_number());
    if (!edit) {
      if (lines_.line_number() > replaced_until || is_claim(*line)) put_line(*line);
    } else if (edit.mapped().is_claim) {
      put_line(std::string(line->substr(0, line->find(kClaimWord) + kClaimWord.size())) +
               edit.mapped().text);
    } else {
      const std::string_view text = edit.mapped().text;
      for (const std::string_view row : split(text.substr(0, text.size() - 1), '\n', text.size()))
        put_line(row);
      replaced_until = edit.mapped().last_line;
    }
  }
}

void Rewriter::commit() {
  catch_up();
  while (const auto line = lines_.next()) put_line(*line);
  output_.commit();
}

}  // namespace life
