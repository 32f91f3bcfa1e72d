#pragma once

#include "formats/frame_view.hpp"

namespace life {

void write_json_frame(const FrameView& view, TextOut& out);
/// An array of rows of 0 and 1, on one line.
void write_json_matrix(const FrameView& view, TextOut& out);

}  // namespace life
