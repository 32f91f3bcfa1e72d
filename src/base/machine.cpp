#include "base/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/platform/platform.hpp"
#include "base/text.hpp"
#include "life/error.hpp"

namespace life {

unsigned available_threads() {
  static const auto measured =
      static_cast<unsigned>(std::max<std::uint64_t>(platform::usable_cores(), 1));
  return measured;
}

std::uint64_t available_memory() {
  static const std::uint64_t measured = [] {
    auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
      rlimit limit{};
      if (getrlimit(resource, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
    return std::min(bytes, platform::container_memory()) / 4 * 3;
  }();
  return measured;
}

void require_memory(std::string_view what, double bytes, std::uint64_t budget,
                    std::string_view remedy) {
  if (bytes <= static_cast<double>(budget)) return;
  throw Error::out_of_memory(
      formatted("{} needs {} of memory, and {} is allowed; {}", what,
                std::isfinite(bytes) ? format_bytes(bytes) : "an immense amount",
                format_bytes(static_cast<double>(budget)), remedy));
}

void require_memory(std::string_view what, double bytes) {
  require_memory(what, bytes, available_memory(), "make it smaller");
}

}  // namespace life
