// The second oracle: Golly's bgolly, on the patterns that Debian installs with it.
#include <filesystem>

#include "life/read.hpp"
#include "life/simulation.hpp"
#include "life/write.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

/// Macrocell is the one format in which bgolly keeps positions.
Pattern run_bgolly(const Sandbox& sandbox, const std::string& path, const Integer& until,
                   bool has_history = false) {
  const std::string algorithm = has_history ? "RuleLoader -s /usr/share/golly/Rules/" : "HashLife";
  sandbox.output("rm -f out.mc; bgolly -q -q -a " + algorithm + " -i 1 -m " + until.get_str() +
                 " -o out.mc '" + path + "'");
  if (sandbox.run("grep -qv '^[[#]' out.mc").code != 0) return {};
  return read(sandbox.path("out.mc")).pattern;
}

}  // namespace

TEST_CASE("every two-state pattern that Golly ships agrees with bgolly after 100 generations",
          "[golly]") {
  const Sandbox sandbox;
  int compared = 0;
  for (const auto& entry : fs::recursive_directory_iterator("/usr/share/golly/Patterns")) {
    const std::string path = entry.path().string();
    const auto format = format_for_path(path);
    if (format != Format::rle && format != Format::life106 && format != Format::macrocell) continue;
    CAPTURE(path);
    Frame start;
    const std::string refusal = error_of([&] { return start = read(path); });
    if (refusal != "no error") {
      CHECK_HAS(refusal, "only two-state rules on the 3x3 neighbourhood");
      continue;
    }
    if (start.rule.fills_empty_space()) continue;  // bgolly shows such rules inverted
    const bool has_history =
        sandbox.run("zcat -f '" + path + "' | grep -aq 'rule = LifeHistory'").code == 0;
    CHECK(advance(start, 100).pattern ==
          run_bgolly(sandbox, path, start.generation + 100, has_history));
    ++compared;
  }
  CHECK(compared >= 200);
}

TEST_CASE("bgolly reads our rules, boards and files as we do", "[golly]") {
  const int seed = GENERATE(range(0, 80));
  Random random(seed);
  const std::vector<std::string> rules{"B2-a/S12",
                                       "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
                                       "B2/S34H",
                                       "B13/S012V",
                                       "W30",
                                       "B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8",
                                       "B3kqry4ajknt5aeiy6ak7c/S1e3ckr4cewz5jkr6cn"};
  const Rule rule =
      seed % 2 == 0 ? random.rule(false) : Rule::parse(rules[seed / 2 % rules.size()]);
  const Topology board = seed % 8 == 1
                             ? Topology::parse("T0,9")
                             : random.board({random.between(4, 21), random.between(4, 21)});
  Frame start = frame_of(random.cells(board.is_finite() ? board.size() : Size{9, 9}), rule, board);
  start.generation = 5;
  WriteOptions options;
  // bgolly 3.3 runs a MAP rule one way from RLE and another way from a macrocell file.
  options.format =
      seed % 3 == 0 && !rule.name().starts_with("MAP") ? Format::macrocell : Format::rle;
  const Sandbox sandbox;
  sandbox.write("start", to_string(start, options));
  CAPTURE(sandbox.read("start"));
  CHECK(run_bgolly(sandbox, "start", 12) == naive_advance(start, 7));
}

TEST_CASE("short MAP rules mean what they mean to bgolly", "[golly]") {
  const std::string rule = GENERATE("MAPFkIn3g", "MAPE2Z3kAb9c1Xq0uRt5LmNow==");
  const Sandbox sandbox;
  sandbox.write("start", "x = 3, y = 3, rule = " + rule + "\nbo$2bo$3o!\n");
  CHECK(run_bgolly(sandbox, "start", 9) == advance(read(sandbox.path("start")), 9).pattern);
}

}  // namespace life::test
