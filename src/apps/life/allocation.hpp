#pragma once

#include <cstdint>

namespace life::cli {

/// Tunes the allocators, and with a budget above 0 keeps the whole process within a quarter more.
void set_up_memory(std::uint64_t budget);

}  // namespace life::cli
