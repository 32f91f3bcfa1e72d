#include "life/verify.hpp"

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("the library finds, explains and fixes a wrong frame", "[verify]") {
  const Sandbox sandbox;
  const std::string start = ".....\n.....\n.***.\n.....\n.....\n\n";
  sandbox.write("right", start + ".....\n..*..\n..*..\n..*..\n.....\n");
  sandbox.write("wrong", start + ".....\n..*..\n..*..\n..**.\n.....\n");
  CHECK_FALSE(diff(sandbox.path("right"), sandbox.path("right")));
  const Difference difference = diff(sandbox.path("right"), sandbox.path("wrong")).value();
  CHECK(difference.cell == Point{3, 3});
  CHECK(difference.place.line == 10);
  CHECK(difference.place.column == 4);
  CHECK(difference.cause == "at generation 0 it was dead with 2 live neighbours");

  CHECK(check(sandbox.path("right")).frames == 1);
  CHECK(check(sandbox.path("wrong")).status == CheckResult::Status::failed);
  CHECK(check(sandbox.path("absent")).error.value().kind() == Error::Kind::invalid);
  VerifyOptions options;
  options.update = true;
  CHECK(check(sandbox.path("wrong"), options).status == CheckResult::Status::updated);
  CHECK(sandbox.read("wrong") == sandbox.read("right"));
}

TEST_CASE("a stop while explaining keeps the difference", "[verify]") {
  const Sandbox sandbox;
  sandbox.output("life run @glider -n 8 --every 8 -o right; sed '$s/·/*/' right > wrong");
  VerifyOptions options;
  options.resources.keep_going = [](const Progress&) { return false; };
  const Difference difference = diff(sandbox.path("right"), sandbox.path("wrong"), options).value();
  CHECK(difference.cell == Point{0, 9});
  CHECK(difference.cause.empty());
}

TEST_CASE("claims may stand in any order", "[verify]") {
  const Sandbox sandbox;
  sandbox.write(
      "r.rle",
      "#C life-expect gen=1103 pop=116\n#C life-expect gen=1 pop=7\n#C life-expect gen=0 pop=5\n"
      "#C life-expect gen=1103 pop=116\nx = 3, y = 3\nb2o$2o$bo!\n");
  const CheckResult result = check(sandbox.path("r.rle"));
  CHECK(result.claims == 4);
  REQUIRE(result.differences.size() == 1);
  CHECK(result.differences[0].message == "generation 1: claims pop=7, but it is 6");
}

}  // namespace life::test
