#include <nlohmann/json.hpp>

#include "base/formatted.hpp"
#include "life/read.hpp"
#include "life/write.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/transcript.hpp"
#include "support/wide_oracle.hpp"

namespace life::test {
namespace {

ReadOptions with_wide_rules() {
  ReadOptions options;
  options.wide_rules.emplace();
  return options;
}

/// A shell command that prints the runs of an RLE alone.
const std::string kRuns = " | grep -v '^[#x]' | sed '/!/q' | tr -d '\\n'";

std::string random_table(Random& random) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> kinds{
      {"oneDimensional", {"none", "reflect"}},
      {"vonNeumann", {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
      {"hexagonal", {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
      {"Moore",
       {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal",
        "permute"}}};
  const std::int64_t kind = random.between(0, 3);
  const auto& [neighbourhood, symmetries] = kinds[kind];
  std::string text = formatted(
      "@RULE Random\n@TABLE\nn_states:4\nneighborhood:{}\nsymmetries:{}\nvar b={{1,2}}\nvar "
      "a={{3,b}}\n",
      neighbourhood, symmetries[random.between(0, std::ssize(symmetries) - 1)]);
  for (int i = 0; i < 9; ++i) text += formatted("var any{}={{0,1,2,3}}\n", i);
  for (int line = 0; line < 12; ++line) {
    std::string inputs;
    for (int i = 0; i < 3 + 2 * kind; ++i)
      inputs += i == 1 ? "a,"
                       : std::array<std::string, 7>{"0",
                                                    "0",
                                                    "1",
                                                    "b",
                                                    "a",
                                                    formatted("any{}", i),
                                                    formatted("any{}", i)}[random.between(0, 6)] +
                             ',';
    text += inputs + (random.one_in(3) ? "a" : std::to_string(random.between(0, 3))) + '\n';
  }
  return text;
}

}  // namespace

TEST_CASE("many states and wide ranges give what Golly 5 gives", "[golly]") {
  const Sandbox sandbox;
  const auto vectors = lines_of(read_file(source_path("tests/states/vectors.jsonl")));
  CHECK(vectors.size() == 56);
  for (const std::string& line : vectors) {
    const auto vector = nlohmann::json::parse(line);
    sandbox.write("start.rle", vector["start"]);
    sandbox.write("end.rle", vector["end"]);
    std::string command = "life run start.rle -f rle";
    for (const std::string word : vector["args"]) command += ' ' + word;
    CAPTURE(vector["rule"].dump());
    CHECK(sandbox.output(command + kRuns) == sandbox.output("cat end.rle" + kRuns));
  }
}

TEST_CASE("tables with every symmetry mean what they mean to bgolly", "[golly]") {
  const int seed = GENERATE(range(0, 50));
  Random random(seed);
  const Sandbox sandbox;
  sandbox.write("Random.rule", random_table(random));
  CAPTURE(sandbox.read("Random.rule"));
  const Frame start =
      frame_of(random_states(random, {20, 20}, 4), Rule::parse_any(sandbox.path("Random.rule")));
  sandbox.write("start", to_string(start, {seed % 2 == 0 ? Format::rle : Format::macrocell, {}}));
  sandbox.output(
      "sed -i '/^@RULE/,$d' start; bgolly -a RuleLoader -s ./ -m 4 -i 1 -o end.mc start");
  sandbox.output("life run start -n 4 -f json | life diff end.mc -");
  CHECK(sandbox.output("life run start -n 4 --engine hashlife") ==
        sandbox.output("life run end.mc -n 0"));
}

TEST_CASE("every many-state pattern that Golly ships agrees with bgolly", "[golly]") {
  const Sandbox sandbox;
  int compared = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator("/usr/share/golly/Patterns")) {
    const auto format = format_for_path(entry.path().string());
    if (!format || format == Format::life106 || entry.file_size() > 100'000) continue;
    CAPTURE(entry.path());
    ReadOptions options = with_wide_rules();
    options.wide_rules = {{}, true};
    Frame start;
    if (const std::string refusal = error_of([&] { return start = read(entry.path(), options); });
        refusal != "no error") {
      CHECK_HAS(refusal, "von Neumann machines");
      continue;
    }
    if (start.rule.is_life_like()) continue;
    const std::string algorithm = std::array{"", "Generations", "Larger than Life",
                                             "RuleLoader"}[static_cast<int>(start.rule.family())];
    sandbox.output(formatted(
        "rm -f end.rle; bgolly -a '{}' -s /usr/share/golly/Rules/ -m {} -i 1 -o end.rle '{}'",
        algorithm, Integer(start.generation + 5), entry.path().string()));
    CHECK(sandbox.output("life run --keep-states -n 5 -f rle '" + entry.path().string() + "'" +
                         kRuns) == sandbox.output("cat end.rle" + kRuns));
    ++compared;
  }
  CHECK(compared >= 100);
}

TEST_CASE("every format that holds states reads them back", "[formats]") {
  const std::string rule = GENERATE("/2/3", "23/3/25", "23/3/26", "23/3/256", "WireWorld",
                                    "LifeHistory", "Bosco", "R2,C9,S4-6,8,B4,N@891891");
  const Topology board = GENERATE(Topology(), Topology::wrap({70, 9}));
  Random random(1);
  Frame frame = frame_of({}, Rule::parse_any(rule), board);
  frame.pattern =
      random_states(random, {70, 9}, frame.rule.states()).moved({board.is_finite() ? 0 : -37, 0});
  for (const WriteOptions& options : {WriteOptions{},
                                      {Format::text, {}, "#-"},
                                      {Format::rle, {}},
                                      {Format::macrocell, {}},
                                      {Format::json, {}},
                                      {Format::json, {}, "*·", CellStyle::list},
                                      {Format::json, {}, "*·", CellStyle::rle}}) {
    const std::string text = to_string(frame, options);
    CAPTURE(text);
    const Frame back = parse(text, with_wide_rules());
    CHECK(back.pattern == frame.pattern);
    CHECK(back.pattern.hash() == frame.pattern.hash());
    CHECK(back.rule == frame.rule);
    CHECK(to_string(back, options) == text);
    // A program that does not ask for such rules never gets one.
    if (rule != "LifeHistory") CHECK(error_of([&] { return parse(text); }) != "no error");
  }
  ReadOptions options = with_wide_rules();
  options.board.rule = frame.rule;
  if (board.is_finite())
    CHECK(parse(to_string(frame, {Format::grid, {}}), options).pattern == frame.pattern);
}

}  // namespace life::test
