// Drives `life play` in a real pseudo-terminal, which tmux provides and reads back.
#include <chrono>
#include <thread>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

class Screen {
 public:
  /// The shell notes the exit code, and whether the terminal's settings came back.
  Screen(const Sandbox& sandbox, const std::string& command) : sandbox_(sandbox) {
    sandbox.write("start.sh", "before=$(stty -g); trap : INT\n" + command +
                                  "\ncode=$?; [ \"$before\" = \"$(stty -g)\" ] && echo \"restored "
                                  "after $code\"; sleep 600\n");
    tmux("-u -f /dev/null new-session -d -x 80 -y 24 'bash start.sh'");
  }
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() { sandbox_.run("tmux -S socket kill-server"); }

  std::string tmux(const std::string& words) const {  // NOLINT(modernize-use-nodiscard)
    return sandbox_.output("tmux -S socket " + words);
  }

  /// Types the keys, and waits until the screen shows `text`.
  void expect(const std::string& keys, const std::string& text) const {
    if (!keys.empty()) tmux("send-keys " + keys);
    std::string shown;
    for (int attempt = 0; attempt < 600 && shown.find(text) == std::string::npos; ++attempt) {
      std::this_thread::sleep_for(std::chrono::milliseconds(25));
      shown = tmux("capture-pane -p");
    }
    INFO("after '" << keys << "', waiting for '" << text << "' on:\n" << shown);
    REQUIRE(shown.find(text) != std::string::npos);
  }

 private:
  const Sandbox& sandbox_;
};

}  // namespace

TEST_CASE("pick a pattern, edit, step, save and quit", "[play]") {
  const Sandbox sandbox;
  const Screen screen(sandbox, "LC_ALL=C.UTF-8 life play");
  screen.expect("", "pick a pattern");
  screen.expect("g l i", "smallest spaceship");
  screen.expect("Enter r", "gen 0  pop 5  B3/S23  wrap 10x10  paused");
  screen.expect("Right 1 Right 1 Right 1 Down 1 0", "pop 8");
  screen.expect("n n n", "gen 3");
  screen.expect("q", "unsaved edits");
  screen.expect("n s out.rle Enter", "Saved out.rle");
  screen.expect("q", "restored after 0");
  CHECK(sandbox.read("out.rle") ==
        sandbox.output("life run @glider -n 0 -f grid --glyphs '*.' | sed '6s/.*/......***./' | "
                       "life run -n 3 -f rle"));
}

TEST_CASE("play steps back, undoes edits and goes to a generation", "[play]") {
  const Sandbox sandbox;
  const Screen screen(sandbox, "LC_ALL=C.UTF-8 life play @r-pentomino");
  screen.expect("r g 1103 Enter", "gen 1,103  pop 116");
  screen.expect("b", "gen 1,102  pop 118");
  screen.expect("n n b", "gen 1,103  pop 116");
  screen.expect("r 0 Left 0 n n", "gen 2  pop 0");
  screen.expect("u", "gen 0  pop 4");
  screen.expect("u", "gen 0  pop 5");
  screen.expect("u", "no edit to undo");
  screen.expect("b", "the run starts at generation 0");
  screen.expect("g x Enter", "'x'");
  screen.expect("q", "restored after 0");
}

TEST_CASE("play shows and edits states", "[play]") {
  const Sandbox sandbox;
  const Screen screen(sandbox, "echo 'BA$BA!' | LC_ALL=C.UTF-8 life play -r /2/3");
  screen.expect("r", "2 ██");
  screen.expect("3", "no state 3");
  screen.expect("2 s a.rle Enter", "Saved a.rle");
  CHECK(sandbox.output("life run a.rle -n 0 -f grid") == "BA\nBB\n");
}

TEST_CASE("play runs, finds the period, zooms, explains itself and follows a resize", "[play]") {
  const Sandbox sandbox;
  const Screen screen(sandbox, "life run @pulsar -n 0 | LC_ALL=C.UTF-8 life play --delay 20");
  screen.expect("", "infinite  period 3  20 ms");
  screen.expect("+", "10 ms");
  screen.expect("r", "██████");
  screen.expect("o", "▀▀▀");
  screen.expect("o o", "1:2");
  screen.expect("f ?", "back to the start");
  screen.tmux("resize-window -x 22 -y 10");
  screen.expect("Space", " gen 0  pop 48  B3/S23\n");
  screen.expect("C-c", "restored after 130");
}

TEST_CASE("play works without UTF-8 or colour, and restores the terminal when it is killed",
          "[play]") {
  const Sandbox sandbox;
  const Screen screen(sandbox, "LC_ALL=C NO_COLOR=1 sh -c 'echo $$ > pid; exec life play @block'");
  screen.expect("", ". . ####. .");
  CHECK(screen.tmux("capture-pane -p -e").find("[32m") == std::string::npos);
  sandbox.output("kill $(cat pid)");
  screen.expect("", "restored after 143");
}

}  // namespace life::test
