#include <unistd.h>
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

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

}  // namespace life::test
