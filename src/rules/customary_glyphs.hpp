#pragma once

#include <string_view>
#include <vector>

#include "life/rule.hpp"

namespace life {

/// The glyphs in which programs draw this rule, beside digits and letters. Each entry has the
/// states from 1 up and then the dead one, as `--in-glyphs` takes them.
[[nodiscard]] inline std::vector<std::string_view> customary_glyphs(const Rule& rule) {
  if (rule.name() == "WireWorld") return {"Ht. ", "HT. ", "ht. ", "@~# ", "Ht# ", "Ht#.", "@~#."};
  return {};
}

}  // namespace life
