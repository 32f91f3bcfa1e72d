#include "verify/grading/program.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "base/formatted.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "formats/record_reader.hpp"
#include "io/scratch_folder.hpp"
#include "verify/grading/case_files.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;
using End = ChildOutcome::End;

/// Longer than a person's program sleeps between two frames.
constexpr double kQuietSeconds = 1.5;

fs::path name_in_folder(const std::string& name, const char* option) {
  fs::path path = fs::path(name).lexically_normal();
  if (path.is_absolute() || !path.has_filename() || *path.begin() == ".." || path == ".")
    throw Error(formatted("{} is not a file in the program's folder; give a name such as input.txt",
                          quote(name)),
                {option});
  return path;
}

/// A line that was left open for an answer.
bool ends_in_prompt(std::string_view text) {
  const std::string_view last = trim(text.substr(text.find_last_of("\r\n") + 1));
  return !last.empty() && !last.ends_with("\033>") &&
         has_word(": ? > )", last.substr(last.size() - 1));
}

/// What is typed, and then its last line for as long as more is wanted.
void set_typed_input(std::string text, ChildSetup& setup) {
  constexpr int kLinesAhead = 8;
  if (!text.ends_with('\n')) text += '\n';
  const std::size_t last_line = std::string_view(text).substr(0, text.size() - 1).rfind('\n') + 1;
  for (int line = 0; line < kLinesAhead; ++line) setup.repeated_input += text.substr(last_line);
  setup.input = std::move(text);
}

/// Follows the frames as they come, in the output or in a file.
class FrameFeed {
 public:
  FrameFeed(fs::path file, std::size_t most_bytes)
      : file_(std::move(file)), most_bytes_(most_bytes) {}

  [[nodiscard]] std::string frames(const ChildOutcome& outcome) const {
    if (file_.empty()) return outcome.output;
    std::string text(size_of(outcome), '\0');
    if (!text.empty()) std::ifstream(file_, std::ios::binary).read(text.data(), std::ssize(text));
    return text.substr(0, text.find('\0'));
  }

  [[nodiscard]] bool is_quiet(const ChildOutcome& outcome) const {
    return outcome.seconds - changed_at_ > kQuietSeconds;
  }

  /// Reading takes a while, so it is done only when there is news, and for a small share of the
  /// time.
  bool has_enough(const ChildOutcome& outcome, const HasEnough& decide) {
    constexpr double kRestFactor = 4;
    if (const std::size_t size = size_of(outcome); std::exchange(size_, size) != size)
      changed_at_ = outcome.seconds;
    const std::pair state(size_, is_quiet(outcome));
    if (state.second && (ends_in_prompt(outcome.errors) || ends_in_prompt(outcome.output)))
      return true;
    if (size_ == 0 || state == decided_ || outcome.seconds < rests_until_) return false;
    decided_ = state;
    const Stopwatch watch;
    const bool is_enough = size_ == most_bytes_ || decide(frames(outcome), state.second);
    rests_until_ = outcome.seconds + kRestFactor * watch.seconds();
    return is_enough;
  }

 private:
  [[nodiscard]] std::size_t size_of(const ChildOutcome& outcome) const {
    std::error_code failure;
    const std::uintmax_t size =
        file_.empty() ? outcome.output.size() : fs::file_size(file_, failure);
    return failure ? 0 : std::min<std::uintmax_t>(size, most_bytes_);
  }

  fs::path file_;
  std::size_t most_bytes_;
  std::size_t size_ = 0;
  double changed_at_ = 0;
  double rests_until_ = 0;
  std::pair<std::size_t, bool> decided_;
};

/// Room for every generation, with a colour around each cell.
std::size_t most_output(const GradeJob& job, const TestCase& test) {
  constexpr double kBytesEachCell = 64;
  constexpr double kLeastBytes = 1 << 20;
  constexpr double kWatchedBytes = 1 << 24;
  constexpr double kMostBytes = 1 << 28;
  const double cells = static_cast<double>(test.size.width * test.size.height) *
                       static_cast<double>(test.generations + 2);
  return static_cast<std::size_t>(
      std::min((job.watch ? kWatchedBytes : kLeastBytes) + kBytesEachCell * cells, kMostBytes));
}

}  // namespace

ProgramRun run_program(const GradeJob& job, const Suite* suite, const TestCase& test,
                       bool needs_own_folder, const HasEnough& has_enough) {
  std::vector<fs::path> own;
  if (job.file_as) own.push_back(name_in_folder(*job.file_as, "<<file_as>>"));
  if (job.output_as) own.push_back(name_in_folder(*job.output_as, "<<output_as>>"));
  std::optional<ScratchFolder> scratch;
  if (needs_own_folder || !own.empty() || mentions(job, "{file}")) scratch.emplace();

  ChildSetup setup{job.command, ""};
  if (needs_own_folder || !own.empty()) setup.folder = scratch.value().mirror_working_folder(own);
  const std::string file =
      job.file_as ? fs::path(setup.folder) / own.front()
      : mentions(job, "{file}")
          ? scratch.value().path() / formatted("board.{}", input_extension(job))
          : "";
  if (suite != nullptr) setup.input = input_text(*suite, test, file);
  if (!file.empty()) write_whole_file(file, setup.input);
  if (job.typed) set_typed_input(filled_in(*job.typed, test, file), setup);
  for (std::string& word : setup.command) {
    // From its own folder, the way up leads elsewhere.
    if (!setup.folder.empty() && word.starts_with("../")) word = fs::absolute(word);
    word = filled_in(word, test, file);
  }
  const bool is_endless = job.endless || job.watch;
  if (is_endless)
    setup.terminal = job.typed || job.watch ? ChildSetup::Terminal::input_and_output
                                            : ChildSetup::Terminal::output;

  ChildLimits limits{job.seconds_each, most_output(job, test)};
  FrameFeed feed(job.output_as ? fs::path(setup.folder) / own.back() : "", limits.output_bytes);
  if (is_endless)
    limits.has_enough = [&](const ChildOutcome& so_far) {
      return feed.has_enough(so_far, has_enough);
    };
  ProgramRun run{run_child(std::move(setup), limits), ""};
  run.frames = feed.frames(run);
  run.is_quiet = is_endless && feed.is_quiet(run);
  run.asks =
      ends_in_prompt(run.output) || ends_in_prompt(run.errors) || contains(run.errors, "EOFError");
  run.read_input = run.read_input || !file.empty() || job.typed;
  return run;
}

/// A traceback ends with its cause.
std::string last_words(const ChildOutcome& outcome) {
  constexpr std::size_t kLongest = 200;
  const std::string_view all =
      outcome.errors.empty() && outcome.end != End::signalled ? outcome.output : outcome.errors;
  std::string_view text = all.substr(0, all.find_last_not_of(" \t\r\n") + 1);
  text = trim(text.substr(text.rfind('\n') + 1));
  return text.empty() ? "" : "; it last said: " + printable(text.substr(0, kLongest));
}

std::string describe_failure(const ProgramRun& run, const GradeJob& job,
                             const std::string& reading_fault) {
  const bool is_endless = job.endless || job.watch;
  std::string text = reading_fault;
  if (run.end == End::signalled) {
    text = formatted("it crashed with signal {} ({}){}", run.code, strsignal(run.code),
                     last_words(run));
  } else if (run.has_crashed()) {
    text = formatted("it exited with code {}{}", run.code, last_words(run));
  } else if (run.asks && is_endless) {
    text = "it seems to wait for an answer" + last_words(run);
  } else if (run.end == End::timed_out) {
    text = is_endless ? formatted("after {:g} s, {}", job.seconds_each, text)
                      : formatted("it did not end within {:g} s", job.seconds_each);
    text += is_endless ? "; if it waits for Enter, add <<type=''>>, and if it is only slow, raise "
                         "<<timeout_each>>"
                       : "; if it is not meant to end, add <<endless>>, and if it is only slow, "
                         "raise <<timeout_each>>";
  } else if (run.end == End::flooded && !is_endless) {
    text = "it flooded its output; if it is not meant to end, add <<endless>>";
  } else if (!run.read_input) {
    text = "it never read its standard input";
  }
  if (run.asks)
    text += job.typed ? "; check the answers in <<type>>"
                      : "; give the answers to its questions with <<type>>";
  if (!run.read_input && !job.watch && !run.asks && !run.has_crashed())
    text +=
        "; if it takes a file, put {file} among its arguments or give <<file_as>>, and if it makes "
        "its own start, use <<watch>>";
  if (run.has_crashed() && contains(run.errors, "No such file") && !job.file_as && !job.watch)
    text += "; if it reads its board from a file of a fixed name, give <<file_as>>";
  if (job.output_as && run.frames.empty())
    return text + "; it wrote nothing to the file of <<output_as>>";
  if (!job.output_as && !run.has_crashed() && !run.asks && run.read_input &&
      (is_endless || run.end == End::exited))
    text += "; if it writes its boards to a file, give <<output_as>>";
  return text;
}

std::vector<Record> read_boards(std::string output, const ReadOptions& options, Judge judge,
                                bool is_cut_off, std::size_t most) {
  // A screen's changes need no line feed, but a plain line without one is unfinished.
  if (const std::size_t end = output.rfind('\n') + 1;
      is_cut_off && output.find('\033', end) == std::string::npos)
    output.resize(end);
  RecordReader reader(open_bytes(std::move(output)), "output", options, Blocks::frames);
  reader.use_judge(std::move(judge));
  reader.expect_program_output();
  std::vector<Record> boards;
  try {
    for (std::optional<Record> board; boards.size() < most && (board = reader.next());) {
      if (!board->has_cells() || board->view)
        throw Error("this frame does not give all its cells", board->place);
      boards.push_back(std::move(*board));
    }
  } catch (const Error&) {
    if (!is_cut_off || boards.empty()) throw;
  }
  return boards;
}

}  // namespace life
