#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/transcript.hpp"

namespace life::test {
namespace {

std::vector<nlohmann::json> records_in(const std::string& name) {
  std::ifstream file(source_path("tests/soups/" + name));
  std::vector<nlohmann::json> records;
  for (std::string line; std::getline(file, line);) records.push_back(nlohmann::json::parse(line));
  REQUIRE(!records.empty());
  return records;
}

}  // namespace

TEST_CASE("a seed gives the soup that it gives on Catagolue", "[analysis]") {
  const Sandbox sandbox;
  for (const nlohmann::json& soup : records_in("soups.jsonl")) {
    std::string rows;
    for (const std::string row : soup["rows"]) rows += row + "\n";
    sandbox.write("soup.txt", rows);
    const std::string options =
        "--symmetry " + soup["symmetry"].dump() + " --seed " + soup["seed"].dump();
    CAPTURE(options);
    CHECK(sandbox
              .run("life run -n 0 " + options +
                   " | life diff -t infinite --ignore-position soup.txt -")
              .code == 0);
  }
}

TEST_CASE("the narrow soups hold the bits of 8x32 in other shapes", "[analysis]") {
  const Sandbox sandbox;
  const auto bits = [&](const std::string& symmetry, const std::string& box) {
    return sandbox.output("life run -n 0 --seed k_1 -f grid --glyphs 10 --symmetry " + symmetry +
                          " --view 0,0," + box + " | tr -d '\\n'");
  };
  const std::string all = bits("8x32", "32,8");
  CHECK(all.size() == 256);
  CHECK(bits("4x64", "64,4") == all);
  CHECK(bits("2x128", "128,2") == all);
  CHECK(bits("1x256", "256,1") == all);
}

TEST_CASE("a haul has the objects that apgsearch found", "[analysis][haul]") {
  for (const nlohmann::json& haul : records_in("hauls.jsonl")) {
    auto expected = haul["counts"].get<std::map<std::string, int>>();
    if (haul["symmetry"] == "C1") {
      // apgsearch stops before two late collisions: a glider destroys a ship in soup 793, and
      // another a blinker in soup 18081. bgolly agrees with our final populations, 128 and 437.
      expected["xq4_153"] -= 2;
      expected["xs6_356"] -= 1;
      expected["xp2_7"] -= 1;
    }
    std::map<std::string, int> counts;
    for (const std::string& line : lines_of(Sandbox().output(
             "life census -f json --symmetry " + haul["symmetry"].dump() + " --seed " +
             haul["root"].dump() + " --count " + haul["soups"].dump()))) {
      const auto record = nlohmann::json::parse(line);
      counts[record["apgcode"]] = record["count"];
    }
    CHECK(counts == expected);
  }
}

}  // namespace life::test
