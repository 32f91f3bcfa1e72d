// The script behind action.yml, with a folder in place of the server.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

void publish_release(const Sandbox& sandbox) {
  sandbox.output(
      "mkdir -p temp server/some/life/releases/download/v9; cd server/*/*/*/*/v9; "
      "ln -s \"$(command -v life)\" life-linux-$(uname -m); sha256sum life-* > SHA256SUMS");
}

Outcome run_action(const Sandbox& sandbox, const std::string& variables,
                   const std::string& action = source_path("").string()) {
  return sandbox.run(
      "env RUNNER_TEMP=$PWD/temp GITHUB_PATH=$PWD/path GITHUB_SERVER_URL=file://$PWD/server "
      "LIFE_REPOSITORY=some/life LIFE_ACTION_REF=v9 LIFE_VERSION= LIFE_ARGS= " +
      variables + " '" + action + "/scripts/action'");
}

}  // namespace

TEST_CASE("the action gets a release's command, and gives it the words and no more", "[process]") {
  const Sandbox sandbox;
  publish_release(sandbox);
  CHECK(run_action(sandbox, "").code == 0);
  CHECK(sandbox.output("$(cat path)/life --version") == sandbox.output("life --version"));

  sandbox.output("life run @glider -n 8 --every 4 -o 'a b.txt'");
  CHECK(run_action(sandbox, R"(LIFE_ARGS=$'check\n "a b.txt"')").out ==
        sandbox.output("life check 'a b.txt'"));
  CHECK(run_action(sandbox, "LIFE_ARGS='diff @glider @block'").code == 1);
  const Outcome literal = run_action(sandbox, "LIFE_ARGS='run $(touch made) `touch made`; *.txt'");
  CHECK_HAS(literal.err, "$(touch: no such file");
  CHECK_HAS(literal.err, "*.txt: no such file");
  CHECK_HAS(run_action(sandbox, R"(LIFE_ARGS='run "a')").err, "a quote in args is not closed");
  for (const std::string version : {"v8", "'$(touch made)'", "../download/v9"})
    CHECK_HAS(run_action(sandbox, "LIFE_VERSION=" + version).err, "correct the version");
  CHECK(sandbox.run("test -e made").code == 1);

  sandbox.output("sed -i 's/^../zz/' server/*/*/*/*/v9/SHA256SUMS");
  CHECK_HAS(run_action(sandbox, "").err, "does not match its checksum");
}

TEST_CASE("the action builds its own source where that is no release", "[process]") {
  const Sandbox sandbox;
  publish_release(sandbox);
  // A real build would take minutes, and is what every other test runs on.
  sandbox.output("mkdir -p action/scripts; cp '" + source_path("scripts/action").string() +
                 "' action/scripts; ln -s /bin/true action/scripts/install-packages");
  sandbox.write("action/scripts/build",
                "#!/bin/sh\nmkdir action/$1; ln -s \"$(command -v life)\" action/$1/life\n");
  sandbox.output("chmod +x action/scripts/build");
  const Outcome built =
      run_action(sandbox, "LIFE_ACTION_REF=main LIFE_ARGS='run @glider'", "action");
  CHECK_HAS(built.err, "built from source");
  CHECK(built.out == sandbox.output("life run @glider"));
}

}  // namespace life::test
