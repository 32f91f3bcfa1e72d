#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/parse_context.hpp"
#include "verify/faulty_program.hpp"
#include "verify/grading/suite.hpp"

namespace life {

/// How one answer fared.
struct Marking {
  enum class Verdict { right, wrong, broken };

  Verdict verdict = Verdict::broken;
  std::string reason;
  std::optional<Difference> difference = {};  ///< if it is wrong in a cell
  Pattern last = {};                          ///< the last board that it shows
  std::vector<Observation> observations = {};
};

/// Reads a program's answers and judges them. It learns their style as it goes, which tells what
/// an empty or a full board is; so give it the answers in the suite's order.
class Marker {
 public:
  explicit Marker(const Syllabus& syllabus) : syllabus_(syllabus) {}

  [[nodiscard]] Marking mark(const Exercise& exercise, const std::string& output);

 private:
  struct Style {
    std::optional<Format> format;
    std::optional<std::string> glyphs;

    friend bool operator==(const Style&, const Style&) = default;
  };

  [[nodiscard]] std::vector<Style> styles_to_try() const;
  [[nodiscard]] std::vector<Record> read_boards(const Exercise& exercise, const std::string& output,
                                                const Style& style, Judge judge) const;
  void learn_style(const Style& style, const Record& board, const Exercise& exercise,
                   const std::string& output);
  /// With no glyph for dead cells, an empty board is only its borders, which no reader could place.
  [[nodiscard]] bool shows_empty_board(const Exercise& exercise, const std::string& output) const;
  [[nodiscard]] bool repeats_itself(const Exercise& exercise, const std::string& output,
                                    const Marking& marking);

  const Syllabus& syllabus_;
  std::optional<Style> learnt_;
  bool leaves_out_dead_cells_ = false;
  std::string only_glyph_;  // the live one, if dead cells are not drawn
  std::string last_output_;
  Exercise last_exercise_;
};

}  // namespace life
