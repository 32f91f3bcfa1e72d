#pragma once

#include <string>
#include <vector>

#include "life/verify.hpp"

namespace life {

/// A file to check. One that was only found in a folder may turn out to be none of our business.
struct CheckTarget {
  std::string input;
  bool named = true;
  bool is_report = false;  ///< this very check will replace it
};

/// Each input, or for a folder the files under it, sorted by path. Hidden ones are left out.
[[nodiscard]] std::vector<CheckTarget> find_targets(const std::vector<std::string>& inputs);
[[nodiscard]] CheckResult check(const CheckTarget& target, const VerifyOptions& options);

/// For a file that could not be read: whether it was meant to be checked.
[[nodiscard]] bool looks_checkable(const std::string& path);
/// Whether its name shows it to be a document or a program, which may quote frames and claims.
[[nodiscard]] bool is_prose_or_code(std::string_view path);
/// Whether its name shows that nobody would expect it to be checked.
[[nodiscard]] bool is_project_file(std::string_view path);
/// Throws if a report at `path` would replace one of the targets. An earlier report may be
/// replaced, and is marked so.
void set_aside_report(const std::string& path, std::vector<CheckTarget>& targets);
/// Throws if the file holds frames or claims. In `--junit $UNSET a.txt b.txt`, the first input
/// stands where the report's name belongs.
void refuse_golden_file(const std::string& path);

}  // namespace life
