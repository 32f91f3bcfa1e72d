#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "life/grade.hpp"
#include "life/search.hpp"

namespace life::cli {

/// The command line, in the library's own types. interface.cpp says where each option goes.
struct Options {
  std::string verb;
  std::vector<std::string> inputs;

  // What the verbs share. jobs.cpp adds it to the job of each.
  Inputs starts;
  RuleOptions rules;
  Resources resources;
  std::optional<Integer> generations;
  std::optional<Format> format;
  std::optional<std::string> output;
  std::optional<std::string> junit;
  std::optional<std::string> checkpoint;
  std::optional<double> checkpoint_every;
  std::optional<double> timeout;
  bool junit_times = false;
  bool quiet = false;
  bool verbose = false;

  // What these mean depends on other options.
  std::optional<std::string> rule;
  std::optional<std::string> seed;
  std::optional<std::string> symmetry;
  std::optional<Size> soup;
  std::optional<double> density;

  std::optional<Integer> count;
  std::optional<std::string> glyphs;
  std::optional<unsigned> delay_ms;
  std::optional<std::string> start;
  std::optional<std::string> submissions;
  bool split = false;

  RunJob run;
  InfoJob info;
  CensusJob census;
  ReverseOptions reverse;
  VerifyOptions verify;
  GradeJob grade;

  std::vector<std::string_view> given;  ///< the long names
  /// Throws if any of `names`, which spaces separate, was typed.
  void refuse(std::string_view names, const std::string& message) const;
};

/// What was typed for one option. Its functions throw an `Error` with no place.
struct Value {
  std::string_view verb;
  const struct OptionSpec& option;
  std::span<const std::string> all;  ///< if it came several times
  std::string text = all.back();

  /// Which of the option's choices it is.
  [[nodiscard]] std::size_t choice() const;
  /// Messages list only the formats that the option takes in this verb.
  [[nodiscard]] Format format() const;
  [[nodiscard]] Integer positive() const;
  [[nodiscard]] unsigned up_to(unsigned most) const;
  [[nodiscard]] Size size() const;
  [[nodiscard]] double share() const;
  /// None if it is no range.
  [[nodiscard]] std::optional<DensityRange> densities() const;
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::string topology() const;
  [[nodiscard]] std::string glyphs() const;
  [[nodiscard]] std::string symmetry() const;
  [[nodiscard]] std::vector<std::string> folders() const;
  [[nodiscard]] std::vector<Addition> additions() const;
  /// With a line break for each `\n`.
  [[nodiscard]] std::string lines() const;
  /// The choices are the turns from `first` on.
  void add_turns(Turn first, std::vector<Turn>& turns) const;
};

/// Returns `parse()`, and gives its error the option's name.
template <class Parse>
auto for_option(std::string_view name, const Parse& parse) try {
  return parse();
} catch (const Error& error) {
  throw Error(error.message(), {std::string(name == "--generations" ? "-n" : name)}, error.kind());
}

}  // namespace life::cli
