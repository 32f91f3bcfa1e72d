#include <algorithm>

#include "base/text.hpp"

#include "formats/drawing/glyphs.hpp"

#include "formats/table.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

/// How many lines, comments aside, may stand above a header as a title.
constexpr int kLongestTitle = 32;

bool starts_markup(std::string_view line) {
  const std::string start = to_lower(line.substr(0, 9));
  return start == "<!doctype" || start.starts_with("<html") || start.starts_with("<?xml") ||
         start.starts_with("<head") || start.starts_with("<body");
}

void refuse_foreign(std::string_view line, const LineReader& lines) {
  if (line.starts_with("#MCell"))
    throw Error("MCell files are not supported; save the pattern as RLE in Golly", lines.place());
  if (starts_markup(line))
    throw Error("this is a web page, not a pattern; download the raw file", lines.place());
}

/// Gathers the evidence for RLE with no header. A drawing always wins over it.
class BareRle {
 public:
  void see(std::string_view line) {
    if (ended_) {
      possible_ = possible_ && !is_all_glyphs(line);
      return;
    }
    const std::string_view data = line.substr(0, line.find('!'));
    const auto has = [data](std::string_view any) {
      return data.find_first_of(any) != std::string_view::npos;
    };
    possible_ =
        possible_ && data.find_first_not_of("0123456789bo$.Axyz \t") == std::string_view::npos;
    ended_ = data.size() < line.size();
    ++lines_;
    has_tags_ = has_tags_ || has("bo$.Axyz");
    has_rows_ = has_rows_ || has("$");
    undrawable_ = undrawable_ || has("b$Ayz23456789");
  }
  [[nodiscard]] bool likely() const {
    return possible_ && has_tags_ &&
           (undrawable_ ? ended_ || has_rows_ || lines_ > kLongestTitle : ended_ && lines_ == 1);
  }

 private:
  bool possible_ = true;
  bool ended_ = false;
  bool has_tags_ = false;
  bool has_rows_ = false;
  bool undrawable_ = false;
  int lines_ = 0;
};

Format look_ahead(LineReader& lines) {
  std::optional<Format> announced;
  BareRle bare_rle;
  int others = 0;
  for (auto line = lines.next_filled(); line && others <= kLongestTitle;
       line = lines.next_filled()) {
    for (const FormatSpec& spec : format_specs()) {
      const Evidence evidence = spec.detect == nullptr ? Evidence::none : spec.detect(*line);
      if (evidence == Evidence::opens_pattern || (evidence == Evidence::opens_file && others == 0))
        return spec.format;
      if (evidence == Evidence::suggests && others == 0 && !announced) announced = spec.format;
    }
    if (others == 0) refuse_foreign(*line, lines);
    if (lines.bytes_read() > limits::kNoteBytes && has_comment_marker(*line)) break;
    if (has_comment_marker(*line) && *line != "!") continue;
    if (*line == "!" && others == 0) continue;
    ++others;
    bare_rle.see(*line);
  }
  return bare_rle.likely() ? Format::rle : announced.value_or(Format::grid);
}

}  // namespace

Format detect_format(LineReader& lines) {
  lines.hold();
  const Format format = look_ahead(lines);
  lines.rewind();
  return format;
}

}  // namespace life
