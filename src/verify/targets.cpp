// Which files of a folder are for `check`.
#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/parse_context.hpp"
#include "io/descriptor.hpp"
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
    } else {
      targets.push_back({entry.path().string(), false});
    }
  }
}

/// Whether the path is a regular file that holds something other than a document or a report of
/// ours.
bool is_worth_keeping(const std::string& path) try {
  std::error_code failure;
  if (!fs::is_regular_file(path, failure) || is_prose_or_code(path) ||
      names_descriptor(follow_links(path)))
    return false;
  LineReader lines(decoded(open_file(path)), path);
  const auto line = lines.next_filled();
  constexpr std::array<std::string_view, 9> kStarts{"ok      ",
                                                    "FAILED  ",
                                                    "updated ",
                                                    "skipped ",
                                                    "ERROR   ",
                                                    "0 passed, ",
                                                    "<?xml",
                                                    R"({"schema":1,"input":)",
                                                    R"({"schema":1,"passed":)"};
  return line && std::ranges::none_of(
                     kStarts, [&](std::string_view start) { return line->starts_with(start); });
} catch (const Error&) {
  return true;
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
  constexpr std::string_view kEndings =
      "md rst html xml svg yml yaml toml cmake sh py c h cc cpp hpp rs go java js ts";
  const std::string lower = to_lower(path);
  const std::size_t dot = lower.rfind('.');
  return lower.ends_with("cmakelists.txt") ||
         (dot != std::string::npos && has_word(kEndings, lower.substr(dot + 1)));
}

bool is_project_file(std::string_view path) {
  constexpr std::string_view kEndings =
      " adoc asm bat bib clj cs css cxx dart doc docx el erl ex exs f f90 fs gradle hh hs htm hxx "
      "ini ipynb jl jsx kt lisp lock lua m"
      " markdown mjs mk ml nim odt org pas pdf php pl ps1 r rb rkt rtf s scala scm sql swift tcl "
      "tex tsx v vb vhd zig ";
  constexpr std::string_view kNames =
      " authors changelog copying dockerfile licence license makefile notice readme requirements ";
  const fs::path name = to_lower(fs::path(path).filename().native());
  const std::string ending = name.has_extension() ? name.extension().string().substr(1) : "";
  return is_prose_or_code(path) || has_word(kEndings, ending) ||
         has_word(kNames, name.stem().string());
}

void set_aside_report(const std::string& path, std::vector<CheckTarget>& targets) {
  std::error_code failure;
  if (!fs::is_regular_file(path, failure)) return;
  for (CheckTarget& target : targets) {
    if (!is_same_file(path, target.input)) continue;
    if (target.named || is_worth_keeping(path))
      throw Error("this file is also an input; name another", {path});
    target.is_report = true;
  }
}

void refuse_golden_file(const std::string& path) {
  if (is_worth_keeping(path) && looks_checkable(path))
    throw Error("this file holds frames or claims, and the report would replace it; name another",
                {path});
}

bool looks_checkable(const std::string& path) try {
  constexpr int kEnoughRows = 4;
  LineReader lines(decoded(open_file(path)), path);
  int rows = 0;
  try {
    while (const auto line = lines.next_filled()) {
      if (line->starts_with("! life ") || line->starts_with(R"({"schema":1,"g)") ||
          line->starts_with("\"generation\"") || line->starts_with("{\"generation\"") ||
          line->starts_with("{\"rows\"") || detect_csv(*line) != Evidence::none ||
          is_claim(*line)) {
        return true;
      }
      const auto glyphs = graphemes_of(line->substr(0, 256));
      const auto is_dead = [](std::string_view glyph) {
        return meaning_of(glyph) == Meaning::dead;
      };
      if (glyphs.size() > 1 && is_all_glyphs(*line) && std::ranges::any_of(glyphs, is_dead) &&
          line->find_first_not_of("-_") != std::string_view::npos)
        ++rows;
    }
  } catch (const Error&) {
    if (lines.line_number() == 0)
      return to_lower(path).ends_with(".gz");  // a binary file, unless it failed to unpack
  }
  // An empty file is what a program that crashed leaves in place of its trace.
  return (rows >= kEnoughRows && format_for_path(path) != Format::life106) ||
         (lines.bytes_read() == 0 && format_for_path(path));
} catch (const Error&) {
  return true;  // what cannot be opened cannot be ruled out
}

}  // namespace life
