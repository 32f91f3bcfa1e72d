#pragma once

#include "kernels/row_kernel.hpp"
#include "kernels/tile_kernel.hpp"

namespace life {
namespace {

template <class Circuit>
constexpr Kernels kKernelsFor{step_rows<Circuit>, step_chunks<Circuit>, step_leaves<Circuit>};

/// Every kernel, for the instruction set that the including file is compiled for.
inline constexpr InstructionSet kAllKernels{kKernelsFor<LifeCircuit>,
                                            kKernelsFor<TotalisticCircuit>,
                                            kKernelsFor<TableCircuit>, count_tile_cells};

}  // namespace
}  // namespace life
