#pragma once

#include "kernels/ensemble_kernel.hpp"
#include "kernels/figure_kernel.hpp"
#include "kernels/range_kernel.hpp"
#include "kernels/row_kernel.hpp"
#include "kernels/tile_kernel.hpp"

namespace life {
namespace {

template <class Circuit>
constexpr Kernels kKernelsFor{step_rows<Circuit, false>, step_rows<Circuit, true>,
                              step_chunks<Circuit>, step_leaves<Circuit>};

/// Every kernel, for the instruction set and the width that the including file is compiled for.
consteval InstructionSet all_kernels(const char* name, const InstructionSet& narrow) {
  return {name,
          kLanes,
          &narrow,
          kKernelsFor<LifeCircuit>,
          kKernelsFor<TotalisticCircuit>,
          kKernelsFor<TableCircuit>,
          count_tile_cells,
          {step_range<std::uint8_t, std::uint8_t>, step_range<std::uint8_t, std::uint16_t>,
           step_range<std::uint16_t, std::uint16_t>, step_range<std::uint32_t, std::uint32_t>},
          kEnsembleKernels,
          kHashBits,
          sum_strips};
}

}  // namespace
}  // namespace life
