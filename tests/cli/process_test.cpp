// How the command behaves as a process: signals, pipes, failed writes and memory.

#include <unistd.h>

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

long peak_kilobytes(const Sandbox& sandbox, const std::string& command) {
  return std::stol(
      sandbox.output("/usr/bin/time -o peak -f %M " + command + " >/dev/null; cat peak"));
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

TEST_CASE("a failed write is an error, and leaves the old file as it was", "[process]") {
  const Sandbox sandbox;
  sandbox.write("old.txt", "old\n");
  const Outcome full = sandbox.run("ulimit -f 8; life run --soup 300x300 -o old.txt");
  CHECK(full.code == 2);
  CHECK_HAS(full.err, "old.txt: cannot write it");
  CHECK(sandbox.run("life run @glider nonesuch -o old.txt").code == 2);
  CHECK(sandbox.output("cat old.txt; ls -A") == "old\nold.txt\npatterns\n");
  for (const char* verb :
       {"run @glider", "info @glider", "census @glider", "check @glider", "patterns", "--help"}) {
    CHECK(sandbox.run(std::string("life ") + verb + " >/dev/full").code == 2);
  }
  CHECK(sandbox.output("chmod 640 old.txt; ln -s old.txt link; life run @block -o link; stat -c %a "
                       "old.txt; readlink link; head -c 6 old.txt") == "640\nold.txt\n! life");
}

TEST_CASE("a replaced file keeps its owner, and needs no right to its folder", "[process]") {
  const Sandbox sandbox;
  sandbox.output(
      "chmod a+rx .. .; mkdir closed; echo old > closed/file; chmod 666 closed/file; chmod 555 "
      "closed; cp \"$(command -v life)\" .");
  const std::string as_user =
      geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups " : "";
  CHECK(sandbox.output(as_user +
                       "./life run @block -o closed/file; chmod 755 closed; cat closed/*") ==
        sandbox.output("life run @block"));
  if (geteuid() != 0) return;  // only root can make a file for someone else
  CHECK(sandbox.output("echo old > theirs; chown 65534:65533 theirs; life run @block -o theirs; "
                       "stat -c %u:%g theirs") == "65534:65533\n");
  CHECK(sandbox.output("chmod 777 .; echo old > roots; chmod 666 roots; " + as_user +
                       "./life run @block -o roots; stat -c %u roots; head -c 6 roots") ==
        "0\n! life");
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

TEST_CASE("a memory budget bounds the whole process, in every verb", "[memory]") {
  const Sandbox sandbox;
  sandbox.output(
      "life run --soup 9000x9000 -n 1 --every 1 -t infinite -f json --cells rle -o big.json");
  for (const std::string words :
       {"run --soup 14000x14000 -t infinite -f csv",
        "run --soup 11000x11000 --until-stable -n 3 -f csv", "run --soup 11000x11000 -f rle",
        "run --soup 11000x11000 -f mc", "run --soup 2000x2000 --count 64 -j 64 -f csv",
        "run --soup 500x500 -t infinite --engine hashlife -n 500 -f csv",
        "info --soup 4000x4000 -n 3", "census --soup 4000x4000 -n 3", "check big.json",
        "diff big.json big.json"}) {
    CAPTURE(words);
    const Outcome outcome =
        sandbox.run("/usr/bin/time -q -o peak -f %M life " + words + " --memory 48M >/dev/null");
    CHECK((outcome.code == 0 || outcome.code == 3));
    CHECK(std::stol(sandbox.read("peak")) <= 60 * 1024);
  }
}

TEST_CASE("neither threads nor a limit on addresses decide whether a job fits", "[memory]") {
  const Sandbox sandbox;
  for (const std::string words :
       {"info @acorn @block --memory 32M", "run --soup 2048x2048 --count 40 -f csv --memory 8M",
        "check patterns --memory 32M", "census @acorn @block --memory 4M"})
    CHECK(sandbox.output("life " + words + " -j 256") == sandbox.output("life " + words + " -j 1"));
  for (const std::string words : {"run @glider -n 100", "info @acorn @glider"})
    CHECK(sandbox.output("ulimit -v 400000; life " + words + " --engine hashlife") ==
          sandbox.output("life " + words));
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

TEST_CASE("memory does not grow with the number of frames or soups", "[memory]") {
  const Sandbox sandbox;
  const auto growth = [&](const std::string& before, const std::string& after,
                          const std::string& few, const std::string& many) {
    const long small = peak_kilobytes(sandbox, before + few + after);
    return peak_kilobytes(sandbox, before + many + after) - small;
  };
  for (const std::string format : {"text", "json", "grid"}) {
    CHECK(growth("life run @glider --every 1 -f " + format + " -o trace-", "", "10 -n 10",
                 "100000 -n 100000") < 3000);
    CHECK(growth("life check trace-", "", "10", "100000") < 3000);
    CHECK(growth("life diff trace-", "", "10 trace-10", "100000 trace-100000") < 3000);
  }
  for (const std::string start : {"@xp2_7 --size 3x3 -t bounded", "--soup 3x3 --density 0"}) {
    sandbox.output("for n in 10 100000; do life run " + start +
                   " -n $n --every 1 -f grid >small-$n; done");
    CHECK(growth("life run -q -n 0 small-", "", "10", "100000") < 3000);
  }
  CHECK(growth("life run @glider -f gif --scale 4 -n ", "", "10", "20000") < 3000);
}

TEST_CASE("hostile files are refused under a 1 GB cap", "[memory]") {
  const Sandbox sandbox;
  for (const char* source :
       {"printf 'x = 1, y = 1\\n'; yes 999999999o | head -9; echo !",
        "(echo 'x = 1, y = 1'; yes bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb) | gzip -1", "yes ''",
        "yes '#C comment'", "yes '*.'", "yes o | tr -d '\\n'", "yes [", "cat /dev/zero",
        "echo '[M2]'; echo '*$'; for i in $(seq 57); do echo $((i+3)) $i $i $i $i; done"}) {
    CAPTURE(source);
    const Outcome outcome =
        sandbox.run(std::string("(") + source +
                    ") 2>/dev/null | (ulimit -v 1000000; timeout -s KILL 60 life run -n 0 -f rle)");
    CHECK((outcome.code == 2 || outcome.code == 3));
    CHECK(outcome.out.empty());
    CHECK(outcome.err.starts_with("life: <stdin>"));
  }
}

}  // namespace life::test
