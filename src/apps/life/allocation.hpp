#pragma once

#include <cstdint>
#include <optional>

namespace life::cli {

/// Tunes the allocators, and with a budget keeps the whole process within a quarter more.
void set_up_memory(std::optional<std::uint64_t> budget);

}  // namespace life::cli
