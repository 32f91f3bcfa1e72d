#pragma once

#include "formats/frame_view.hpp"

namespace life {

/// For the formats that Golly reads: warns, once in a stream, if it would refuse this frame or open
/// it as another.
void warn_if_unlike_in_golly(const FrameView& view);

}  // namespace life
