#include "verify/grading/case_files.hpp"

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/table.hpp"
#include "io/output_file.hpp"
#include "life/write.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

/// For a grid of ones and zeros, or a list of cells.
std::string separated(const std::string& text, const GradeJob& job) {
  const Glyphs glyphs = Glyphs::parse(job.glyphs.value_or(WriteOptions().glyphs));
  std::string result;
  for (char last = '\n'; const char c : text) {
    if (job.give != Format::grid || c == '\n') {
      result += c == ' ' ? job.separator.value() : std::string(1, c);
    } else {
      result +=
          (last == '\n' ? "" : job.separator.value()) + (c == '1' ? glyphs.live : glyphs.dead);
    }
    last = c;
  }
  return result;
}

std::string board_text(const GradeJob& job, Frame frame, Size size) {
  if (job.separator && job.give != Format::grid && job.give != Format::coords &&
      job.give != Format::rowcol)
    throw Error("only a grid or a list of cells can have a separator", {"<<sep>>"});
  WriteOptions options;
  options.format = job.give;
  options.glyphs = job.separator ? "10" : job.glyphs.value_or(options.glyphs);
  // Rows that state no position must start at the board's corner, even on the plane.
  const FormatSpec& format = format_spec(job.give);
  if (!frame.topology.is_finite() && !format.glyphs.empty() && !format.holds(FormatSpec::kRule) &&
      frame.pattern.cropped(box_of(size)) == frame.pattern)
    frame.topology = Topology::bounded(size);
  return job.separator ? separated(to_string(frame, options), job) : to_string(frame, options);
}

}  // namespace

std::string filled_in(std::string_view text, const TestCase& test, const std::string& file) {
  const std::array<std::pair<std::string_view, std::string>, 4> values{
      {{"{n}", std::to_string(test.generations)},
       {"{width}", std::to_string(test.size.width)},
       {"{height}", std::to_string(test.size.height)},
       {"{file}", file}}};
  std::string filled;
  while (!text.empty()) {
    const auto* const found = std::ranges::find_if(
        values, [&](const auto& value) { return take_prefix(text, value.first); });
    filled +=
        found != values.end() ? found->second : std::exchange(text, text.substr(1)).substr(0, 1);
  }
  return filled;
}

void warn_of_unknown_placeholders(const GradeJob& job) {
  std::vector<std::string> texts = job.command;
  texts.insert(texts.end(), {job.header, job.typed.value_or("")});
  for (const std::string_view text : texts) {
    for (std::size_t open = text.find('{'); open != text.npos; open = text.find('{', open + 1)) {
      std::string_view rest = text.substr(open + 1);
      const std::string_view name = take_while(rest, [](char32_t c) {
        return c < 0x80 && (is_letter(static_cast<char>(c)) || c == '_');
      });
      // ${name} is a shell's.
      if (name.empty() || !rest.starts_with('}') || has_word("n width height file", name) ||
          (open > 0 && text[open - 1] == '$'))
        continue;
      Warnings(job.read).warn(
          {}, formatted("{{{}}} is not replaced; the placeholders are {{n}}, {{width}}, "
                        "{{height}}, {{file}} and, with <<each>>, {{submission}}",
                        name));
    }
  }
}

std::string input_text(const Suite& suite, const TestCase& test, const std::string& file) {
  std::string header = filled_in(suite.job().header, test, file);
  if (!header.empty() && !header.ends_with('\n')) header += '\n';
  return header + board_text(suite.job(), suite.start_of(test), test.size);
}

std::string_view input_extension(const GradeJob& job) {
  if (job.give == Format::matrix) return "json";
  const bool is_plain = job.give == Format::grid || job.give == Format::text ||
                        job.give == Format::coords || job.give == Format::rowcol;
  return is_plain ? "txt" : format_name(job.give);
}

void save_case(const Suite& suite, const TestCase& test, const std::filesystem::path& folder) {
  const GradeJob& job = suite.job();
  const auto path_of = [&](std::string_view part) {
    return folder /
           formatted("{}.n{}.{}.{}", test.name, test.generations, part, input_extension(job));
  };
  const Frame answer = advance(suite.start_of(test), test.generations, job.resources);
  write_whole_file(path_of("input"), input_text(suite, test, path_of("input").string()));
  write_whole_file(path_of("expected"), board_text(job, answer, test.size));
}

void write_whole_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code failure;
  std::filesystem::create_directories(path.parent_path(), failure);
  if (failure) throw WriteError(path.parent_path().string(), failure.value());
  OutputFile file(path.string());
  file.write(bytes);
  file.commit();
}

}  // namespace life
