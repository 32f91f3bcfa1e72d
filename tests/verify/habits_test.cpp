// Grading programs as they are really written.
#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

using Words = std::vector<std::string>;

struct Graded : Outcome {
  nlohmann::json verdict;

  [[nodiscard]] Words mistakes() const { return verdict["mistakes"].get<Words>(); }
};

Graded graded(const Sandbox& sandbox, const std::string& words, const std::string& variables = "") {
  Graded result{sandbox.run("PAUSE=0.002 " + variables + " life grade -f json " + words), {}};
  const std::string& out = result.out;
  CAPTURE(words, result.err);
  REQUIRE(out.size() > 1);
  result.verdict = nlohmann::json::parse(out.substr(out.rfind('\n', out.size() - 2) + 1));
  return result;
}

std::string program(const std::string& name) {
  return "'" + source_path("tests/programs/" + name).string() + "' ";
}

std::string habits() { return " -- /usr/bin/python3 -S " + program("habits.py"); }

struct Habit {
  std::string name;
  std::string options;
  std::string arguments = {};
};

const std::vector<std::pair<std::string, std::string>>& planted_bugs() {
  static const std::vector<std::pair<std::string, std::string>> bugs{
      {"aliasing", "in-place"},    {"swapped", "swapped-sides"},
      {"last-row", "skips-last"},  {"counts-itself", "counts-itself"},
      {"overcrowd", "wrong-rule"}, {"clamped", "clamped-edges"},
      {"stale", "stale-buffer"},   {"echo", "no-change"}};
  return bugs;
}

}  // namespace

TEST_CASE("a watched program passes when it is right, and each bug is named", "[grade][habits]") {
  const Sandbox sandbox;
  const Habit habit = GENERATE(Habit{"random-clear", ""}, Habit{"random-count", ""},
                               Habit{"curses", ""}, Habit{"ask-size", R"(--type '9\n14\n12')"},
                               Habit{"to-file", "--output-as cells.txt"});
  const std::string command = "--watch " + habit.options + habits() + habit.name;
  for (unsigned seed = 0; seed < planted_bugs().size(); ++seed) {
    const std::string edges = seed % 2 == 0 ? "wrap" : "bounded";
    const std::string variables = "SEED=" + std::to_string(seed) + " EDGES=" + edges;
    const auto& [bug, code] = planted_bugs()[seed];
    CAPTURE(habit.name, variables, bug);
    if (seed < 2) {
      const Graded right = graded(sandbox, command + " none", variables);
      CHECK((right.code == 0 && right.verdict["topology"] == edges &&
             right.verdict["evidence"]["edges_tested"] == true));
    }
    const Graded wrong = graded(sandbox, command + " " + bug, variables);
    CHECK(wrong.code == 1);
    // curses sends nothing for a board that does not change.
    CHECK(wrong.mistakes() == (habit.name == "curses" && bug == "echo" ? Words{} : Words{code}));
  }
  CHECK(sandbox.output("ls").find("cells.txt") == std::string::npos);
}

TEST_CASE("a watched program with a start of its own says how little it proves",
          "[grade][habits]") {
  const Sandbox sandbox;
  for (const std::string edges : {"EDGES=wrap", "EDGES=bounded"}) {
    for (const std::string habit : {"blinker", "glider"}) {
      const Graded right = graded(sandbox, "--watch" + habits() + habit + " none", edges);
      CHECK((right.code == 0 && right.verdict["evidence"]["pairs"] < 12));
      CHECK_HAS(right.err, "weak evidence");
    }
    const std::string cells =
        R"(--watch --type '7\n1\n0\n1\n1\n1\n2\n1\n2\n0\n1\n2\n1\n1\n2\n2\n1\n6\n6\n1\n6\n5\n1\n5\n6\n2')" +
        habits() + "ask-cells ";
    CHECK(graded(sandbox, cells + "none", edges).code == 0);
    CHECK(graded(sandbox, cells + "clamped", edges).mistakes() == Words{"clamped-edges"});
  }
  CHECK(sandbox.run("life grade --watch --strict" + habits() + "blinker none").code == 2);
  CHECK(graded(sandbox, "--watch" + habits() + "glider overcrowd").mistakes() ==
        Words{"wrong-rule"});
}

TEST_CASE("a program that takes a board in its own way passes, and each bug is named",
          "[grade][habits]") {
  const Sandbox sandbox;
  const std::vector<Habit> all{
      {"digits", "--glyphs 10 --sep ' ' --header '{height} {width}'"},
      {"coords", "--give coords --sep ,", "{width} {height} {n}"},
      {"no-gap", "--glyphs x.", "{height} {width} {n} {file}"},
      {"until-repeat", "--endless --glyphs 10", "{file}"},
      {"ask-file", R"(--endless --glyphs 10 --type '{height}\n{width}\n{file}\nc')"},
      {"enter", "--endless --glyphs '*.' --type ''", "{file}"},
      {"fixed-file", "--glyphs '*.' --file-as input.txt"}};
  const auto index = GENERATE(range<std::size_t>(0, planted_bugs().size()));
  const Habit& habit = all[index % all.size()];
  const std::string command = "-t any " + habit.options + habits() + habit.name;
  sandbox.write("input.txt", "mine");
  // How a board is given has no bearing on edges and bugs, so each habit takes its share of those.
  const std::string edges = index % 2 == 0 ? "wrap" : "bounded";
  const auto& [bug, code] = planted_bugs()[index];
  const Graded right = graded(sandbox, command + " none " + habit.arguments, "EDGES=" + edges);
  CAPTURE(habit.name, bug, right.verdict.dump());
  CHECK((right.code == 0 && right.verdict["topology"] == edges));
  CHECK(graded(sandbox, command + " " + bug + " " + habit.arguments).mistakes() == Words{code});
  CHECK(sandbox.read("input.txt") == "mine");
}

TEST_CASE("programs in C, Java and JavaScript are graded as they are", "[grade][habits]") {
  const Sandbox sandbox;
  sandbox.output("cc -o life-c " + program("life.c") + "&& javac -d . " + program("Life.java") +
                 "&& mkdir data");
  const std::string reads =
      "--endless -t bounded --file-as data/start.txt --glyphs X- --header '{width} {height}' ";
  for (const auto& [words, mistakes] : std::vector<std::pair<std::string, Words>>{
           {"--watch -- ./life-c", {}},
           {"--watch -- ./life-c colours", {}},
           {"--watch -- ./life-c colours forgets-one", {"missing-neighbour"}},
           {"--watch -- ./life-c numbered never-clears", {"stale-buffer"}},
           {"--watch --type '' -- ./life-c waits", {}},
           {"--watch -- ./life-c numbered short-loop forgets-one",
            {"skips-last", "missing-neighbour"}},
           {reads + "--type '' -- ./life-c reads waits", {}},
           {reads + "-- ./life-c reads numbered never-clears", {"stale-buffer"}},
           {R"(--watch --type '{height}\n{width}' -- java Life)", {}},
           {R"(--watch --type '10\n13' -- java Life lonely)", {"wrong-rule"}},
           {"--watch -- node " + program("life.js"), {}},
           {"--watch -- node " + program("life.js") + "remainder", {"half-wrap"}},
           {"--watch -- node " + program("life.js") + "remainder shallow-copy",
            {"half-wrap", "in-place"}}}) {
    const Graded result = graded(sandbox, words);
    CAPTURE(words, result.verdict.dump());
    CHECK(result.code == (mistakes.empty() ? 0 : 1));
    CHECK(result.mistakes() == mistakes);
  }
  CHECK_HAS(sandbox.run("life grade " + reads + "-- ./life-c reads numbered odd-column").out,
            "right in the interior; wrong only in the last column");
  CHECK_HAS(sandbox.run(R"(life grade --watch --type '10\n13' -- java Life lonely)").out,
            "a live cell with 1 neighbour should die, but it lives");
}

TEST_CASE("a failure that an option would cure names it", "[grade][habits]") {
  const Sandbox sandbox;
  for (const auto& [words, option] : std::vector<std::pair<std::string, std::string>>{
           {"--timeout-each 0.5s" + habits() + "random-clear none", "--endless"},
           {habits() + "random-count none", "--watch"},
           {"--watch" + habits() + "ask-size none", "--type"},
           {habits() + "fixed-file none", "--file-as"},
           {"--watch --timeout-each 0.5s" + habits() + "to-file none", "--output-as"},
           {"-- life run - -t bounded", "-t bounded"}}) {
    const Outcome outcome = sandbox.run("life grade " + words);
    CHECK(outcome.code == 1);
    CHECK_HAS(outcome.out, option);
  }
  CHECK_HAS(sandbox.run("life grade -- sh -c 'life run - # {rows}'").err, "{rows} is not replaced");
  CHECK(sandbox.run("life grade --file-as ../x -- cat").code == 2);
}

TEST_CASE("a program that stops when its board repeats needs no option", "[grade][habits]") {
  CHECK(
      graded(Sandbox(), "--glyphs 10 --size 6x5 -t bounded" + habits() + "until-repeat none {file}")
          .code == 0);
}

}  // namespace life::test
