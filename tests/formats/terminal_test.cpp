// Output that was meant for a terminal.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("a curses program that sends only the changes gives frames", "[formats]") {
  const Sandbox sandbox;
  sandbox.write("show.py", R"(
import curses, sys
frames = [frame.split() for frame in open("frames.txt").read().split("\n\n")]
def show(screen):
    for number, rows in enumerate(frames):
        screen.erase()
        screen.box()
        screen.addstr(0, 2, f"Generation {number}")
        for y, row in enumerate(rows):
            screen.addstr(y + 1, 1, row.replace(".", " "))
        screen.refresh()
curses.wrapper(show)
)");
  const std::string terminal = GENERATE("xterm-256color", "vt100", "linux");
  const auto check_screen = [&](const std::string& rule) {
    return sandbox.run("life run --soup 30x10 -n 12 --every 1 -f grid --glyphs '#.' -r " + rule +
                       " > frames.txt; TERM=" + terminal +
                       " script -qec 'stty rows 12 cols 32; /usr/bin/python3 show.py' /dev/null < "
                       "/dev/null | life check -");
  };
  CHECK_HAS(check_screen("B3/S23").out, "ok      - (12 frames)");
  CHECK_HAS(check_screen("B36/S23").out, "B36/S23");
}

TEST_CASE("a screen gives a frame each time that it is drawn over", "[formats]") {
  const Sandbox sandbox;
  const std::string blinker = ".....\n.....\n.###.\n.....\n.....\n";
  const std::string turn = "\033[2;3H#\033[3;2H.\033[3;4H.\033[4;3H#";
  const std::string turn_back = "\033[2;3H.\033[3;2H#\033[3;4H#\033[4;3H.";
  sandbox.write("changes.txt", "\033[2J\033[H" + blinker + turn + turn_back + turn);
  CHECK_HAS(sandbox.output("life check changes.txt"), "(3 frames)");
  sandbox.write("lit.txt",
                "\033[H\033[40m    \n \033[47m  \033[40m \n \033[47m  \033[40m \n    \033[0m\n");
  CHECK(sandbox.output("life run lit.txt -n 0 -f grid") == "····\n·**·\n·**·\n····\n");
}

TEST_CASE("cells that differ only in colour are told apart by the rule", "[formats]") {
  const Sandbox sandbox;
  const std::string colours =
      GENERATE(R"(s/#/\x1b[32m■/g; s/\./\x1b[90m■/g)", R"(s/#/\x1b[41m  /g; s/\./\x1b[47m  /g)");
  sandbox.output(
      "for rule in B3/S23 B36/S23; do life run --soup 12x9 -r $rule -n 4 --every 1 -f grid "
      "--glyphs '#.' | sed '" +
      colours + "' > ${rule%/*}.txt; done");
  CHECK_HAS(sandbox.output("life check B3.txt"), "(4 frames)");
  CHECK(sandbox.run("life check B36.txt").code == 1);
  CHECK(sandbox.run("life run B3.txt --strict").code == 2);
}

TEST_CASE("escape sequences cannot ask for work out of proportion", "[formats]") {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.run(
      R"({ printf '\033[0m%60000s\r' x; yes $'\033[@' | head -n 99999 | tr -d '\n'; } | life run)");
  CHECK(outcome.code == 3);
  CHECK_HAS(outcome.err, "escape sequences");
}

}  // namespace life::test
