#pragma once

#include <string_view>

namespace life {

/// The files of `page/` as one page, cut where the recording goes. The build defines these.
extern const std::string_view kPageHead;
extern const std::string_view kPageTail;

}  // namespace life
