// One libFuzzer target for each parser: the program's name picks it, as in fuzz-rle.
// fuzz-any goes through detection, gzip and UTF-16.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "fuzz/read_any.hpp"

namespace {

std::optional<life::Format> format;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer fixes
// these
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** words) {
  const std::string_view program = (*words)[0];
  const std::string_view name = program.substr(program.rfind('-') + 1);
  if (name != "any") format = life::parse_format(name);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!life::test::read_any(std::string(data, data + size), format)) std::abort();
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
