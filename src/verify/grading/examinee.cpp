#include "verify/grading/examinee.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/table.hpp"
#include "io/output_file.hpp"
#include "life/write.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

std::string filled_in(std::string_view text, const Exercise& exercise, const std::string& file) {
  std::string filled;
  while (!text.empty()) {
    if (take_prefix(text, "{n}")) {
      filled += std::to_string(exercise.generations);
    } else if (take_prefix(text, "{width}")) {
      filled += std::to_string(exercise.size.width);
    } else if (take_prefix(text, "{height}")) {
      filled += std::to_string(exercise.size.height);
    } else if (take_prefix(text, "{file}")) {
      filled += file;
    } else {
      filled += text.front();
      text.remove_prefix(1);
    }
  }
  return filled;
}

void write_whole_file(const std::filesystem::path& path, std::string_view bytes) {
  OutputFile file(path.string());
  file.write(bytes);
  file.commit();
}

/// A traceback ends with its cause.
std::string last_words(const ChildOutcome& outcome) {
  constexpr std::size_t kLongest = 200;
  const std::string_view all = outcome.errors.empty() && outcome.end == ChildOutcome::End::exited
                                   ? outcome.output
                                   : outcome.errors;
  std::string_view text = all.substr(0, all.find_last_not_of(" \t\r\n") + 1);
  text = trim(text.substr(text.rfind('\n') + 1));
  return text.empty() ? "" : "; it last said: " + printable(text.substr(0, kLongest));
}

}  // namespace

Examinee::Examinee(const Syllabus& syllabus) : syllabus_(syllabus), job_(syllabus.job()) {
  if (job_.command.empty() || !syllabus.mentions("{file}")) return;
  std::string folder = std::filesystem::temp_directory_path() / "life-grade-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) throw WriteError(folder, errno);
  scratch_ = folder;
}

Examinee::~Examinee() {
  std::error_code failure;
  if (!scratch_.empty()) std::filesystem::remove_all(scratch_, failure);
}

std::string_view Examinee::extension() const {
  if (job_.give == Format::matrix) return "json";
  const bool is_plain = job_.give == Format::grid || job_.give == Format::text ||
                        job_.give == Format::coords || job_.give == Format::rowcol;
  return is_plain ? "txt" : format_name(job_.give);
}

std::string Examinee::written(const Frame& frame, Size size) const {
  WriteOptions options;
  options.format = job_.give;
  options.glyphs = job_.glyphs.value_or(options.glyphs);
  // Rows that state no position must start at the board's corner, even on the plane.
  const FormatSpec& format = format_spec(job_.give);
  const Box board = box_of(size);
  Frame shown = frame;
  if (!frame.topology.is_finite() && !format.glyphs.empty() && !format.holds(FormatSpec::kRule) &&
      frame.pattern.cropped(board) == frame.pattern)
    shown.topology = Topology::bounded(size);
  return to_string(shown, options);
}

std::string Examinee::input_of(const Exercise& exercise, const std::string& file) const {
  std::string header = filled_in(job_.header, exercise, file);
  if (!header.empty() && !header.ends_with('\n')) header += '\n';
  return header + written(syllabus_.start_of(exercise), exercise.size);
}

ChildOutcome Examinee::run(const Exercise& exercise,
                           const std::function<bool()>& keep_going) const {
  // Room for every generation, with a colour around each cell.
  constexpr double kBytesEachCell = 64;
  constexpr double kLeastBytes = 1 << 20;
  constexpr double kMostBytes = 1 << 28;
  const double cells = static_cast<double>(exercise.size.width * exercise.size.height) *
                       static_cast<double>(exercise.generations + 2);

  const std::string file =
      scratch_.empty() ? ""
                       : (scratch_ / formatted("board-{}.{}", ++starts_, extension())).string();
  const std::string input = input_of(exercise, file);
  if (!file.empty()) write_whole_file(file, input);
  std::vector<std::string> command = job_.command;
  for (std::string& word : command) word = filled_in(word, exercise, file);
  const auto most_bytes =
      static_cast<std::size_t>(std::min(kLeastBytes + kBytesEachCell * cells, kMostBytes));
  return run_child(std::move(command), input, {job_.seconds_each, most_bytes, keep_going});
}

std::optional<std::string> Examinee::breakdown(const ChildOutcome& outcome) const {
  using End = ChildOutcome::End;
  if (outcome.end == End::timed_out) {
    return formatted("it did not end within {:g} s{}", job_.seconds_each,
                     outcome.output.empty() ? "; if it is only slow, raise --timeout-each"
                                            : "; it must stop after the last generation");
  }
  if (outcome.end == End::flooded)
    return "it flooded its output; it must stop after the last generation";
  if (outcome.end == End::signalled)
    return formatted("it crashed with signal {} ({}){}", outcome.code, strsignal(outcome.code),
                     last_words(outcome));
  if (outcome.code != 0)
    return formatted("it exited with code {}{}", outcome.code, last_words(outcome));
  if (!outcome.read_input && scratch_.empty())
    return "it never read its standard input; if it takes a file, put {file} among its arguments";
  return std::nullopt;
}

void Examinee::save(const Exercise& exercise, const std::filesystem::path& folder) const {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw WriteError(folder.string(), failure.value());
  const auto path_of = [&](std::string_view part) {
    return folder /
           formatted("{}.n{}.{}.{}", exercise.name, exercise.generations, part, extension());
  };
  const Frame answer = advance(syllabus_.start_of(exercise), exercise.generations, job_.resources);
  write_whole_file(path_of("input"), input_of(exercise, path_of("input").string()));
  write_whole_file(path_of("expected"), written(answer, exercise.size));
}

}  // namespace life
