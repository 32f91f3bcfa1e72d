#include "fuzz/read_any.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("the fuzzers' seeds and findings harm no parser", "[formats]") {
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/fuzz/inputs"))) {
    CAPTURE(entry.path().filename());
    const std::string bytes = read_file(entry.path());
    CHECK(read_any(bytes, std::nullopt));
    for (int format = 0; format <= static_cast<int>(Format::apgcode); ++format)
      CHECK(read_any(bytes, static_cast<Format>(format)));
  }
}

}  // namespace life::test
