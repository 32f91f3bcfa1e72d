#pragma once

#include "formats/parse_context.hpp"

namespace life {

/// Warns if the notes hold a script for LifeViewer, `[[ ... ]]`, that would run other cells.
void warn_of_viewer_script(const Record& record, const ParseContext& context);

}  // namespace life
