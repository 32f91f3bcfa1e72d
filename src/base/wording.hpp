#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "life/error.hpp"

// The library's messages mark a setting as `<<size>>` or `<<topology=wrap>>`, and the front end's
// `Wording` spells it. `Error` and `Warnings` see to that.
namespace life {

/// Spells out the marked settings, and adds them to `found`.
[[nodiscard]] std::string worded(std::string_view text, std::vector<Setting>* found = nullptr);

}  // namespace life
