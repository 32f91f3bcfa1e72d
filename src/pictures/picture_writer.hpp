#pragma once

#include <memory>

#include "life/picture.hpp"

namespace life {

struct PictureSetup {
  const Topology& topology;
  const std::optional<Box>& bounds;  ///< of the live cells in all the frames to come
  const PictureOptions& options;
  const Sink& sink;
};

/// Draws the frames of one run, whatever the kind of picture.
class PictureWriter {
 public:
  PictureWriter() = default;
  PictureWriter(const PictureWriter&) = delete;
  PictureWriter& operator=(const PictureWriter&) = delete;
  virtual ~PictureWriter() = default;

  virtual void add(const Frame& frame) = 0;
  virtual void finish() {}
};

[[nodiscard]] std::unique_ptr<PictureWriter> draw_png(const PictureSetup& setup);
[[nodiscard]] std::unique_ptr<PictureWriter> draw_gif(const PictureSetup& setup);

}  // namespace life
