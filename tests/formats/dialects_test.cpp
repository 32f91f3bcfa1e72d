// One glider in the forms that programs, logs and forums give it.
#include "life/read.hpp"
#include "support/catch.hpp"

namespace life::test {
namespace {

const std::vector<std::string> kGliderRows{".....", "..#..", "...#.", ".###.", ".....", "....."};

Pattern glider_on_board() { return Pattern({{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}}); }

/// In `before`, a % stands for the number of the row.
std::string drawn_glider(const std::string& live, const std::string& dead,
                         const std::string& before = "", const std::string& after = "",
                         const std::string& between = "") {
  std::string text;
  for (std::size_t y = 0; y < kGliderRows.size(); ++y) {
    for (const char c : before) text += c == '%' ? std::to_string(y) : std::string(1, c);
    for (std::size_t x = 0; x < kGliderRows[y].size(); ++x)
      text += (x > 0 ? between : "") + (kGliderRows[y][x] == '#' ? live : dead);
    text += after + '\n';
  }
  return text;
}

ReadOptions strict_options(const std::string& rule = "") {
  ReadOptions options;
  options.strict = true;
  options.wide_rules.emplace();
  if (!rule.empty()) options.board.rule = Rule::parse_any(rule);
  return options;
}

void check_is_glider_board(const std::string& text) {
  CAPTURE(text);
  const Frame frame = parse(text, strict_options());
  CHECK(frame.pattern == glider_on_board());
  CHECK(frame.topology.size() == Size{5, 6});
}

/// Under `strict`, a warning is an error too.
std::string complaint_about(const std::string& text) {
  try {
    static_cast<void>(parse(text, strict_options()));
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("a common prefix comes off drawings, RLE and JSON", "[formats]") {
  const std::string prefix =
      GENERATE("> ", ">> ", "> > ", "// ", "# ", "-- ", " * ", "+", "\t", "[INFO] ",
               "INFO:root:", "web_1  | ", "2026-01-01T10:00:00.123Z ",
               "Jan  5 10:00:01 host life[123]: ", "[main] DEBUG Life - ");
  check_is_glider_board(drawn_glider("X", ".", prefix));
  check_is_glider_board(prefix + R"({"step":0,)" + '\n' + prefix +
                        R"("grid":[".....","..#..","...#.",".###.",".....","....."]})");
  const Frame frame =
      parse(prefix + "x = 3, y = 3, rule = B36/S23\n" + prefix + "bo$2b\n" + prefix + "o$3o!\n",
            strict_options());
  CHECK(frame.pattern.moved({1, 1}) == glider_on_board());
  CHECK(frame.rule.name() == "B36/S23");
}

TEST_CASE("suffixes, quotes, tables and source code are no cells", "[formats]") {
  for (const char* const suffix : {"$", "^M$", " \\", "\\n", "<br>", " //", "↵", " |"})
    check_is_glider_board(drawn_glider("#", ".", "", suffix));
  for (const std::string& text :
       {drawn_glider("#", ".", "  \"", "\\n\" +"), drawn_glider("#", ".", "  '", "',"),
        drawn_glider("#", ".", "<div>", "</div>"), drawn_glider("*", " ", "", "$"),
        drawn_glider("#", ".", "row %: "), drawn_glider("[X]", "[ ]"), drawn_glider("(o)", "( )"),
        drawn_glider("T", "F", "", "", " "), ",0,1,2,3,4\n" + drawn_glider("1", "0", "%,", "", ","),
        "| | A | B | C | D | E |\n|--|:-:|:-:|:-:|:-:|:-:|\n" +
            drawn_glider("X", " ", "| % | ", " |", " | "),
        "grid:\n" + drawn_glider("1", "0", "  - [", "]", ", "),
        "vec![\n" + drawn_glider("true", "false", "  vec![", "],", ", ") + "]\n",
        "int g[6][5] = {\n" + drawn_glider("1", "0", "  {", "},", ", ") + "};\n"})
    check_is_glider_board(text);
}

TEST_CASE("rows of spaces are a board if they are padded, or under a size", "[formats]") {
  for (const char* const live : {"*", "0", "1", "O", "█", "+"})
    check_is_glider_board(drawn_glider(live, " "));
  check_is_glider_board("6 5\n" + drawn_glider("*", " "));
  check_is_glider_board("Width: 5\nHeight: 6\n\n  *\n   *\n ***\n");
  CHECK(parse(" *\n  *\n***\n").topology == Topology());
}

TEST_CASE("a line that could be a row is never dropped in silence", "[formats]") {
  const std::string digits = drawn_glider("1", "0", "", "", ",");
  const std::string dots = drawn_glider("#", ".");
  for (const std::string& text :
       {dots + "ooooo\n", "xxxxx\n" + dots, dots + "Ht.tH\n", digits + "0,0,dead,0,x\n",
        "NaN,0,0,0,0\n" + digits, drawn_glider("1", "0") + "00200\n",
        drawn_glider("*", " ") + " oo  \n"}) {
    CAPTURE(text);
    CHECK_HAS(complaint_about(text), "<text>:");
  }
  check_is_glider_board(".....   Generation 0\n" + dots.substr(6));
  check_is_glider_board("|.....|  Step 1\n" + drawn_glider("#", ".", "|", "|").substr(8));
  check_is_glider_board("Board: " + dots);
  CHECK_HAS(complaint_about("id,a.0,a.1,a.2,a.3\n1,0,1,1,0\n0,1,1,1,1\n"), "a whole board");
}

TEST_CASE("a zero that is typed for a cell does not make its row a label", "[formats]") {
  for (const std::string clean :
       {".O.\n..O\nOOO\n", ".O\n..O\nOOO\n", "-#-\n--#\n###\n", "*.\n.*\n**\n"}) {
    for (std::size_t at = 0; at < clean.size(); ++at) {
      std::string typed = clean;
      typed[at] = '0';
      CAPTURE(typed);
      if (clean[at] != '\n') CHECK_FALSE(complaint_about(typed).empty());
    }
  }
  CHECK_HAS(complaint_about(".0.\n..O\nOOO\n"), ":1:2: '0' is not a cell");
  CHECK_HAS(complaint_about(".O.\n..0\nOOO\n"), ":2:3: '0' is not a cell");
  CHECK_HAS(complaint_about("-#-\n--#\n##7\n"), ":3:3: '7' is not a cell");
  Reader trace("-0-\n---\n###\n---\n-1-\n-#-\n-#-\n-#-\n", "trace", strict_options());
  CHECK((trace.next() && trace.next() && !trace.next()));
}

TEST_CASE("one slip of the keys does not make a row a label, a comment or a border", "[formats]") {
  for (const std::string clean :
       {".....\n.###.\n.....\n", "-----\n-###-\n-----\n", "......\n......\n##..##\n",
        "0000\n0110\n0110\n", ". . . . .\n. * * * .\n. . . . .\n", "- # -\n- - #\n# # #\n"}) {
    for (std::size_t at = 0; at < clean.size(); ++at) {
      if (clean[at] == '\n' || clean[at] == ' ') continue;
      for (const std::string& slip : {std::string(), std::string("q"), std::string("+"),
                                      std::string("7"), clean.substr(at, 1) + "7"}) {
        const std::string typed = std::string(clean).replace(at, 1, slip);
        CAPTURE(typed);
        CHECK_FALSE(complaint_about(typed).empty());
      }
    }
  }
  for (const char* const text :
       {"--- 0 ---\n.......\n..###..\n.......\n", "3 10\n0100000000\n0010000000\n1110000000\n",
        "-----\n|--#--|\n|--#--|\n|--#--|\n", "# A glider\n.#.\n..#\n###\n"})
    CHECK(complaint_about(text).empty());
}

TEST_CASE("a digit that is typed into a drawing does not make it dblife in silence", "[formats]") {
  for (const std::string clean : {".O.\n..O\nOOO\n", ".....\n.***.\n.....\n", "!Block\nOO\nOO\n"}) {
    for (std::size_t at = clean.find_first_of(".O"); at < clean.size(); ++at) {
      if (clean[at] == '\n') continue;
      for (const std::size_t replaced : {0U, 1U}) {
        const std::string typed = std::string(clean).replace(at, replaced, "9");
        CAPTURE(typed);
        CHECK_FALSE(complaint_about(typed).empty());
      }
    }
  }
  CHECK_HAS(complaint_about(".O.\n.9O\nOOO\n"), ":2:2: this digit is read as a count");
  CHECK_THROWS_AS(Reader(".O\n.9O\nOOO\n", "glider.cells", strict_options()).next(), Error);
  for (const char* const counted : {".O\n..O\n3O\n", "2O\n2O\n", "3O\n", "12.O\nO..O\n"})
    CHECK(complaint_about(counted).empty());
}

TEST_CASE("a table of figures is not read as cells in silence", "[formats]") {
  for (const std::string heading : {"generation,population", "Step,Live cells", "t pop"})
    CHECK_HAS(complaint_about(heading + "\n0,5\n1,6\n2,7\n"), ":1: by this heading");
  for (const std::string title : {"Generation 0", "x,y", "Glider, moving", "State of the board"})
    CHECK(complaint_about(title + "\n0,5\n1,6\n2,7\n").empty());
}

TEST_CASE("a rule that only a comment states is not passed over in silence", "[formats]") {
  for (const char* const text : {"#C Rule: B36/S23\nx = 3, y = 1\n3o!", "!Rule: HighLife\n3o$o!",
                                 "3o$o!\nrule = B36/S23", "[M2]\n#C Rule: B36/S23\n***$\n"})
    CHECK_HAS(complaint_about(text), "-r B36/S23");
  for (const char* const text :
       {"#C Rule: B36/S23\nx = 3, y = 1, rule = B3/S23\n3o!", "#C Rule: Life\n3o$o!",
        "#C It also runs in B36/S23, a rule like Life.\n3o$o!"})
    CHECK(complaint_about(text).empty());
  CHECK_HAS(complaint_about("Try this:\nbo$2bo$3o!\n"), "start those lines with #C");
}

TEST_CASE("where readings differ, the message gives the option for each", "[formats]") {
  CHECK_HAS(complaint_about(drawn_glider("X", "O")), "--in-glyphs 'XO'");
  CHECK_HAS(complaint_about(drawn_glider("##", "..")), "--in-glyphs '#.' or --in-glyphs '##,..'");
  ReadOptions options = strict_options("/2/3");
  options.glyphs = "##,++,..";
  CHECK(parse("..##++\n", options).pattern.state_at({2, 0}) == 2);
}

TEST_CASE("WireWorld is read in whatever form two states are", "[formats]") {
  const std::string text = GENERATE(
      "    \ntH..\n    \n", "4 3\n0000\n2133\n0000\n", "+----+\n|    |\n|tH..|\n|    |\n+----+\n",
      "> ....\n> BACC\n> ....\n", "[[0, 0, 0, 0], [2, 1, 3, 3], [0, 0, 0, 0]]",
      R"({"grid":[[0,0,0,0],[2,1,3,3],[0,0,0,0]]})", "x,y,state\n0,1,2\n1,1,1\n2,1,3\n3,1,3\n",
      "|a|b|c|d|\n|-|-|-|-|\n|0|0|0|0|\n|2|1|3|3|\n|0|0|0|0|\n",
      "\033[2J\033[H....\n\033[31mB\033[34mA\033[33mCC\033[0m\n....\n");
  CAPTURE(text);
  CHECK(parse(text, strict_options("WireWorld")).pattern ==
        parse("x = 4, y = 2, rule = WireWorld\n$BA2C!", strict_options()).pattern);
}

TEST_CASE("other programs' JSON gives its cells, and its keys are honoured or named", "[formats]") {
  for (const char* const text :
       {R"({"cells":{"1":[2],"2":[3],"3":[1,2,3]}})",
        R"({"1":{"2":true},"2":{"3":true,"4":false},"3":{"1":1,"2":1,"3":1}})",
        R"({"0":".....","1":"..#..","2":"...#.","3":".###."})",
        R"({"row1":[0,0,0,0],"row2":[0,0,1,0],"row3":[0,0,0,1],"row4":[0,1,1,1]})",
        R"([{"pos":[2,1]},{"pos":[3,2]},{"pos":[1,3]},{"pos":[2,3]},{"pos":[3,3]}])",
        R"({"width":5,"height":4,"cells":".......#.....#..###."})",
        R"({"data":{"game":{"id":7,"board":["....","..#.","...#",".###"]}}})"}) {
    CAPTURE(text);
    CHECK(parse(text, strict_options()).pattern == glider_on_board());
  }
  CHECK(
      parse(
          R"([[{"alive":false},{"alive":true},{"alive":false}],[{"alive":true},{"alive":false},{"alive":false}]])")
          .pattern == Pattern({{1, 0}, {0, 1}}));
  const auto with_keys = [](const std::string& keys) {
    return R"({"grid":["...","###"],)" + keys + '}';
  };
  for (const char* const keys :
       {R"("birth":"36","survival":"23")", R"("bornOn":[3,6],"surviveOn":[2,3])",
        R"("rules":{"live":[2,3],"reproduce":[3,6]})", R"("config":{"rule":"23/36"})"})
    CHECK(parse(with_keys(keys), strict_options()).rule.name() == "B36/S23");
  for (const std::string key : {"minNeighbors", "edgeMode", "offsetX", "lonely"})
    CHECK_HAS(complaint_about(with_keys('"' + key + "\":2")), key);
  CHECK_HAS(complaint_about(R"([{"x":1,"y":1,"dead":true}])"), "'dead'");
}

}  // namespace life::test
