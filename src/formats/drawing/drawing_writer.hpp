#pragma once

#include "formats/frame_view.hpp"

namespace life {

/// The rows alone.
void write_grid(const FrameView& view, TextOut& out);
/// The .cells format.
void write_plaintext(const FrameView& view, TextOut& out);

}  // namespace life
