#pragma once

#include <deque>

#include "formats/parse_context.hpp"
#include "verify/faulty_program.hpp"
#include "verify/grading/solver.hpp"

namespace life {

/// How one answer fared.
struct Assessment {
  enum class Verdict { right, wrong, broken };

  Verdict verdict = Verdict::broken;
  std::string reason;
  std::optional<Difference> difference = {};  ///< for the first board that is wrong
  Pattern wrong_cells = {};                   ///< of that board
  Pattern last = {};                          ///< the last board that it shows
  std::int64_t generations = 0;               ///< of that one
  std::vector<Observation> observations = {};
  bool is_complete = true;        ///< more boards could not change the verdict
  bool has_come_to_rest = false;  ///< the board that is shown last would not change
};

/// The generations that a program should print for one case, to judge those that it did.
class AnswerKey {
 public:
  AnswerKey(const Suite& suite, const TestCase& test);

  [[nodiscard]] Assessment mark(const Answer& answer) const;
  /// Favours the reading whose first or last board is nearest to a right one.
  [[nodiscard]] Judge judge() const;
  [[nodiscard]] bool has_right_size(const Record& board) const;

 private:
  [[nodiscard]] const Frame& truth(std::int64_t generation) const;
  [[nodiscard]] Pattern cells_of(const Record& board, std::int64_t generation) const;
  [[nodiscard]] bool shows(const Record& board, std::int64_t generation) const;
  [[nodiscard]] bool may_stop_after(std::int64_t generation) const;
  [[nodiscard]] Assessment mark_by_last(std::span<const Record> boards) const;
  [[nodiscard]] Assessment mark_each_step(std::span<const Record> boards,
                                          const Answer& answer) const;
  void add_board(const Record& board, std::int64_t generation, Assessment& assessment) const;

  const Suite& suite_;
  const TestCase& test_;
  mutable std::deque<Frame> truth_;  // as far as it has been needed
};

}  // namespace life
