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
    const bool is_trace = expected.contains("check");
    std::string command =
        std::string(is_trace ? "life check '" : "life run -f json --cells list '") +
        source_path("tests/cases/" + expected["file"].get<std::string>()).string() + "'";
    for (const auto& word : expected.value(is_trace ? "check" : "args", nlohmann::json::array()))
      command += " '" + word.get<std::string>() + "'";
    CAPTURE(command);
    const Outcome outcome = sandbox.run(command);
    if (is_trace) {
      CHECK(outcome.code == 0);
      CHECK(sandbox.run(command + " -r B1/S").code != 0);
    } else if (expected.contains("warns")) {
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
  CHECK(count == 100);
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
  const std::string every_kind = sandbox.output(R"(for cells in rows list rle none; do
    frames() { life run "$@" -q -f json --cells $cells; }
    for rule in Life B2-a/S12 B2/S34H B13/S012V W30 MAPFkIn3g B03/S23 /2/3 34/2/5H 23/3/25 23/3/26 /2/256 \
                W30/3 Bosco R2,C40,S2-4,B3,N+ R1,C0,S2,B3,N@5A WireWorld LifeHistory; do
      frames --soup 12x9 -r $rule --keep-states -n 40 --every 20 --label
    done
    for board in bounded infinite T9-2,8 T9,8+3 'K9*+1,8' C9,8 S9 T0,8 P9,0; do frames @xq4_153 -t $board --size 9x9 2>/dev/null || frames @xq4_153 -t $board; done
    frames @brain-ship -n 1e30 --label; frames @brain-ship --view -3,-3,2,2; frames @wireworld-clock --until-stable
    frames --symmetry D2_x --seed k --count 2 --with @block 40..41,0 --label
  done)" + validate);
  CHECK(every_kind == std::string(4 * (18 * 3 + 9 + 3 + 4), '1') + "\n");
  CHECK(sandbox.output(R"({ for edit in 's/"states":3,//' 's/"states":3/"states":2/' 's/BA/B*/'; do
    life run @brain-ship -f json | sed "$edit"
  done; life run @brain-ship -f json --cells list | sed 's/,2]/]/'; })" +
                       validate) == "0000\n");
  CHECK(
      sandbox.output(
          R"(for edit in 's/"hash":"./"hash":"/' 's/"schema":1/"schema":2/' 's/"size":\[/&1,/' 's/"origin":\[0,0\],//' 's/\*/x/'; do
    life run @glider -f json | sed "$edit"
  done)" + validate) == "00000\n");
}

}  // namespace life::test
