#pragma once

#include <string>
#include <vector>

#include "base/warnings.hpp"
#include "life/job.hpp"

namespace life {

/// Goes through every way of adding some patterns to a start. The last range changes fastest.
class Sweep {
 public:
  /// Reads the patterns. Throws `Error`.
  Sweep(std::vector<Addition> additions, const ReadOptions& options);

  [[nodiscard]] bool empty() const noexcept { return additions_.empty(); }
  [[nodiscard]] bool has_several() const;
  /// Such as ` with @glider 10,-12,rot180,+3`.
  [[nodiscard]] std::string describe() const;
  /// The start with the patterns in their present places. `name` stands for it in messages.
  [[nodiscard]] Frame add_to(Frame start, const std::string& name, const Warnings& warnings) const;
  /// False when it has come round to the first combination again.
  bool advance();

 private:
  struct Placing {
    Pattern cells;  ///< turned, with their top-left at (0, 0)
    Integer x;
    Integer y;
    Integer generations;
  };

  std::vector<Addition> additions_;
  std::vector<Placing> placings_;
};

}  // namespace life
