#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pattern/cell_lists.hpp"

// Catagolue's names for objects, such as xq4_153: a kind, a number, and the cells.
namespace life {

/// Whether the text starts as an apgcode does, including the kinds that hold no cells.
[[nodiscard]] bool is_apgcode(std::string_view text) noexcept;
/// A code with several layers needs its Generations rule. Throws an `Error` whose place is just a
/// column.
[[nodiscard]] Pattern decode_apgcode(std::string_view code, const Rule& rule = {});

/// The part after the underscore, under whichever of the symmetries makes it best.
[[nodiscard]] std::string best_apgcode_body(const Shape& shape, unsigned rule_states,
                                            std::span<const Symmetry> symmetries);
/// Shorter is better, and then earlier in ASCII.
[[nodiscard]] inline bool is_better_body(std::string_view a, std::string_view b) noexcept {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

}  // namespace life
