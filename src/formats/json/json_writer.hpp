#pragma once

#include "formats/frame_view.hpp"

namespace life {

void write_json_frame(const FrameView& view, TextOut& out);

}  // namespace life
