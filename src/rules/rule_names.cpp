#include <array>

#include "base/formatted.hpp"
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
    {"AntiLife", "B0123478/S01234678"},
    {"Assimilation", "B345/S4567"},
    {"Bacteria", "B34/S456"},
    {"Blinkers", "B345/S2"},
    {"Castles", "B3678/S135678"},
    {"Cheerios", "B35678/S34567"},
    {"ChristmasLife", "B1/S012345678"},
    {"Coagulations", "B378/S235678"},
    {"Conway++", "B3/S234c"},
    {"Conway+-1", "B3/S23-inqy4aikqtwz"},
    {"Conway+-2", "B3/S2-ak34aikqtwz5inqy"},
    {"Conway--", "B3/S2-ei3"},
    {"Coral", "B3/S45678"},
    {"CorrosionOfConformity", "B3/S124"},
    {"Dance", "B34/S35"},
    {"DayAndNight", "B3678/S34678"},
    {"DayNight", "B3678/S34678"},
    {"Diamoeba", "B35678/S5678"},
    {"DotLife", "B3/S023"},
    {"DrighLife", "B367/S23"},
    {"DryFlock", "B37/S12"},
    {"DryLife", "B37/S23"},
    {"DryLifeWithoutDeath", "B37/S012345678"},
    {"EightFlock", "B3/S128"},
    {"EightLife", "B3/S238"},
    {"ElectrifiedMaze", "B45/S12345"},
    {"Eppstein", "B35/S236"},
    {"Feux", "B1358/S0247"},
    {"Flakes", "B3/S012345678"},
    {"Flock", "B3/S12"},
    {"ForestOfLs", "B168/S236"},
    {"Fredkin", "B1357/S02468"},
    {"Fredkin2", "B13/S024V"},
    {"Fuzz", "B1/S014567"},
    {"Gems", "B3457/S4568"},
    {"GemsMinor", "B34578/S456"},
    {"Geology", "B3578/S24678"},
    {"Gnarl", "B1/S1"},
    {"GroundedLife", "B35/S23"},
    {"HexagonalLife", "B2/S34H"},
    {"HexParity", "B135/S0246H"},
    {"HighFlock", "B36/S12"},
    {"HighHexLife", "B25/S34H"},
    {"HighLife", "B36/S23"},
    {"HighLifeWithoutDeath", "B36/S012345678"},
    {"Holstein", "B35678/S4678"},
    {"HoneyFlock", "B38/S128"},
    {"HoneyLife", "B38/S238"},
    {"HTrees", "B1/S012345678"},
    {"Iceballs", "B25678/S5678"},
    {"InverseLife", "B0123478/S34678"},
    {"Invertamaze", "B028/S0124"},
    {"IronFlock", "B36/S128"},
    {"IronLife", "B36/S238"},
    {"JustFriends", "B2-a/S12"},
    {"LandRush", "B36/S234578"},
    {"LeapLife", "B2n3/S23-q"},
    {"LifeH", "B3/S23H"},
    {"LifeSkyHigh", "B368/S236"},
    {"LifeV", "B3/S23V"},
    {"LifeWithoutDeath", "B3/S012345678"},
    {"LiveFreeOrDie", "B2/S0"},
    {"LogarithmicReplicatorRule", "B36/S245"},
    {"LongLife", "B345/S5"},
    {"LowDeath", "B368/S238"},
    {"LowDeathWithoutDeath", "B368/S012345678"},
    {"LowFlockDeath", "B368/S128"},
    {"LowLife", "B3/S13"},
    {"Majority", "B45678/S5678"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"MazectricWithMice", "B37/S1234"},
    {"MazeWithMice", "B37/S12345"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"NeonBlobs", "B08/S4"},
    {"NeverHappy", "B345/S0456"},
    {"OscillatorsRule", "B45/S1235"},
    {"PedestrianFlock", "B38/S12"},
    {"PedestrianLife", "B38/S23"},
    {"PedestrianLifeWithoutDeath", "B38/S012345678"},
    {"PersianRug", "B234/S"},
    {"PlowWorld", "B378/S012345678"},
    {"PseudoLife", "B357/S238"},
    {"PulsarLife", "B3/S238"},
    {"Replicator", "B1357/S1357"},
    {"Replicator2", "B1357/S02468"},
    {"ReplicatorHex", "B135/S135H"},
    {"RingsNSlugs", "B56/S14568"},
    {"Seeds", "B2/S"},
    {"Serviettes", "B234/S"},
    {"ShootsAndRoots", "B3/S245678"},
    {"SlowBlob", "B367/S125678"},
    {"Snakeskin", "B1/S134567"},
    {"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"},
    {"SnowLife", "B3/S1237"},
    {"Stains", "B3678/S235678"},
    {"StarTrek", "B3/S0248"},
    {"tlife", "B3/S2-i34q"},
    {"TravellingTs", "B3/S23-a5"},
    {"Virus", "B36/S235"},
    {"Vote", "B5678/S45678"},
    {"Vote4/5", "B4678/S35678"},
    {"WalledCities", "B45678/S2345"},
});

constexpr auto kNamedWideRules = std::to_array<NamedRule>({
    {"Banners", "2367/3457/5"},
    {"BelZhab", "23/23/8"},
    {"BelZhabSediment", "145678/23/8"},
    {"Bloomerang", "234/34678/24"},
    {"Bombers", "345/24/25"},
    {"Bosco", "R5,C0,M1,S34..58,B34..45,NM"},
    {"BoscoAnalogue", "R5,C0,M1,S34..53,B31..42,NM"},
    {"BoscosRule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Brain5", "/2/5"},
    {"Brain6", "6/246/3"},
    {"BriansBrain", "/2/3"},
    {"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"BugsR10", "R10,C0,M1,S124..211,B124..164,NM"},
    {"BugsR3", "R3,C0,M1,S14..23,B14..18,NM"},
    {"BugsR4", "R4,C0,M1,S23..39,B23..30,NM"},
    {"BugsR6", "R6,C0,M1,S47..81,B47..63,NM"},
    {"BugsR7", "R7,C0,M1,S63..108,B63..84,NM"},
    {"BugsR9", "R9,C0,M1,S101..173,B101..134,NM"},
    {"Burst", "0235678/3468/9"},
    {"BurstII", "235678/3468/9"},
    {"Caterpillars", "124567/378/4"},
    {"Chenille", "05678/24567/6"},
    {"CircuitGenesis", "2345/1234/8"},
    {"Constellations", "/23/3"},
    {"Cooties", "23/2/8"},
    {"DiamondsAndSpaceships", "34578/257/16"},
    {"EbbAndFlow", "012478/36/18"},
    {"EbbFlow", "012478/36/18"},
    {"EbbFlowII", "012468/37/18"},
    {"Factorio", "R3,C0,S2,B3,N+"},
    {"Faders", "2/2/25"},
    {"Fireballs", "346/2/4"},
    {"FireRule", "R5,C6,M1,S31..43,B15..25,NM"},
    {"FireWhirl", "R8,C6,M1,S46..91,B65..100,NM"},
    {"Fireworks", "2/13/21"},
    {"FlamingStarbows", "347/23/8"},
    {"FreeStar", "0345/2/10"},
    {"Frogs", "12/34/3"},
    {"FrozenSpirals", "356/23/6"},
    {"GeneroLife", "2356/3567/4"},
    {"Glisserati", "035678/245678/7"},
    {"Glissergy", "035678/245678/5"},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"Hash", "R2,C0,S4-6,B5-6,N#"},
    {"Lava", "12345/45678/8"},
    {"Lines", "012345/458/3"},
    {"LivingOnTheEdge", "345/3/6"},
    {"Majorly", "R7,C0,M1,S113..225,B113..225,NM"},
    {"Marine", "R2,C0,S4,6-9,B6-8,N@03ddef"},
    {"MeteorGuns", "01245678/3/8"},
    {"MiniatureBugs", "R3,C0,M1,S15..22,B14..25,NM"},
    {"MiniBugs", "R2,C0,M1,S7..10,B7..8,NM"},
    {"ModernArt", "R10,C255,M1,S2..3,B3..3,NM"},
    {"Nova", "45678/2478/25"},
    {"OrthoGo", "3/2/4"},
    {"Pigs", "R2,C0,M1,S10..19,B4..4,NM"},
    {"PrairieOnFire", "345/34/6"},
    {"QuadraticBugs", "R6,C0,M1,S47..81,B47..61,NM"},
    {"RainZha", "2/23/8"},
    {"Rake", "3467/2678/6"},
    {"RastaBugs", "R5,C0,M1,S41..59,B32..50,NM"},
    {"SediMental", "45678/25678/4"},
    {"Smudge", "R2,C0,M1,S7..11,B8..8,NM"},
    {"Snake", "03467/25/6"},
    {"SoftFreeze", "13458/38/6"},
    {"SoldierBugs", "R7,C0,M1,S65..114,B65..95,NM"},
    {"Spirals", "2/234/5"},
    {"StarWars", "345/2/4"},
    {"Sticks", "3456/2/6"},
    {"Stones", "R5,C0,M1,S29..58,B38..61,NM"},
    {"SuicidalBugs", "R5,C0,M1,S37..59,B33..49,NM"},
    {"Swirl", "23/34/8"},
    {"Tadpoles", "0125678/345678/64"},
    {"ThrillGrill", "1234/34/48"},
    {"Transers", "345/26/5"},
    {"Transers2", "0345/26/6"},
    {"Transers3", "0345/26/7"},
    {"TransersII", "0345/26/6"},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"Wallplicators", "345/25678/7"},
    {"Wanderers", "345/34678/5"},
    {"WireWorld", ""},
    {"Worms", "3467/25/6"},
    {"Xtasy", "1456/2356/16"},
});

/// The names that another program gives to another rule, in a family that runs here.
struct Clash {
  std::string_view name;
  std::string_view program;
  std::string_view notation;
};

constexpr auto kClashes = std::to_array<Clash>({
    {"Bugs", "LifeViewer", "B3567/S15678"},
    {"Conway--", "life 1.1 and earlier", "B3/S23"},
    {"Gnarl", "MCell's Larger than Life", "R1,C0,M1,S1..1,B1..1,NN"},
    {"InverseLife", "LifeViewer", "B012345678/S34678"},
    {"Majority", "MCell", "R4,C0,M1,S41..81,B41..81,NM"},
});

bool separates_words(char c) { return std::string_view(" -_'&").find(c) != std::string_view::npos; }

bool is_spelling_of(std::string_view name, std::string_view text) {
  // Hyphens at the end separate no words, so a name that has them needs them: Conway-- is not
  // Conway.
  for (; name.ends_with('-'); name.remove_suffix(1), text.remove_suffix(1)) {
    if (!text.ends_with('-')) return false;
  }
  for (;; name.remove_prefix(1), text.remove_prefix(1)) {
    while (!name.empty() && separates_words(name[0])) name.remove_prefix(1);
    while (!text.empty() && separates_words(text[0])) text.remove_prefix(1);
    if (name.empty() || text.empty()) return name.empty() && text.empty();
    if (to_lower(name[0]) != to_lower(text[0])) return false;
  }
}

/// The longest name that fits.
const NamedRule* find_among(std::span<const NamedRule> rules, std::string_view text) {
  const NamedRule* found = nullptr;
  for (const NamedRule& rule : rules) {
    if (is_spelling_of(rule.name, text) &&
        (found == nullptr || rule.name.size() > found->name.size()))
      found = &rule;
  }
  return found;
}

}  // namespace

std::span<const NamedRule> named_rules() noexcept { return kNamedRules; }

const NamedRule* find_named_rule(std::string_view text) { return find_among(kNamedRules, text); }

const NamedRule* find_named_wide_rule(std::string_view text) {
  return find_among(kNamedWideRules, text);
}

bool is_built_in_name(std::string_view text) {
  return find_named_rule(text) != nullptr || find_named_wide_rule(text) != nullptr;
}

std::string doubt_about_name(std::string_view text) {
  const NamedRule* const life_like = find_named_rule(text);
  const NamedRule* const ours = life_like != nullptr ? life_like : find_named_wide_rule(text);
  for (const Clash& clash : kClashes) {
    if (ours != nullptr && ours->name == clash.name)
      return formatted(
          "{} is {} here, but {} in {}; write the one that you mean in place of the name",
          quote(text), ours->notation, clash.notation, clash.program);
  }
  return {};
}

std::vector<std::string_view> rule_names() {
  std::vector<std::string_view> names;
  names.reserve(kNamedRules.size() + kNamedWideRules.size());
  for (const NamedRule& rule : kNamedRules) names.push_back(rule.name);
  for (const NamedRule& rule : kNamedWideRules) names.push_back(rule.name);
  return names;
}

}  // namespace life
