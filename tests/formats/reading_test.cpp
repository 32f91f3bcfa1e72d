#include <map>

#include "life/read.hpp"
#include "life/write.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

using namespace std::string_literals;

Pattern glider() { return Pattern({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}); }

std::string redrawn(std::string_view live, std::string_view dead, std::string_view between = "",
                    std::string_view ending = "\n", std::string_view indent = "") {
  std::string text;
  for (const std::string_view row : {".*..", "..*.", "***."}) {
    text += indent;
    for (const char& cell : row)
      text.append(&cell == row.data() ? "" : between).append(cell == '*' ? live : dead);
    text += ending;
  }
  return text;
}

std::string utf16(std::string_view latin1, bool big_endian) {
  std::string bytes;
  for (const char c : latin1) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("drawings read the same however they were typed and saved", "[formats]") {
  const std::string clean = redrawn("*", "·");
  std::vector<std::string> files{
      "\xEF\xBB\xBF" + clean,
      redrawn("*", "\xB7"),
      "\xFF\xFE" + utf16(redrawn("*", "\xB7"), false),
      "\xFE\xFF" + utf16(redrawn("*", "\xB7"), true),
      utf16(redrawn("*", "."), false),
      redrawn("*", "·", "", "\r\n"),
      redrawn("*", "·", "", "\r"),
      redrawn("*", "·", "", "  \n", "\t "),
      "\n\n" + clean + "\n \n",
      clean.substr(0, clean.size() - 1),
      "A glider\n--------\n\n" + clean,
      "Generation 0\n4 3\n" + redrawn("#", "."),
      "Ship\n----\n" + clean,
      "# one\n// two\n! three\n" + clean,
      "#\n# boxed comment\n#\n" + clean,
      "4 3\n" + clean,
      "3x4\n" + redrawn("1", "0"),
      "3 4\n" + redrawn("1", "0", " "),
      "boo!\n" + clean,
      redrawn("o", ".") + "!\n",
      redrawn("1", "0") + "!\n! note\n",
      "# comment\n" + redrawn("#", "."),
      "! life-expect period=4\n" + redrawn("*", "."),
      clean + "#C life-expect period=4\n",
      redrawn("*", "·", "", "\n\n"),
      redrawn("*", "·", " "),
      redrawn("1", "0", "\t"),
      redrawn("1", "0", ", ", ",\r\n"),
      "sep=;\n" + redrawn("1", "0", ";") + ";;;\n",
      "a,b,c,d\n" + redrawn("\"1\"", "\"0\"", ","),
      redrawn("x", "", ","),
      redrawn("1.0", "0.0", ","),
      redrawn("1.000e+00", "0.000e+00", " "),
      "```text\n" + clean + "```\n",
      redrawn("O", ".", " "),
      "[[0,1,0,0],[0,0,1,0],[1,1,1,0]]",
      "[\n [false,true,false,false],\n [false,false,true,false],\n [true,true,true,false]\n]\n",
      R"([".*..","..*.","***."])",
      "[[0.0,1.0,0,0],[0,0,1,0],[1,1,1,0]]"};
  for (const char* live : {"*", "#", "X", "x", "o", "@", "1", "█", "■", "●"}) {
    for (const char* dead : {"·", ".", "-", "_", "0", "░", "□", "○"})
      files.push_back(redrawn(live, dead));
  }
  const std::string expected = to_string(frame_of(glider(), {}, Topology::wrap({4, 3})));
  for (const std::string& file : files) {
    CAPTURE(file);
    CHECK(to_string(parse(file)) == expected);
  }
}

TEST_CASE("cropped pictures go on the infinite plane", "[formats]") {
  const std::vector<std::string> files{
      " *\n  *\n***\n",
      "    *\n     *\n   ***\n",
      ".O\n..O\nOOO",
      "!Name: g\r\n.O.\r\n..O\r\nOOO\r\n",
      "! comment\n.*\n..*\n***\n",
      "#Life 1.05\n#D note\n#N\n#P 1 0\n*\n\n.*\n#P 0 2\n***\n",
      "#Life 1.05\n#P\n.*\n..*\n***",
      "#Life 1.06\n#D note\n 2 2\n+1 0\n2\t1\n0 2\n1 2\n1 2\n",
      "x=3,y=3,rule=b3/s23\nbo$2bo$3o!",
      "X = 3, Y = 3, Rule = B3/S23\nbo$2bo$3o!",
      "y = 3, x = 3\nbo$2bo$3o!",
      "x = 3, y = 3, rules = B3 / S23,\nbo$2bo$3o!",
      "x = 3, y = 3, rule = Life bo$2bo$3o!",
      "#P 5 7\nx = 3, y = 3\nbo$2bo$3o!",
      "#Life is fun\nx = 3, y = 3\nbo$2bo$3o!",
      "Code: Select all\nx = 3, y = 3\nbo$2bo$3o!",
      "x = 1, y = 1\nb o $\n#C between!\n02b\no$2 o1z3!  3o$",
      "x = 3, y = 3\n.A$2.p$3y!\n@RULE x",
      "bo$2bo$3o!\nnotes",
      "#r 23/3\nbo$2bo$\n3o\n!",
      "#r B2/S\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
      "x = 4, y = 3, rule = LifeHistory\nBAD$2.C$AEAB!",
      "x = 3, y = 3, rule = LifeSuper\nHG$2.pA$3A!",
      "#C " + std::string(30'000, 'o') + "\nx = 3, y = 3\nbo$2bo$3o!",
      "#C \xff\xfe\n#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!"};
  for (const std::string& file : files) {
    CAPTURE(file.substr(0, 100));
    CHECK(to_string(parse(file)) == to_string(frame_of(glider())));
  }
}

TEST_CASE("a file's own position, generation, rule and board are honoured", "[formats]") {
  const Frame late = parse("#C first\n#CXRLE Pos=-4,7 Gen=12\n#r 23/36\nx = 3, y = 3\nbo$2bo$3o!");
  CHECK(late.pattern == glider().moved({-4, 7}));
  CHECK(late.generation == 12);
  CHECK(late.rule.name() == "B36/S23");
  CHECK(parse("x = 3, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!").pattern == glider().moved({4, 3}));
  CHECK(parse("x = 0, y = 0, rule = B3/S23:P10, 8\nbo$2bo$3o!").pattern == glider());
  CHECK(parse("!c\n\n.O\n\nO\n").pattern == Pattern({{1, 1}, {0, 3}}));
  CHECK(parse("**\n**\n").topology == Topology::wrap({2, 2}));
  CHECK(parse("[M2]\n1 1 0 0 1\n").pattern == Pattern({{-1, 0}, {0, 1}}));
  CHECK(parse("[M2]\n*$\n4 0 0 0 1\n").pattern == Pattern({{0, 1}}));
  CHECK(read("@xp2_7").pattern == Pattern({{0, 0}, {0, 1}, {0, 2}}));
  CHECK(parse("x = 1013783, y = 1\n1013783o!").pattern.population() == 1013783);
}

TEST_CASE("broken and ambiguous files are refused at their place", "[formats]") {
  const std::map<std::string, std::string> refusals{
      {"", "no pattern here"},
      {"-----\n..*..\n..*..\n", ":1:1: '-' is not a cell"},
      {".*.\n..*\n###\n", ":3:1: '#' is not a cell"},
      {"!..*\n.**.\n....\n", ":1: this looks like a row"},
      {"····\n.*..\n..*.\n", ":1:1: '·' is not a cell"},
      {".o.\n..o\nooo!", ":3:4: '!' is not a cell"},
      {R"({"schema":1,"population":1,"Rows":["*"]})", "did you mean"},
      {"just some words\n", ":1: there is no grid"},
      {"\x89PNG\r\n\x1a\n\0"s, "not a text file"},
      {"<!DOCTYPE html>\n<p>404</p>", ":1: this is a web page"},
      {"#MCell 4.2\n", "no #L line"},
      {"\x1f\x8b\x08", "gzip data is cut short"},
      {"·*··\n··*\n***·\n", ":2: this row has 3 cells"},
      {"·*·\n··*·\n***·\n", ":1: this row has 3 cells"},
      {"·*··\n··*·\n**", ":3: this row has 2 cells, but others have 4; the file may be cut"},
      {"·+··\n··*·\n***·\n", ":1:2: '+' is not a cell"},
      {"·o··\n··*·\n***·\n", ":1:2: 'o' is not a cell"},
      {"oooo\n··*·\n***·\n", ":1:1: 'o' is not a cell"},
      {"·*··\n··*·\n*.*·\n", ":3:2: '.' is not a cell"},
      {"·*··\n··*·\n\n***·\n", ":3: a blank line splits"},
      {"·*··\n··t·\n***·\n", ":2:3: 't' is not a cell"},
      {"· *·\n·· *\n", ":1:4: some cells"},
      {"0,,1\n1,,0\n", ":1:4: the cell before this one is empty"},
      {"0,1,2\n0,1,0\n0,0,1\n", ":1:5: '2' is not a cell"},
      {"#..#\n#.#\n.##.\n", ":2: this row has 3"},
      {"!c\n.O\n.X\nOO\n", ":3:2: 'X' is not a cell"},
      {"x = 3, y = 3\nbo$2bo$3o", ":2: the RLE has no final !"},
      {"bo$2bo$", "no final !"},
      {"x = 3, y = 3\nbo$2k!", ":2:5: 'k' has no meaning"},
      {"x = 3, y = 3\n3O!", ":2:2: state 15"},
      {"x = 3, y = 3\nbo # note\n!", ":2:4: '#'"},
      {"x = 3, y = 3\n0bo!", ":2:2: a count of 0"},
      {"x = 3, y = 3\n1 2o!", "splits this count"},
      {"x = 3, y = 3\n99999999999999999999o!", "count is too large"},
      {"x = 3, y = 3\n900000000000000000b900000000000000000bo!", "beyond 10^18"},
      {"x = 3, y = 3\n99999999999o!", "256 MiB"},
      {"x = 3, y = 3, rule = Nonesuch\no!", ":1:22: 'Nonesuch' is an unknown name"},
      {"x = 3, y = 3, rule = B3/S2 3\no!", "unexpected in the header"},
      {"x = 3, y = 3, rule = B3/S23:Q4\no!", ":1:29: the board 'Q4'"},
      {"x = -3, y = 3\no!", "negative"},
      {"x = 3, y = 3\nbo$\nx = 3, y = 3\no!", ":3: a header"},
      {"x = 1, y = 1, rule = LifeSuper\nF!", "state 6"},
      {"#Life 1.06\n1 2\n3\n", ":3: expected two numbers"},
      {"#Life 1.05\n.*o\n", ":2:3: 'o'"},
      {"[M2]\n*$\n4 0 0 2 1\n", ":3:7: node 2 is not defined"},
      {"[M2]\n*$\n5 0 0 0 1\n", "of level 3, where level 4"},
      {"[M2]\n*$\n4 0 0", "fewer than four"},
      {"[M2]\n*$\n.*$\n4 1 0 0 0\n", "node 2 is not part"},
      {"[M2]\n#C life nodes=2\n*$\n", "cut short"},
      {"[M2]\n", "cut short"},
      {"[M2]\n.........*$\n", "larger than 8x8"},
      {"[M2]\n*$\n4 0 0 0 x\n", "not a node's number"},
      {"[M2]\n99999 0 0 0 0\n", "level 99999"},
      {"xs5_33", "draws 4 cells"},
      {"xq4_1Z", ":1:6: the apgcode"},
      {"yl144_1_16_afb5", "holds no cells"},
      {"[[0,1],[1]]", "this row has 1 cell"},
      {"[[0 0 0 ... 0 0 0]\n [0 1 0 ... 0 0 0]\n ...\n [0 0 0 ... 0 0 0]]\n",
       ":1: NumPy has left out"},
      {"[[0,1,0],\n[1,2,0]]", ":2:"},
      {"[[0,1],[1,0]", "the brackets do not match"},
      {"{\"cells\":" + std::string(100, '['), "nested"},
      {R"({"schema":2,"rows":["*"]})", "newer version"},
      {R"({"name":"x"})", "not a frame"},
      {R"({"rows":["*."],"rul":"B2/S"})", "did you mean"},
      {R"({"schema":1,"generation":1.5,"rows":["*"]})", "not a whole number"},
      {R"({"topology":"wrap","size":[2,2],"cells":[[2,0]]})", "does not fit"},
      {"! life gen=0 pop=1 rule=B3/S23 topology=wrap size=2x2\n*·\n", "after 1 of its 2 rows"},
      {"! life gen=0 pop=1 rule=B3/S23 topology=wrap size=2x1\n*·\n··\n",
       ":3: the header says 1 rows"},
      {"! life gen=0 pop=1 rule=B3/S23 topology=wrap size=2x1\n", "has no cells"},
      {"! life gen=0 pop=1 rule=B3/S23 topo", ":1:32: 'topo' is unknown"},
      {"! life gen=0 pop=1 rule=B3/S23 topology=wrap size=9x9 view=0,0,1,1\n*\n", "cut by --view"}};
  for (const auto& refusal : refusals) {
    CAPTURE(refusal.first);
    CHECK_HAS(error_of([&] { return parse(refusal.first); }), refusal.second);
  }
}

TEST_CASE("a long run has the same cells wherever it starts and ends in a word", "[formats]") {
  for (const int gap : {1, 2, 62, 63, 64, 127}) {
    for (const int length : {63, 64, 65, 66, 126, 127, 128, 129, 191, 192, 193, 1000}) {
      std::vector<Cell> cells{{0, 0}, {gap + length + 2, 0}};
      for (int i = 1; i <= length; ++i) cells.push_back({gap + i, 0});
      const std::string text = "o" + std::to_string(gap) + "b" + std::to_string(length) + "obo!";
      CAPTURE(text);
      CHECK(parse(text).pattern == Pattern(cells));
    }
  }
}

TEST_CASE("no cut of a whole file is read as a smaller pattern", "[formats]") {
  const auto format = GENERATE(Format::text, Format::json, Format::rle, Format::macrocell);
  const Frame whole = frame_of(Random(7).cells({20, 11}));
  WriteOptions options;
  options.format = format;
  const std::string bytes = to_string(whole, options);
  for (std::size_t size = 0; size + 1 < bytes.size(); ++size) {
    CAPTURE(bytes.substr(0, size));
    if (bytes.substr(0, size) != "#")
      CHECK_THROWS_AS(parse(bytes.substr(0, size)), Error);  // a lone # is a 1x1 drawing
  }
}

TEST_CASE("a size above rows that look like comments or pairs is no list of cells", "[formats]") {
  CHECK(parse("2 3\n#.#\n##.\n").pattern == Pattern({{0, 0}, {2, 0}, {0, 1}, {1, 1}}));
  CHECK(parse("Start\n3 2\n1 0\n0 0\n0 1\n").pattern == Pattern({{0, 0}, {1, 2}}));
}

TEST_CASE("what is written in any glyphs, and as a list or an image, reads back", "[formats]") {
  const Frame start = frame_of(Random(5).cells({9, 7}), {}, Topology::wrap({9, 7}));
  ReadOptions options;
  options.board.size = Size{9, 7};
  for (const Format format : {Format::coords, Format::matrix, Format::pbm, Format::pgm})
    CHECK(parse(to_string(start, {format, {}}), options).pattern == start.pattern);
  for (const std::string glyphs :
       {"XO", "ab", "01", "#-", "+-", "|_", "[]", "⬛⬜", "!?", "/=", "é~", "$%"}) {
    CAPTURE(glyphs);
    CHECK(parse(to_string(start, {Format::text, {}, glyphs})).pattern == start.pattern);
    options.glyphs = glyphs;
    CHECK(parse(to_string(start, {Format::grid, {}, glyphs}), options).pattern == start.pattern);
  }
}

}  // namespace life::test
