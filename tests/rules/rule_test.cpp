#include "life/rule.hpp"

#include <map>

#include "rules/neighbourhood.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {

TEST_CASE("every spelling of a rule has one canonical name", "[core]") {
  const std::map<std::string, std::vector<std::string>> spellings{
      {"B3/S23",
       {"b3s23", "S23/B3", "s23b3", "b3/23", "3/S23", "23/3", "B33/S32", "Life", "B3_S23",
        "B3 / S23", "B3aceijknqry/S23"}},
      {"B2/S", {"B2", "/2", "Seeds"}},
      {"B36/S23", {"HighLife", "highlife"}},
      {"B3678/S34678", {"DayAndNight", "Day & Night"}},
      {"B2-a/S12", {"B2ceikn/S12", "b2-a_s12"}},
      {"B2ace/S", {"B2-ikn/S"}},
      {"B4aceijkn/S", {"B4-qrtwyz/S"}},
      {"B2/S34H", {"b2s34h", "34/2H"}},
      {"B13/S012V", {"B13/S012v"}},
      {"W30", {"w30"}}};
  for (const auto& [name, others] : spellings) {
    CHECK(Rule::parse(name).name() == name);
    for (const std::string& other : others) CHECK(Rule::parse(other).name() == name);
  }
}

TEST_CASE("a rule's name reads back as the same table", "[core]") {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::map<std::tuple<unsigned, unsigned, char>, bool> shapes;
    Rule::Table isotropic;
    for (unsigned index = 0; index < 512; ++index) {
      const std::tuple shape(index & neighbourhood::kCentre, neighbourhood::live_count(index),
                             neighbourhood::letter(index));
      isotropic[index] = shapes.emplace(shape, random.one_in(2)).first->second;
    }
    CHECK(shapes.size() == 102);
    CHECK(Rule(isotropic).name().starts_with('B'));
    for (const Rule& rule :
         {random.table_rule(true), random.totalistic_rule(true), Rule(isotropic)})
      CHECK(Rule::parse(rule.name()) == rule);
  }
}

TEST_CASE("other families are refused by name, and typos by character", "[core]") {
  const std::map<std::string, std::string> refusals{
      {"345/2/4", "Generations"},
      {"B2/S345/C4", "Generations"},
      {"g4b2s345", "Generations"},
      {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
      {"5,34,45,34,58", "Larger than Life"},
      {"WireWorld", "rule table"},
      {"HighLive", "did you mean HighLife"},
      {"B39/S23", "'9' at character 3"},
      {"B2z/S", "'z' at character 3"},
      {"B5/S2V", "'5' at character 2"},
      {"B3/S2?", "'?' at character 6"},
      {"B3/B2", "one B list"},
      {"B2-/S", "'/' at character 4"},
      {"B2a/SH", "take no letters"},
      {"MAPabc", "needs 86, 22 or 6"},
      {"W31", "even number"},
      {"23", "ends too soon"},
      {"", "empty"}};
  for (const auto& refusal : refusals)
    CHECK_HAS(error_of([&] { return Rule::parse(refusal.first); }), refusal.second);
}

TEST_CASE("boards read and print in Golly's spelling", "[core]") {
  const std::map<std::string, std::string> suffixes{
      {"t10", "T10,10"},        {"T10-3,8", "T10+7,8"}, {"K10,8", "K10,8*"},
      {"K10*+1,8", "K10*+1,8"}, {"K9*+1,8", "K9*,8"},   {"s7", "S7"},
      {"T0,7", "T0,7"},         {"P5,0", "P5,0"},       {"T0,0", ""}};
  for (const auto& [given, canonical] : suffixes)
    CHECK(Topology::parse(given).suffix() == canonical);
  for (const char* bad : {"X5", "T", "T5,", "T5*,5", "K5*,5*", "P5+1,5", "T5+1,5+1", "K0,5", "S4,5",
                          "T0,5+1", "T5,5x"}) {
    INFO(bad);
    CHECK_THROWS_AS(Topology::parse(bad), Error);
  }
}

}  // namespace life::test
