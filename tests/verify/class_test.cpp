#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("each submission of a class gets its marks, whatever the others do",
          "[grade][process][linux]") {
  const Sandbox sandbox;
  sandbox.output(R"(mkdir class; cd class
submit() { printf '#!/bin/sh\n%s\n' "$2" > "$1"; chmod +x "$1"; }
submit a-right 'touch litter; student $1 wrap'
submit b-edges 'student $1 wrap half-wrap'
submit c-two 'student $1 wrap in-place off-by-one'
submit d-hangs 'setsid sleep 60 & echo $! >> "$IDS"; sleep 60'
submit e-floods 'yes'
submit '=f<&"' 'printf "\033[2J<b>" >&2; exit 1'
touch g-no-program)");
  const std::string command =
      "IDS=$PWD/ids life grade --each class --glyphs '*.' --timeout-each 1s ";
  const Outcome table =
      sandbox.run(command + "-f csv --save pages --junit all.xml -- {submission} {n}");
  CHECK(table.code == 1);
  CHECK(table.out == R"(schema,submission,runs,rule,edges,shapes,generations,score,mistakes
1,"'=f<&""",false,false,false,false,false,0,
1,a-right,true,true,true,true,true,1,
1,b-edges,true,true,false,true,true,0.8,half-wrap
1,c-two,true,false,true,true,false,0.6,in-place off-by-one
1,d-hangs,false,false,false,false,false,0,
1,e-floods,false,false,false,false,false,0,
1,g-no-program,false,false,false,false,false,0,
)");
  CHECK(sandbox.output("xmllint --xpath 'count(//testsuite)' all.xml; ls pages | wc -l; cat "
                       "pages/* all.xml | grep -c $'\\033' || true") == "7\n7\n0\n");
  CHECK_HAS(sandbox.read("pages/b-edges.feedback.txt"), "only the top and left edges wrap");
  CHECK(
      sandbox
          .output(
              "find . -name litter; for id in $(cat ids); do test ! -e /proc/$id || echo $id; done")
          .empty());
  CHECK(sandbox.run("life grade --each class -- cat").code == 2);
}

TEST_CASE("empty answers earn no marks, and may come from the wrong glyphs", "[grade]") {
  const Sandbox sandbox;
  sandbox.output(R"(mkdir class; echo "sed 's/·/./g; s/\*/./g'" > class/dots)");
  CHECK_HAS(sandbox.run("life grade --each class -f csv --save pages -- sh {submission}").out,
            "dots,true,false,false,false,false,0.2,wrong-rule");
  CHECK_HAS(sandbox.read("pages/dots.feedback.txt"), "--glyphs");
}

TEST_CASE("weak evidence shows in a class's marks and warnings", "[grade]") {
  const Sandbox sandbox;
  sandbox.output(R"(mkdir class; cd class
echo 'life run @blinker -n 4 --every 1' > blinker
echo 'life run --soup 20x14 -n 9 --every 1' > soup)");
  for (const auto& [option, code] : {std::pair("", 0), {"--strict", 2}}) {
    const Outcome outcome = sandbox.run(std::string("life grade --each class --watch -f csv ") +
                                        option + " -- sh {submission}");
    CHECK(outcome.code == code);
    CHECK_HAS(outcome.out, "blinker,true,,,");
    CHECK_HAS(outcome.out, "soup,true,true,true,");
    CHECK_HAS(outcome.err, "class/blinker: ");
    CHECK(outcome.err.find("class/soup") == std::string::npos);
  }
}

}  // namespace life::test
