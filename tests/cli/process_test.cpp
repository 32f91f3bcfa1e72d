// How the command behaves as a process: signals, pipes, threads and terminals.

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

/// Work that would not end for hours, in each engine.
std::vector<std::string> endless_runs() {
  return {"life run --soup 2000x2000 -n 1e12 --engine dense -f csv",
          "life run --soup 2000x2000 -t infinite -r B34/S34 -n 1e12 --engine sparse -f csv",
          "life run --soup 999x999 -t infinite -r B34/S34 -n 1e12 --engine hashlife -f csv",
          "life run --soup 999x999 -t infinite -r B34/S34 -n 1e12 --engine streamlife -f csv",
          "life census --soup 16x16 --count 1e12"};
}

}  // namespace

TEST_CASE("a timeout, Ctrl-C and a closed pipe each end every engine", "[process][threads]") {
  const Sandbox sandbox;
  for (const std::string& command : endless_runs()) {
    CAPTURE(command);
    sandbox.write("old.csv", "old\n");
    const Outcome timed =
        sandbox.run("timeout -s KILL 60 " + command + " --timeout 0.2s -o old.csv");
    CHECK(timed.code == 3);
    CHECK_HAS(timed.err, "the time ran out");
    CHECK(
        sandbox.run("timeout --preserve-status -k 60 -s INT 0.3 " + command + " -o old.csv").code ==
        130);
    CHECK(sandbox.output("cat old.csv; ls -A") == "old\nold.csv\npatterns\n");
    const Outcome piped = sandbox.run("set -o pipefail; timeout -s KILL 60 " + command + " | true");
    CHECK(piped.code == 0);
    CHECK(piped.err.empty());
  }
}

TEST_CASE("a timeout during an explanation leaves the verdict standing", "[process]") {
  const Sandbox sandbox;
  sandbox.output(
      "soup() { life run --soup 300x300 -r B34/S34 -n $1; }; for n in 1 2; do { soup 0; soup $n | "
      "sed 1s/gen=$n/gen=1000000000000/; } > $n.txt; done");
  const Outcome outcome = sandbox.run("life diff 1.txt 2.txt --timeout 1s");
  CHECK(outcome.code == 1);
  CHECK_HAS(outcome.out, "43920 cells differ");
}

TEST_CASE("a parent's blocked signals and non-blocking pipes change nothing", "[process]") {
  const Sandbox sandbox;
  const auto after = [](const std::string& setting) {
    return "timeout -s KILL 60 python3 -c 'import os, signal, sys; " + setting +
           "; os.execvp(sys.argv[1], sys.argv[1:])' ";
  };
  CHECK(sandbox
            .run(after("signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])") +
                 endless_runs()[0] + " --timeout 0.2s")
            .code == 3);
  CHECK(sandbox.output("(sleep 0.5; life patterns glider) | " + after("os.set_blocking(0, False)") +
                       "life run") == sandbox.output("life run @glider"));
}

TEST_CASE("threads change no byte of a batch", "[process][threads]") {
  const Sandbox sandbox;
  for (const char* command :
       {"life census --soup 16x16 --count 200 -f json", "life info --soup 6x6 --count 40 -f csv",
        "life run --soup 20x20 --count 100 -n 50", "life check patterns/b* patterns/l*"}) {
    CHECK(sandbox.output(command + std::string(" -j 3")) ==
          sandbox.output(command + std::string(" -j 1")));
  }
}

TEST_CASE("the locale, the terminal and the time zone change no byte", "[process]") {
  const Sandbox sandbox;
  const std::string verbs =
      "life run @acorn -n 2000 --every 1000; life info --stats @pulsar @gosper-gun -f csv; life "
      "census @acorn; life run @glider -f svg; life check patterns --junit r.xml; cat r.xml";
  CHECK(sandbox.output("export LC_ALL=C TERM=dumb TZ=UTC COLUMNS=20; " + verbs) ==
        sandbox.output("export LC_ALL=C.UTF-8 TERM=xterm TZ=JST-9 COLUMNS=200; " + verbs));
}

TEST_CASE("progress shows on a terminal, and pictures are kept off it", "[process]") {
  const Sandbox sandbox;
  const auto on_terminal = [&](const std::string& command) {
    return sandbox.run("TERM=xterm script -qec '" + command + "' /dev/null").out;
  };
  const std::string slow = endless_runs()[0] + " --timeout 2s";
  CHECK_HAS(on_terminal(slow), ", dense, ");
  CHECK(on_terminal(slow + " -q").find("dense") == std::string::npos);
  CHECK_HAS(on_terminal("life run @glider -f png"), "cannot be shown on a terminal");
  CHECK_HAS(on_terminal("life check @block"), "\033[32m");
  CHECK(on_terminal("NO_COLOR=1 life check @block").find('\033') == std::string::npos);
}

}  // namespace life::test
