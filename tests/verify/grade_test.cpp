#include <filesystem>
#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

using Codes = std::vector<std::string>;

const Codes& usual_mistakes() {
  static const Codes codes{"other-topology", "off-by-one",    "transposed", "in-place",
                           "wrong-rule",     "counts-itself", "half-wrap",  "blind-edge",
                           "frozen-border",  "dead-border",   "row-leak"};
  return codes;
}

nlohmann::json verdict(const Sandbox& sandbox, const std::string& words) {
  return nlohmann::json::parse(
      sandbox.run("life grade -f json --glyphs '*.' " + words + " | tail -n 1").out);
}

}  // namespace

TEST_CASE("grading passes a right program, and names each usual mistake", "[grade]") {
  const Sandbox sandbox;
  for (const std::string topology : {"wrap", "bounded"}) {
    const std::string words =
        "-t " + topology +
        (topology == "wrap" ? " -- student 1 wrap " : " -- student {n} bounded trace ");
    const auto right = verdict(sandbox, words);
    CHECK((right["passed"] > 50 && right["failed"] == 0 && right["mistakes"].empty()));
    for (const std::string& code : usual_mistakes()) {
      const auto wrong = verdict(sandbox, words + code);
      CAPTURE(topology, wrong.dump());
      CHECK(wrong["mistakes"].get<Codes>() == Codes{code});
      CHECK(wrong["rule"] == (code == "wrong-rule"      ? "B36/S23"
                              : code == "counts-itself" ? "B3/S12"
                                                        : "B3/S23"));
      CHECK(wrong["smallest"]["start"].size() <= 6);
    }
  }
}

TEST_CASE("grading sees through two mistakes, long runs and a board of one size", "[grade]") {
  const Sandbox sandbox;
  CHECK(verdict(sandbox, "-- student {n} wrap half-wrap wrong-rule")["mistakes"].get<Codes>() ==
        Codes{"half-wrap", "wrong-rule"});
  for (const std::string code : {"off-by-one", "transposed"})
    CHECK(verdict(sandbox, "-- student 1 wrap trace " + code)["mistakes"].get<Codes>() ==
          Codes{code});
  CHECK(verdict(sandbox, "-n 3 -- student 3 wrap wrong-rule")["rule"] == "B36/S23");
  CHECK(verdict(sandbox, "--size 9x6 -- student {n} wrap row-leak")["mistakes"].get<Codes>() ==
        Codes{"row-leak"});
  CHECK(verdict(sandbox, "--tiny -- student {n} wrap")["failed"] == 0);
  CHECK(verdict(sandbox, "-- life run - -r B2-a/S12")["rule"] == "B2-a/S12");
}

TEST_CASE("a buffer that is used twice and loops that stop short are named", "[grade]") {
  const Sandbox sandbox;
  sandbox.output("life run --soup 14x11 -n 0 -f grid --glyphs '*.' >start");
  for (const auto& [bug, words] :
       {std::pair("one-buffer", "in-place: from the second generation"),
        {"short-loops", "missing-neighbour: the neighbours below and"}}) {
    const std::string habits = std::string(" wrap ") + bug;
    CHECK_HAS(sandbox.run("life grade --glyphs '*.' -- student {n}" + habits).out, words);
    CHECK_HAS(sandbox.run("life grade --watch -- sh -c 'student 9" + habits + " trace <start'").out,
              words);
  }
}

TEST_CASE("a program may stop with a remark, but only if its board dies or repeats", "[grade]") {
  const Sandbox sandbox;
  const auto right = verdict(sandbox, "-t any -- student {n} bounded stops");
  CHECK((right["failed"] == 0 && right["topology"] == "bounded"));
  const Outcome idle = sandbox.run(
      "life grade --glyphs '*.' -- sh -c '[ {width} = 20 ] && cat >/dev/null && echo Too large || "
      "student {n} wrap'");
  CHECK(idle.code == 1);
  CHECK_HAS(idle.out, "it printed no board; it last said: Too large");
}

TEST_CASE("a board may be given and answered in any form", "[grade][threads]") {
  const Sandbox sandbox;
  for (
      const std::string words :
      {"-- life run {file} -n {n} --every 1", "--give rle -r HighLife -- life run - -f json",
       R"(--give rowcol -t bounded -- life run - --from rowcol -f rowcol -t bounded --size {width}x{height})",
       "--give coords -t infinite -- life run - --from coords -n {n} -f rle",
       "-t infinite -- life run - -t infinite -n {n} -f grid",
       "--give matrix -t 'K7*,6' -- life run - -t 'K7*,6' -f pbm",
       "--glyphs XO -- life run - --in-glyphs XO --glyphs XO -f grid",
       "--glyphs '*.' -- sh -c 'student {n} wrap | tr . \" \"'",
       R"(--glyphs '*.' -- sh -c 'student {n} wrap | sed "s/\./[ ]/g; s/\*/[X]/g"')",
       R"(--glyphs '*.' -- sh -c 'student {n} wrap | sed "s/\./../g; s/\*/##/g"')",
       R"(--glyphs '*.' -- sh -c 'student {n} wrap | sed "s/\./  /g; s/\*/██/g; s/.*/│&│/"')",
       R"(--glyphs '*.' -- sh -c 'student {n} wrap | sed "s/\./\x1b[40m  /g; s/\*/\x1b[42m  /g"')",
       R"(--glyphs '*.' --header '{height}\n{n}' -- sh -c 'read h; read n; head -n $h | student $n wrap')"}) {
    const Outcome outcome = sandbox.run("life grade " + words);
    CAPTURE(words, outcome.out, outcome.err);
    CHECK(outcome.code == 0);
  }
}

TEST_CASE("a program that gives no answer fails with the reason, and is stopped early", "[grade]") {
  const Sandbox sandbox;
  for (const auto& [script, reason] : std::vector<std::pair<std::string, std::string>>{
           {"echo one >&2; echo IndexError >&2; exit 4", "code 4; it last said: IndexError"},
           {"kill -SEGV $$", "crashed with signal 11"},
           {"yes", "flooded"},
           {"printf \"...\\n.*.\\n\"", "never read its standard input"},
           {"cat >/dev/null; printf \"...\\n.*.\\n\"", "ignores its input"},
           {"cat >/dev/null", "printed no board"},
           {"cat >/dev/null; echo Hello, world", "cannot be read"}}) {
    const Outcome outcome = sandbox.run("life grade -- sh -c '" + script + "'");
    CHECK(outcome.code == 1);
    CHECK_HAS(outcome.out, reason);
    CHECK_HAS(outcome.out, "skipped");
  }
  CHECK(sandbox.run("life grade").code == 2);
  CHECK_HAS(sandbox.run("life grade python3 -S life.py").err, "put -- before the program");
}

TEST_CASE("a program that cannot start is bad usage", "[grade][process]") {
  const Outcome outcome = Sandbox().run("life grade -- ./missing");
  CHECK(outcome.code == 2);
  CHECK_HAS(outcome.err, "./missing: cannot start it");
}

TEST_CASE("a program that hangs leaves no process behind", "[grade][process][linux]") {
  const Sandbox sandbox;
  sandbox.write("hang.sh",
                "sleep 60 & echo $! >>ids\nsetsid sleep 60 & echo $! >>ids\necho $$ >>ids\nwait\n");
  CHECK_HAS(sandbox.run("life grade --timeout-each 0.3s -- sh hang.sh").out,
            "did not end within 0.3 s");
  CHECK(sandbox.run("life grade --timeout 0.5s -- sh hang.sh").code == 3);
  CHECK(sandbox.run("timeout 0.5 life grade -- sh hang.sh").code == 124);
  CHECK(sandbox.output("wc -l <ids") != "0\n");
  CHECK(sandbox.output("for id in $(cat ids); do test ! -e /proc/$id || echo $id; done").empty());
}

TEST_CASE("the saved suite holds every neighbourhood and the right answers", "[grade]") {
  const Sandbox sandbox;
  sandbox.output("life grade --save all -t bounded");
  CHECK(sandbox.output("for f in all/*.input.txt; do life run $f -q -t bounded -f grid | cmp - "
                       "${f%input.txt}expected.txt; done; ls all | wc -l") == "118\n");
  CHECK(sandbox.output(R"(sed 's/·/./g' all/neighbourhoods-*.input.txt | awk '{
    for (i = 1; NR > 2 && i < length($0) - 1; ++i) print substr(a, i, 3) substr(b, i, 3) substr($0, i, 3)
    a = b; b = $0 }' | sort -u | wc -l)") == "512\n");
  sandbox.run("life grade --save some --junit r.xml --glyphs '*.' -- student 1 wrap half-wrap");
  CHECK(std::filesystem::exists(sandbox.path("some/smallest.n1.input.txt")));
  CHECK_FALSE(std::filesystem::exists(sandbox.path("some/block.n1.input.txt")));
  CHECK_HAS(sandbox.read("r.xml"), "hint: half-wrap");
}

TEST_CASE("check and diff name the mistake that explains a whole trace", "[grade]") {
  const Sandbox sandbox;
  sandbox.output(
      "life run --soup 14x11 --seed 3 -n 0 -f grid --glyphs '*.' >start; life run start -n 6 "
      "--every 1 >right");
  for (const std::string code : {"wrong-rule", "counts-itself", "half-wrap", "blind-edge",
                                 "frozen-border", "dead-border", "row-leak"}) {
    sandbox.output("student 6 wrap trace " + code + " <start >wrong");
    for (const char* command : {"life check wrong", "life diff right wrong", "life check - <wrong"})
      CHECK_HAS(sandbox.run(command).out, "hint: this output matches " + code);
  }
  CHECK_HAS(
      sandbox.run("{ cat start; echo; cat start; echo; cat start; } >same; life check same").out,
      "no-change");
  // A stray cell is no mistake of the program's logic.
  const Outcome stray = sandbox.run(
      "student 6 wrap trace <start | sed '13s/^\\*/x/; 13s/^\\./*/; 13s/^x/./' >stray; life check "
      "stray");
  CHECK(stray.code == 1);
  CHECK(stray.out.find("hint") == std::string::npos);
  CHECK_HAS(
      sandbox.run("life run start -n 3 --every 1 -f grid --glyphs '██,░░' | life check -").err,
      "--in-glyphs '██,░░'");
}

TEST_CASE("a trace must begin with the start, or with its next generation", "[grade]") {
  const Sandbox sandbox;
  sandbox.output("life run --soup 9x7 -n 0 -f grid --glyphs '*.' >start");
  CHECK_HAS(sandbox.output("student 3 wrap trace <start | life check - --start start"), "3 frames");
  CHECK_HAS(sandbox.output("student 1 wrap <start | life check - --start start"), "1 frame");
  CHECK_HAS(sandbox.output("life run start -n 3 --every 1 -f coords | life check - --start start"),
            "3 frames");
  CHECK_HAS(sandbox.output("life run @glider -n 0 -f rle -t infinite >g.rle; life run @glider "
                           "--every 1 | life check - --start g.rle"),
            "1 frame");
  const Outcome other =
      sandbox.run("life run --soup 9x7 --seed 1 -n 3 --every 1 | life check - --start start");
  CHECK(other.code == 1);
  CHECK_HAS(other.out, "neither the start nor its next generation");
}

}  // namespace life::test
