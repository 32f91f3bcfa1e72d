#pragma once

#include "kernels/kernels.hpp"
#include "rules/rule_tree.hpp"

// Rules as decision diagrams, a cell at a time. The walks of many cells overlap in the processor.
namespace life {

/// In a rule of many states, a `Leaf` is 4x4 cells: a byte each, in reading order, and then zeros.
inline constexpr unsigned kStateLeafLevel = 2;
using LeafBytes = std::array<std::uint8_t, sizeof(Leaf)>;

/// Returns whether any cell changed.
bool step_by_tree(const RuleTree& tree, const ByteJob& job) noexcept;
/// For up to two generations.
void step_leaves_by_tree(const RuleTree& tree, const LeafJob& job) noexcept;

}  // namespace life
