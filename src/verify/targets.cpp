// Which files of a folder are for `check`.
#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "core/text.hpp"
#include "formats/drawing/glyphs.hpp"
#include "formats/parsers.hpp"
#include "verify/check.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

void add_folder(const fs::path& folder, std::set<fs::path>& seen,
                std::vector<CheckTarget>& targets) {
  std::error_code failure;
  if (!seen.insert(fs::weakly_canonical(folder, failure)).second) return;  // links may form a loop
  std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, failure),
                                           fs::directory_iterator());
  if (failure)
    throw Error("cannot list it: " + failure.message() + "; check its permissions",
                {folder.string()});
  std::sort(entries.begin(), entries.end());
  for (const fs::directory_entry& entry : entries) {
    if (entry.path().filename().string().starts_with('.')) continue;
    if (entry.is_directory(failure)) {
      add_folder(entry.path(), seen, targets);
    } else if (entry.is_regular_file(failure) || !entry.exists(failure)) {
      targets.push_back({entry.path().string(), false});
    }
  }
}

}  // namespace

std::vector<CheckTarget> find_targets(const std::vector<std::string>& inputs) {
  std::vector<CheckTarget> targets;
  std::set<fs::path> seen;
  for (const std::string& input : inputs) {
    std::error_code failure;
    if (input != "-" && !input.starts_with('@') && fs::is_directory(input, failure)) {
      add_folder(input, seen, targets);
    } else {
      targets.push_back({input, true});
    }
  }
  return targets;
}

bool is_prose_or_code(std::string_view path) {
  constexpr std::array<std::string_view, 22> kEndings{
      ".md",    ".rst", ".html", ".xml", ".svg", ".yml",          ".yaml", ".toml",
      ".cmake", ".sh",  ".py",   ".c",   ".h",   ".cc",           ".cpp",  ".hpp",
      ".rs",    ".go",  ".java", ".js",  ".ts",  "cmakelists.txt"};
  const std::string lower = to_lower(path);
  return std::ranges::any_of(kEndings,
                             [&](std::string_view ending) { return lower.ends_with(ending); });
}

bool looks_checkable(const std::string& path) {
  constexpr int kEnoughRows = 4;
  std::optional<LineReader> lines;
  try {
    lines.emplace(decoded(open_file(path)), path);
  } catch (const Error&) {
    return true;  // what cannot be opened cannot be ruled out
  }
  int rows = 0;
  try {
    while (const auto line = lines->next_filled()) {
      if (line->starts_with("! life ") || line->starts_with(R"({"schema":1,"g)") ||
          line->starts_with("\"generation\"") || line->starts_with("{\"generation\"") ||
          line->starts_with("{\"rows\"") || is_csv_header(*line) || is_claim(*line)) {
        return true;
      }
      const GlyphTally tally(*line);
      rows += tally.is_all_glyphs() && tally.glyphs > 1 && (tally.seen >> kFirstDeadGlyph) != 0 &&
                      line->find_first_not_of("-_") != std::string_view::npos
                  ? 1
                  : 0;
    }
  } catch (const Error&) {
    if (lines->line_number() == 0)
      return to_lower(path).ends_with(".gz");  // a binary file, unless it failed to unpack
  }
  // An empty file is what a program that crashed leaves in place of its trace.
  return (rows >= kEnoughRows && format_for_path(path) != Format::life106) ||
         (lines->bytes_read() == 0 && format_for_path(path));
}

}  // namespace life
