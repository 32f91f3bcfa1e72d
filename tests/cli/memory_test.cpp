#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

long peak_kilobytes(const Sandbox& sandbox, const std::string& command) {
  return std::stol(
      sandbox.output("/usr/bin/time -o peak -f %M " + command + " >/dev/null; cat peak"));
}

}  // namespace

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

TEST_CASE("memory does not grow with the number of frames or soups", "[memory]") {
  const Sandbox sandbox;
  constexpr long kNoise = 4000;
  const auto growth = [&](const std::string& before, const std::string& after,
                          const std::string& few, const std::string& many) {
    const long small = peak_kilobytes(sandbox, before + few + after);
    return peak_kilobytes(sandbox, before + many + after) - small;
  };
  // A frame that is kept takes several hundred bytes.
  for (const std::string format : {"text", "json", "grid"}) {
    CHECK(growth("life run @glider --every 1 -f " + format + " -o trace-", "", "10 -n 10",
                 "30000 -n 30000") < kNoise);
    CHECK(growth("life check trace-", "", "10", "30000") < kNoise);
    CHECK(growth("life diff trace-", "", "10 trace-10", "30000 trace-30000") < kNoise);
  }
  for (const std::string start : {"@xp2_7 --size 3x3 -t bounded", "--soup 3x3 --density 0"}) {
    sandbox.output("for n in 10 30000; do life run " + start +
                   " -n $n --every 1 -f grid >small-$n; done");
    CHECK(growth("life run -q -n 0 small-", "", "10", "30000") < kNoise);
  }
  CHECK(growth("life run @glider -f gif --scale 4 -n ", "", "10", "10000") < kNoise);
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
