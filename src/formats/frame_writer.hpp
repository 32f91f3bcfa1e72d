#pragma once

#include <optional>

#include "formats/table.hpp"

namespace life {

/// Writes a stream of frames in one format. `Writer` is its public face.
class FrameWriter {
 public:
  FrameWriter(WriteOptions options, Sink sink);

  /// With `known`, the frame need hold only the cells that are shown.
  void write(const Frame& frame, const Summary* known = nullptr, std::string_view input = {});
  /// Throws unless the format can hold this rule's states.
  void use_rule(const Rule& rule);
  /// Goes on from output that already holds frames. `with_seed` is whether the first had a seed.
  void resume(bool with_seed) noexcept;

 private:
  WriteOptions options_;
  const FormatSpec& format_;
  TextOut out_;
  FrameStream stream_;
};

}  // namespace life
