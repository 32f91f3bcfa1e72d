// What Life programs print: runs in many styles, each of which `check` must read cell for cell.
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>

#include "life/read.hpp"
#include "life/simulation.hpp"
#include "life/verify.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

template <class Item>
Item pick(std::mt19937& random, std::vector<Item> items) {
  return items[random() % items.size()];
}

std::string times(const std::string& text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

struct Look {
  std::string live;
  std::string dead;
  std::size_t columns;  // on a terminal
  bool needs_option;
};

enum class Edging { none, ascii, box, bars, python, numpy };

/// One program's habits.
struct Style {
  Look look;
  std::string between;
  Edging edging;
  std::string label;  // # stands for the generation, and @ for the population
  bool label_below;
  std::string separator;
  std::string opening;
  std::string closing;
  std::string ending;
  bool coloured;
  int gap;

  explicit Style(std::mt19937& random) {
    look = pick<Look>(random, {{"*", ".", 1, false},
                               {"#", ".", 1, false},
                               {"1", "0", 1, false},
                               {"O", ".", 1, false},
                               {"X", "-", 1, false},
                               {"■", "□", 1, false},
                               {"█", "░", 1, false},
                               {"@", "_", 1, false},
                               {"X", "O", 1, true},
                               {"⬛", "⬜", 2, true},
                               {"██", "░░", 2, true},
                               {"👩‍🚀", "🌑", 2, true}});
    between = look.columns == 1 ? pick<std::string>(random, {"", "", " "}) : "";
    edging = pick<Edging>(random,
                          {Edging::none, Edging::none, Edging::ascii, Edging::box, Edging::bars});
    if (look.live == "1") edging = pick<Edging>(random, {edging, Edging::python, Edging::numpy});
    label = pick<std::string>(
        random, {"", "Generation #", "Step #/40", "--- gen # ---", "Generation: #  Population: @",
                 "Tick #:", "After # iterations"});
    label_below = random() % 4 == 0;
    separator =
        pick<std::string>(random, {"\n", "\n\n", "====================\n", "\033[2J\033[H"});
    opening = pick<std::string>(
        random, {"", "Conway's Game of Life\n\n", "Welcome! Press Ctrl-C to stop.\n"});
    closing = pick<std::string>(random, {"", "Done.\n", "Simulation finished in 0.02 seconds\n"});
    ending = pick<std::string>(random, {"\n", "\n", "\r\n", " \n"});
    coloured = random() % 4 == 0;
    gap = label.empty() ? 1 : pick<int>(random, {1, 1, 2});
  }

  [[nodiscard]] std::string row(const Frame& frame, std::int64_t y) const {
    const Size size = frame.topology.size();
    const std::string parting = edging == Edging::python  ? ", "
                                : edging == Edging::numpy ? " "
                                                          : between;
    std::string text;
    for (std::int64_t x = 0; x < size.width; ++x) {
      const std::string live = coloured ? "\033[1;32m" + look.live + "\033[0m" : look.live;
      text += (x > 0 ? parting : "") + (frame.pattern.contains({x, y}) ? live : look.dead);
    }
    if (edging == Edging::python) return "[" + text + "]";
    if (edging == Edging::numpy)
      return (y == 0 ? "[[" : " [") + text + (y + 1 == size.height ? "]]" : "]");
    const std::string side = edging == Edging::box ? "│" : edging == Edging::none ? "" : "|";
    return side + text + side;
  }

  [[nodiscard]] std::string print(const Frame& frame) const {
    const auto width = static_cast<std::size_t>(frame.topology.size().width);
    const std::size_t inside = width * look.columns + (width - 1) * between.size();
    std::string text;
    for (std::int64_t y = 0; y < frame.topology.size().height; ++y) text += row(frame, y) + ending;
    if (edging == Edging::ascii)
      text =
          "+" + times("-", inside) + "+" + ending + text + "+" + times("-", inside) + "+" + ending;
    if (edging == Edging::box)
      text =
          "┌" + times("─", inside) + "┐" + ending + text + "└" + times("─", inside) + "┘" + ending;
    std::string caption;
    for (const char c : label) {
      caption += c == '#'   ? frame.generation.get_str()
                 : c == '@' ? frame.pattern.population().get_str()
                            : std::string(1, c);
    }
    if (!label.empty()) caption += ending;
    return label_below ? text + caption : caption + text;
  }

  [[nodiscard]] std::string print(const std::vector<Frame>& frames) const {
    std::string text = opening;
    for (const Frame& frame : frames)
      text += (&frame == frames.data() ? "" : separator) + print(frame);
    return text + closing;
  }
};

}  // namespace

TEST_CASE("a run in any style passes, and fails at the cell that is changed", "[verify]") {
  const Sandbox sandbox;
  for (unsigned seed = 0; seed < 1500; ++seed) {
    std::mt19937 random(seed);
    const Style style(random);
    VerifyOptions options;
    options.read.board.topology = pick<std::string>(random, {"wrap", "bounded"});
    if (style.look.needs_option) options.read.glyphs = style.look.live + "," + style.look.dead;
    const Size size{4 + static_cast<int>(random() % 16), 4 + static_cast<int>(random() % 9)};
    std::vector<Frame> frames{place({size, seed, 0.4}, options.read.board)};
    while (frames.size() < 5) frames.push_back(advance(frames.back(), style.gap));

    const std::string text = style.print(frames);
    CAPTURE(seed, text);
    sandbox.write("run.txt", text);
    const CheckResult right = check(sandbox.path("run.txt"), options);
    CAPTURE(right.error ? right.error->what() : "");
    CHECK((right.status == CheckResult::Status::passed && right.frames == 4));

    Frame& spoilt = frames[1 + random() % 4];
    const Cell cell{static_cast<int>(random() % 4), static_cast<int>(random() % 4)};
    spoilt.pattern = spoilt.pattern ^ Pattern({cell});
    sandbox.write("run.txt", style.print(frames));
    const CheckResult wrong = check(sandbox.path("run.txt"), options);
    CHECK((wrong.differences.size() == 1 && wrong.differences[0].cell == Point{cell.x, cell.y} &&
           wrong.differences[0].generation == spoilt.generation));
  }
}

TEST_CASE("another program's JSON may number its frames under a key of its own", "[verify]") {
  const Sandbox sandbox;
  sandbox.write("run.json", R"({"gen":0,"cells":[{"x":1,"y":2},{"x":2,"y":2},{"x":3,"y":2}]}
{"gen":2,"cells":[{"x":1,"y":2},{"x":2,"y":2},{"x":3,"y":2}]}
{"gen":5,"cells":[{"x":2,"y":1},{"x":2,"y":2},{"x":2,"y":3}]}
)");
  CHECK_HAS(sandbox.output("life check run.json"), "2 frames");
}

TEST_CASE("the stored traces pass, and fail under another rule", "[verify]") {
  const Sandbox sandbox;
  std::istringstream lines(read_file(source_path("tests/traces/expected.jsonl")));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    const auto trace = nlohmann::json::parse(line);
    std::string command = "life check --strict '" +
                          source_path("tests/traces/" + trace["file"].get<std::string>()).string() +
                          "'";
    for (const auto& word : trace["args"]) command += " '" + word.get<std::string>() + "'";
    CAPTURE(command);
    CHECK(sandbox.run(command).code == 0);
    CHECK(sandbox.run(command + " -r B3/S2").code == 1);
  }
  CHECK(count == 23);
}

}  // namespace life::test
