#include "base/stopwatch.hpp"
#include "life/search.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recorder.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

constexpr int kNoPredecessor = 99;

Pattern board_of_bits(unsigned bits, Size size) {
  std::vector<Cell> cells;
  for (std::int64_t i = 0; i < size.width * size.height; ++i) {
    if ((bits >> i & 1U) != 0) cells.push_back({i % size.width, i / size.width});
  }
  return Pattern(std::move(cells));
}

/// For each board, the fewest cells of any that becomes it, by running them all.
std::vector<int> fewest_by_brute_force(const Rule& rule, const Topology& topology,
                                       int generations) {
  const auto [width, height] = topology.size();
  std::vector<int> around;
  for (std::int64_t i = 0; i < 9 * width * height; ++i) {
    const auto cell = topology.resolve({i / 9 % width + i % 3 - 1, i / 9 / width + i % 9 / 3 - 1});
    around.push_back(cell ? static_cast<int>(cell->y * width + cell->x) : 31);
  }
  std::vector<int> fewest(std::size_t{1} << (width * height), kNoPredecessor);
  for (unsigned start = 0; start < fewest.size(); ++start) {
    unsigned board = start;
    for (int age = 0; age < generations; ++age) {
      unsigned next = 0;
      const int* source = around.data();
      for (std::int64_t cell = 0; cell < width * height; ++cell) {
        unsigned index = 0;
        for (int place = 0; place < 9; ++place) index = 2 * index + (board >> *source++ & 1U);
        next |= (rule.table()[index] ? 1U : 0U) << cell;
      }
      board = next;
    }
    fewest[board] = std::min(fewest[board], std::popcount(start));
  }
  return fewest;
}

/// Whether no move or mirror of a 4x4 torus makes it a lower number.
bool is_first_of_its_kind(unsigned bits) {
  for (unsigned map = 0; map < 128; ++map) {
    unsigned image = 0;
    for (unsigned i = 0; i < 16; ++i) {
      const unsigned x = (i + map) % 4 ^ (map >> 4 & 1U) * 3;
      const unsigned y = (i / 4 + map / 4) % 4 ^ (map >> 5 & 1U) * 3;
      image |= (bits >> i & 1U) << (map < 64 ? 4 * y + x : 4 * x + y);
    }
    if (image < bits) return false;
  }
  return true;
}

void check_against(int fewest, const Frame& target, int generations) {
  CAPTURE(to_string(target), generations);
  const Predecessor any = find_predecessor(target, {generations});
  const Predecessor least = find_predecessor(target, {generations, {}, true});
  REQUIRE(any.frame.has_value() == (fewest != kNoPredecessor));
  REQUIRE((least.frame ? least.frame->pattern.population() : Integer(kNoPredecessor)) == fewest);
  if (!any.frame) return;
  REQUIRE(least.is_least);
  REQUIRE(naive_advance(*any.frame, generations) == target.pattern);
}

}  // namespace

TEST_CASE("every kind of 4x4 torus has the predecessors that brute force finds", "[search]") {
  const Topology torus = Topology::wrap({4, 4});
  std::vector<unsigned> kinds;
  for (unsigned bits = 0; bits < 1U << 16U; ++bits) {
    if (is_first_of_its_kind(bits)) kinds.push_back(bits);
  }
  REQUIRE(kinds.size() == 805);
  for (const Rule& rule : {Rule(), Rule::parse("B0134/S1256"), Rule::parse("B2-a3/S12k")}) {
    const std::vector<int> fewest = fewest_by_brute_force(rule, torus, 1);
    for (const unsigned bits : kinds)
      check_against(fewest[bits], frame_of(board_of_bits(bits, {4, 4}), rule, torus), 1);
  }
}

TEST_CASE("so do small boards of every topology and rule, several generations back", "[search]") {
  Random random(28);
  for (int round = 0; round < 60; ++round) {
    const Topology board = random.board({random.between(1, 4), random.between(1, 3)});
    const Size size = board.size();
    if (size.width * size.height > 12) continue;
    const Rule rule = random.rule(true);
    const int generations = 1 + round % 3;
    const std::vector<int> fewest = fewest_by_brute_force(rule, board, generations);
    // Most boards have none, so some are taken from those that do.
    for (unsigned left = 8, bits = 0; left > 0 && bits < fewest.size(); ++bits) {
      if (!random.one_in(fewest[bits] == kNoPredecessor ? 1 + static_cast<int>(fewest.size()) / 4
                                                        : 3))
        continue;
      check_against(fewest[bits], frame_of(board_of_bits(bits, size), rule, board), generations);
      --left;
    }
  }
}

TEST_CASE("along an infinite side, the search keeps within its margin", "[search]") {
  const auto [rule, topology] =
      GENERATE(std::pair("B3/S23", "infinite"), std::pair("B3/S23", "T0,6"),
               std::pair("B2-a/S12", "P7,0"), std::pair("B017/S1", "infinite"));
  Frame start = place({{4, 4}, 3}, {topology, {}, {}, Rule::parse(rule)});
  if (start.topology == Topology()) start.pattern = start.pattern.moved({Integer(1) << 80, -5});
  const Frame target = advance(start, 2);
  const Predecessor found = find_predecessor(target, {2});
  CHECK(found.margin == 3);
  CHECK(found.frame.value().generation == 0);
  CHECK(advance(*found.frame, 2).pattern == target.pattern);

  const Frame cell = frame_of(Pattern({{0, 0}}));
  CHECK_FALSE(find_predecessor(cell, {1, 0}).frame);
  CHECK(find_predecessor(cell, {1, 1, true}).frame.value().pattern.population() == 3);
}

TEST_CASE("a search that is stopped gives its best so far, or else a limit error", "[search]") {
  const Frame target = advance(Soup{{20, 20}}.frame(), 6);
  const Stopwatch watch;
  REQUIRE(find_predecessor(target).frame);
  const double first_answer = watch.seconds();
  Resources resources;
  resources.keep_going = [&](const Progress&) { return watch.seconds() < 0.5 + 20 * first_answer; };
  const Predecessor best = find_predecessor(target, {1, {}, true}, resources);
  CHECK_FALSE(best.is_least);
  CHECK(naive_advance(best.frame.value(), 1) == target.pattern);
  resources.keep_going = [](const Progress&) { return false; };
  CHECK_HAS(error_of([&] { static_cast<void>(find_predecessor(target, {4}, resources)); }),
            "stopped");
}

TEST_CASE("threads change no byte of many predecessors", "[search][threads]") {
  ReverseJob job;
  job.inputs.soups = Soups{{{7, 7}, 0, 0.3}, 40};
  std::vector<std::string> outputs;
  for (const unsigned threads : {1U, 3U}) {
    job.resources.threads = threads;
    Recorder host;
    run_job(job, host);
    outputs.push_back(host.output);
  }
  CHECK_HAS(outputs[0], "seed=39");
  CHECK(outputs[0] == outputs[1]);
}

TEST_CASE("a search keeps to its time and its memory", "[process][memory]") {
  const Sandbox sandbox;
  sandbox.output("life run --soup 40x40 -n 9 -o hard.txt");
  const Outcome best = sandbox.run("life reverse @gosper-gun --fewest --timeout 1s -o best.rle");
  CHECK(best.code == 3);
  CHECK_HAS(best.err, "not proved least");
  CHECK(sandbox
            .run("life run best.rle | life diff --ignore-position - <(life run @gosper-gun -n 0 | "
                 "sed s/gen=0/gen=1/)")
            .code == 0);
  const Outcome each = sandbox.run("life reverse hard.txt @block -n 5 --timeout-each 1s -f csv");
  CHECK_HAS(each.err, "hard.txt: the time for this start ran out");
  CHECK(std::ranges::count(each.out, '\n') == 2);
  CHECK_HAS(sandbox.run("life reverse hard.txt -n 5 --memory 30M").err, "of memory");
}

}  // namespace life::test
