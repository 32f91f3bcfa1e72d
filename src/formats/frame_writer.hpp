#pragma once

#include <optional>

#include "formats/writers.hpp"

namespace life {

/// Writes a stream of frames in one format. `Writer` is its public face.
class FrameWriter {
 public:
  FrameWriter(WriteOptions options, Sink sink);

  /// With `known`, the frame need hold only the cells that are view.
  void write(const Frame& frame, const Summary* known = nullptr);
  /// Goes on from output that already holds frames. `with_seed` is whether the first had a seed.
  void resume(bool with_seed) noexcept { first_had_seed_ = with_seed; }

 private:
  void write_view(const FrameView& view, bool is_first);
  void warn_if_beyond_golly(const FrameView& view);

  WriteOptions options_;
  TextOut out_;
  std::optional<RowPainter> painter_;
  std::optional<bool> first_had_seed_;  // none before the first frame
  bool has_warned_ = false;
};

}  // namespace life
