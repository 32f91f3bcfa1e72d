#pragma once

#include <span>
#include <string>
#include <string_view>
#include "apps/life/options.hpp"
#include "base/text.hpp"

// The verbs and options as data. The parser, the help, the man page and the shell completions are
// all made from these tables, so they cannot disagree.
namespace life::cli {

struct VerbSpec {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::string_view examples;  ///< one a line

  /// Whether the operands are another program's words, so that our options must stand before them.
  [[nodiscard]] bool takes_command() const noexcept { return operands.starts_with("--"); }
  [[nodiscard]] std::string synopsis() const {
    return takes_command() ? "[OPTIONS] " + std::string(operands)
                           : std::string(operands) + " [OPTIONS]";
  }
};

struct OptionSpec {
  std::string_view group;
  std::string_view short_name;  ///< may be empty
  std::string_view name;
  std::string_view value;    ///< empty for a flag
  std::string_view choices;  ///< separated by spaces, where there is a fixed set
  std::string_view help;
  std::string_view verbs;  ///< separated by spaces
  void (*set)(Options& to, const Value& it);

  [[nodiscard]] bool belongs_to(std::string_view verb) const noexcept {
    return has_word(verbs, verb);
  }
};

/// The verbs that take many starts.
inline constexpr std::string_view kBatching = "run info census reverse";

[[nodiscard]] std::span<const VerbSpec> verb_specs() noexcept;
[[nodiscard]] std::span<const OptionSpec> option_specs();
/// By its long or short name. Null if the verb has none.
[[nodiscard]] const OptionSpec* find_option(std::string_view verb, std::string_view name);

inline constexpr std::string_view kSummary =
    "run Conway's Game of Life, and get the right answer fast";
inline constexpr std::string_view kInputsHelp =
    "An INPUT is a file or a folder, - for standard input, @name for a built-in pattern, or "
    "@apgcode.\n"
    "Counts may be typed 1000, 1,000, 1e9 or 2^40.\n";
inline constexpr std::string_view kExitHelp =
    "Exit codes: 0 done or same, 1 different, 2 bad usage, input or output, 3 a limit was "
    "reached.\n";

}  // namespace life::cli
