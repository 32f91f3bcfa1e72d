#pragma once

#include <map>
#include <memory>

#include "base/non_copyable.hpp"
#include "life/picture.hpp"

namespace life {

/// What all the frames of one start share.
struct PictureSetup {
  const Rule& rule;
  const Topology& topology;
  const std::optional<Box>& bounds;  ///< of the live cells in all the frames to come
  const PictureOptions& options;
  Sink sink;
  bool has_trail = false;
  Notes notes = {};
};

/// One frame, as the camera sees it.
struct Scene {
  Pattern cells;
  Integer generation = 0;
  Point offset = {};  ///< by which the camera has moved
  /// Earlier generations, by how long ago they were.
  std::map<std::size_t, Pattern> trail = {};
};

/// Draws the frames of one run, whatever the kind of picture.
class PictureWriter : NonCopyable {
 public:
  virtual ~PictureWriter() = default;

  /// For each start after the first, in a format that holds many.
  virtual void next_start(const PictureSetup& /*setup*/) {}
  virtual void add(const Scene& scene) = 0;
  virtual void finish() {}
};

[[nodiscard]] std::unique_ptr<PictureWriter> draw_png(const PictureSetup& setup);
[[nodiscard]] std::unique_ptr<PictureWriter> draw_gif(const PictureSetup& setup);
[[nodiscard]] std::unique_ptr<PictureWriter> draw_svg(const PictureSetup& setup);
[[nodiscard]] std::unique_ptr<PictureWriter> draw_html(const PictureSetup& setup);
/// Throws a limit error if that many frames would be too much for a page even if they were empty.
void require_page_holds(const Integer& frames);

}  // namespace life
