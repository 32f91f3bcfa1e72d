#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

constexpr auto kNamedRules = std::to_array<NamedRule>({
    {"Life", "B3/S23"},
    {"Conway", "B3/S23"},
    {"ConwaysLife", "B3/S23"},
    {"ConwayLife", "B3/S23"},
    {"GameOfLife", "B3/S23"},
    {"ConwaysGameOfLife", "B3/S23"},
    {"2x2", "B36/S125"},
    {"34Life", "B34/S34"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"Assimilation", "B345/S4567"},
    {"Bacteria", "B34/S456"},
    {"Coagulations", "B378/S235678"},
    {"Coral", "B3/S45678"},
    {"CorrosionOfConformity", "B3/S124"},
    {"DayAndNight", "B3678/S34678"},
    {"DayNight", "B3678/S34678"},
    {"Diamoeba", "B35678/S5678"},
    {"DotLife", "B3/S023"},
    {"DrighLife", "B367/S23"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"ElectrifiedMaze", "B45/S12345"},
    {"Flakes", "B3/S012345678"},
    {"Flock", "B3/S12"},
    {"Fredkin", "B1357/S02468"},
    {"Gems", "B3457/S4568"},
    {"GemsMinor", "B34578/S456"},
    {"Geology", "B3578/S24678"},
    {"Gnarl", "B1/S1"},
    {"GroundedLife", "B35/S23"},
    {"HTrees", "B1/S012345678"},
    {"HighFlock", "B36/S12"},
    {"HighLife", "B36/S23"},
    {"Holstein", "B35678/S4678"},
    {"HoneyLife", "B38/S238"},
    {"Iceballs", "B25678/S5678"},
    {"IronLife", "B36/S238"},
    {"JustFriends", "B2-a/S12"},
    {"LeapLife", "B2n3/S23-q"},
    {"LifeWithoutDeath", "B3/S012345678"},
    {"LiveFreeOrDie", "B2/S0"},
    {"LongLife", "B345/S5"},
    {"LowDeath", "B368/S238"},
    {"LowLife", "B3/S13"},
    {"Majority", "B45678/S5678"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"MazectricWithMice", "B37/S1234"},
    {"MazeWithMice", "B37/S12345"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"PedestrianLife", "B38/S23"},
    {"PlowWorld", "B378/S012345678"},
    {"PseudoLife", "B357/S238"},
    {"Replicator", "B1357/S1357"},
    {"Seeds", "B2/S"},
    {"Serviettes", "B234/S"},
    {"SlowBlob", "B367/S125678"},
    {"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"},
    {"SnowLife", "B3/S1237"},
    {"Stains", "B3678/S235678"},
    {"tlife", "B3/S2-i34q"},
    {"TravellingTs", "B3/S23-a5"},
    {"Vote", "B5678/S45678"},
    {"WalledCities", "B45678/S2345"},
});

constexpr auto kNamedWideRules = std::to_array<NamedRule>({
    {"Banners", "2367/3457/5"},
    {"Bloomerang", "234/34678/24"},
    {"Bosco", "R5,C0,M1,S34..58,B34..45,NM"},
    {"BoscosRule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"BriansBrain", "/2/3"},
    {"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"Burst", "0235678/3468/9"},
    {"Caterpillars", "124567/378/4"},
    {"Cooties", "23/2/8"},
    {"EbbAndFlow", "012478/36/18"},
    {"Fireworks", "2/13/21"},
    {"Frogs", "12/34/3"},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"Lava", "12345/45678/8"},
    {"Lines", "012345/458/3"},
    {"Majorly", "R7,C0,M1,S113..225,B113..225,NM"},
    {"MeteorGuns", "01245678/3/8"},
    {"ModernArt", "R10,C255,M1,S2..3,B3..3,NM"},
    {"Nova", "45678/2478/25"},
    {"SediMental", "45678/25678/4"},
    {"StarWars", "345/2/4"},
    {"Sticks", "3456/2/6"},
    {"Transers", "345/26/5"},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"WireWorld", ""},
    {"Xtasy", "1456/2356/16"},
});

const NamedRule* find_among(std::span<const NamedRule> rules, std::string_view text) {
  std::string key = to_lower(text);
  std::erase_if(key,
                [](char c) { return std::string_view(" -_'&").find(c) != std::string_view::npos; });
  const auto found = std::ranges::find_if(rules, [&](const NamedRule& rule) {
    return rule.name.size() == key.size() && to_lower(rule.name) == key;
  });
  return found == rules.end() ? nullptr : &*found;
}

}  // namespace

std::span<const NamedRule> named_rules() noexcept { return kNamedRules; }

const NamedRule* find_named_rule(std::string_view text) { return find_among(kNamedRules, text); }

const NamedRule* find_named_wide_rule(std::string_view text) {
  return find_among(kNamedWideRules, text);
}

std::vector<std::string_view> rule_names() {
  std::vector<std::string_view> names;
  names.reserve(kNamedRules.size() + kNamedWideRules.size());
  for (const NamedRule& rule : kNamedRules) names.push_back(rule.name);
  for (const NamedRule& rule : kNamedWideRules) names.push_back(rule.name);
  return names;
}

}  // namespace life
