#include <nlohmann/json.hpp>
#include <sstream>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("the cases that other Life programs get wrong", "[formats]") {
  const Sandbox sandbox;
  std::istringstream lines(read_file(source_path("tests/cases/expected.jsonl")));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    const auto expected = nlohmann::json::parse(line);
    std::string command =
        "life run '" + source_path("tests/cases/" + expected["file"].get<std::string>()).string() +
        "' -f json --cells list";
    for (const auto& word : expected.value("args", nlohmann::json::array()))
      command += " '" + word.get<std::string>() + "'";
    CAPTURE(command);
    const Outcome outcome = sandbox.run(command);
    if (expected.contains("warns")) {
      CHECK_HAS(outcome.err, outcome.code == 0 ? "warning: " : "life: ");
      CHECK(sandbox.run(command + " --strict").code == 2);
    } else if (expected.contains("refuse")) {
      CHECK(outcome.code == 2);
      if (expected["refuse"].is_string())
        CHECK_HAS(outcome.err, expected["refuse"].get<std::string>());
      CHECK(outcome.out.empty());
    } else {
      REQUIRE(outcome.code == 0);
      CHECK(nlohmann::json::parse(outcome.out)["cells"].dump() == expected["cells"].dump());
    }
  }
  CHECK(count == 57);
}

TEST_CASE("real frames satisfy the JSON Schema, and damaged ones do not", "[formats]") {
  const Sandbox sandbox;
  sandbox.write("validate.py", R"(
import json, sys, jsonschema
validator = jsonschema.Draft202012Validator(json.load(open(sys.argv[1])))
print(*(int(validator.is_valid(json.loads(line))) for line in sys.stdin), sep="")
)");
  const std::string validate =
      " | /usr/bin/python3 validate.py '" + source_path("docs/frame.schema.json").string() + "'";
  CHECK(sandbox.output(R"(for cells in rows list rle none; do
    life run @glider -n 1e30 -t infinite -f json --cells $cells
    life run @diehard -n 200 -f json --cells $cells
    life run --soup 6x6 --seed 2^63 -t 'K6*,6' --until-stable --view -1,0,3,3 -f json --cells $cells
  done)" + validate) == "111111111111\n");
  CHECK(
      sandbox.output(
          R"(for edit in 's/"hash":"./"hash":"/' 's/"schema":1/"schema":2/' 's/"size":\[/&1,/' 's/"origin":\[0,0\],//' 's/\*/x/'; do
    life run @glider -f json | sed "$edit"
  done)" + validate) == "00000\n");
}

}  // namespace life::test
