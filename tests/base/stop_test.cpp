#include "base/stop.hpp"

#include "base/team.hpp"
#include "life/analysis.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"

namespace life::test {

TEST_CASE("a token stops with its source, its deadline or its parent", "[core]") {
  double now = 0;
  bool goes_on = true;
  const StopToken job([&](const Progress& /*progress*/) { return goes_on; });
  const StopToken start = job.with_deadline(5, [&] { return now; });
  const StopToken part = start.with_deadline(9, [&] { return now; });
  CHECK_FALSE(part.stop_requested());
  now = 6;
  CHECK((part.stop_requested() && !part.is_overdue()));
  CHECK((start.is_overdue() && !job.stop_requested()));
  now = 0;
  goes_on = false;
  CHECK((part.stop_requested() && !start.is_overdue()));
  CHECK_THROWS_AS(stoppable(job, [] { return advance(read("@acorn"), 9); }), StopError);
}

TEST_CASE("a stop point asks only the innermost token of its own thread", "[core][threads]") {
  const auto endless = [] {
    for (;;) stop_point(1000);
  };
  const StopToken no([](const Progress& /*progress*/) { return false; });
  CHECK_THROWS_AS(stoppable(no, endless), StopError);
  CHECK(stoppable(no, [] {
    const StopScope shield;
    StopScope::poll();
    return true;
  }));
  const auto failing = [](const Progress& /*progress*/) -> bool { throw Error("disk full"); };
  const auto swallowing = [&] {
    for (;;) error_of(endless);
  };
  CHECK(error_of([&] { stoppable(StopToken(failing), swallowing); }) == "disk full");

  // The caller of a team has finished, and hears the stop for the others.
  Team team(3);
  const auto others = [&](unsigned member) {
    if (member > 0) endless();
  };
  CHECK_THROWS_AS(stoppable(no, [&] { team.run(others); }), StopError);
}

TEST_CASE("a team's caller can have all to itself within a task, and use the team", "[threads]") {
  Team team(4);
  std::atomic<bool> is_over = false;
  int inner_rounds = 0;  // unguarded: the others stand by while it changes
  std::array<int, 4> served{};
  std::array<int, 4> seen{};
  team.run([&](unsigned member) {
    if (member == 3) return;  // one leaves early, and still serves
    while (member != 0 && !is_over) {
      team.stand_by_if_asked(member);
      seen.at(member) = inner_rounds;
    }
    for (int round = 0; member == 0 && round < 20; ++round) {
      team.while_others_stand_by([&] {
        team.run([&](unsigned inner) { ++served.at(inner); });
        ++inner_rounds;
      });
    }
    is_over = true;
  });
  CHECK(served == std::array{20, 20, 20, 20});
  CHECK(seen == std::array{0, 20, 20, 0});
}

TEST_CASE("the library's own question is asked while objects are counted", "[analysis]") {
  Frame blocks = read("@xs4_33");
  for (int side = 3; side < 500; side *= 2) {
    blocks.pattern = blocks.pattern | blocks.pattern.moved({side, 0});
    blocks.pattern = blocks.pattern | blocks.pattern.moved({0, side});
  }
  int outside_engines = 0;
  Resources resources;
  resources.keep_going = [&](const Progress& progress) {
    return progress.engine != "none" || ++outside_engines < 100;
  };
  CHECK_HAS(error_of([&] { return list_objects(blocks, kDefaultLimit, resources); }), "stopped");
}

}  // namespace life::test
