// The Python module's tests try these functions far more widely, but not under the sanitizers.
#include "life/array.hpp"

#include "life/analysis.hpp"
#include "life/job.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recorder.hpp"

namespace life::test {

TEST_CASE(
    "the boards of an array run as the oracle's do, each in its own rule and for its own time",
    "[jobs][threads]") {
  const auto [width, height, count] =
      GENERATE(std::tuple(1, 1, 40U), std::tuple(33, 3, 600U), std::tuple(70, 9, 3U));
  const Soups soups{{{width, height}, 5}, count};
  std::vector<std::uint8_t> starts(std::size_t{count} * width * height);
  fill_soups(soups, starts);
  ArrayJob job{{{width, height}, count, starts}, {}, {}, "bounded"};
  job.resources.threads = 3;
  const std::array rules{Rule(), Rule::parse("B36/S23"), Rule::parse("B2-a/S12")};
  for (unsigned i = 0; i < count; ++i) {
    job.generations.emplace_back(i == 2 ? 30 : i % 5);
    job.rules.push_back(rules[i % 3]);
  }
  std::vector<std::uint8_t> ends(starts.size());
  Recorder host;
  advance_array(job, ends, host);
  for (unsigned i = 0; i < count; ++i) {
    const BoardOptions board{"bounded", {}, {}, job.rules[i]};
    REQUIRE(
        place_array({{width, height}, count, ends}, i, board).pattern ==
        naive_advance(place(soups.at(i), board), static_cast<int>(job.generations[i].get_si())));
  }
}

TEST_CASE("an array of the wrong length is refused before anything is written", "[jobs]") {
  std::vector<std::uint8_t> cells(12);
  std::vector<std::int64_t> numbers(3);
  Recorder host;
  const ArrayJob job{{{3, 2}, 2, cells}};
  CHECK_HAS(error_of([&] { advance_array(job, std::span(cells).first(11), host); }),
            "11 values, where 12");
  CHECK_HAS(error_of([&] { advance_array({{{3, 3}, 2, cells}}, cells, host); }), "where 18");
  CHECK_HAS(error_of([&] { count_array(job, numbers, host); }), "where 4");
  CHECK_HAS(error_of([&] { settle_array(job, cells, numbers, numbers, host); }), "where 2");
  CHECK_HAS(error_of([&] { copy_states({}, {0, 0, -3, -4}, cells); }), "12 values");
  CHECK_HAS(error_of([&] { fill_soups({{{5, 5}}, 1}, cells); }), "where 25");
}

TEST_CASE("a job takes frames from memory before its files, and a host stops any long call",
          "[jobs]") {
  CensusJob job;
  job.inputs.frames = {read("@block"), read("@block")};
  job.inputs.names = {"@blinker"};
  Recorder host;
  std::string codes;
  for_each_result(job, host, [&](const CensusResult& result) {
    codes += result.census.entries().at(0).apgcode + ' ';
  });
  CHECK(codes == "xs4_33 xs4_33 xp2_7 ");

  Frame chaos = Soup{{200, 200}}.frame();
  chaos.rule = Rule::parse("B34/S34");
  host.polls_left = 3;
  CHECK_HAS(
      error_of([&] { run_for(host, [&] { static_cast<void>(advance(chaos, 1'000'000'000)); }); }),
      "before the end");
}

}  // namespace life::test
