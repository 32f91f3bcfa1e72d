#pragma once

#include <deque>
#include <vector>

#include "formats/record_reader.hpp"
#include "verify/faulty_program.hpp"

namespace life {

struct ComparedFrame;

/// The latest frames of a run under test. A mistake is named only if it explains them all.
class Trace {
 public:
  /// `reader` gives the run. It is null if nobody may read ahead in it.
  explicit Trace(RecordReader* reader) noexcept : reader_(reader) {}

  void restart() noexcept { frames_.clear(); }

  void add(const ComparedFrame& frame, const Integer& generation);
  /// Each step between two frames, on `model`'s board. It first reads on in a file, which is of no
  /// more use afterwards. A pipe is left alone, since its writer may be slow or stuck.
  [[nodiscard]] std::vector<Observation> observe(const Frame& model);

 private:
  struct Shown {
    Pattern cells;
    Integer generation;
  };

  void read_on();

  RecordReader* reader_;
  std::deque<Shown> frames_;
};

}  // namespace life
