#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/geometry.hpp"

// The text that programs print around their frames.
namespace life {

/// A word or a whole number of a caption.
struct Token {
  std::string text;        ///< in lower case
  std::string_view after;  ///< the rest of the line
  bool is_number = false;
};

[[nodiscard]] std::vector<Token> tokens_of(std::string_view line);
/// The numbers of a line that has nothing else, such as `8`, `5 8`, `5,8` or `5x8`. At most four.
[[nodiscard]] std::vector<std::int64_t> bare_numbers(std::string_view line);

/// A line such as `Generation 5`, `Step 3/10` or `after 20 generations`.
struct Label {
  Integer number;
  int rank;  ///< where a file has several kinds, those of the lowest rank count
};

[[nodiscard]] std::optional<Label> find_label(std::string_view line);

/// Numbers the frames of a trace from their labels. Labels give only the gaps, so a frame without
/// one still gets a number.
class LabelCounter {
 public:
  /// For the next frame, which may have the same cells as the last.
  [[nodiscard]] Integer next(const std::optional<Integer>& label, bool repeats_last);
  /// Whether the last frame began a new run.
  [[nodiscard]] bool has_fallen() const noexcept { return has_fallen_; }

 private:
  std::optional<Integer> last_;
  Integer gap_ = 1;
  Integer offset_ = 0;
  bool last_was_unlabelled_start_ = false;
  bool has_fallen_ = false;
};

}  // namespace life
