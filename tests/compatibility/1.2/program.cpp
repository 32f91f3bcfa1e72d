// Uses all that version 1.2 added to the headers. It must build, and print the same, for ever.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <life/analysis.hpp>
#include <life/array.hpp>
#include <life/error.hpp>
#include <life/grade.hpp>
#include <life/integer.hpp>
#include <life/job.hpp>
#include <life/search.hpp>
#include <life/simulation.hpp>
#include <life/sweep.hpp>
#include <numeric>

namespace {

using namespace life;

template <class... Values>
void show(const Values&... values) {
  ((std::cout << values << ' '), ...) << ";\n";
}

struct Printer : Host {
  void write(std::string_view bytes) override { std::cout << bytes; }
  void notice(std::string_view text) override { show("notice", text); }
};

void arrays(Host& host) {
  const Soups soups{{{7, 5}, 3}, 40};
  std::vector<std::uint8_t> states(40 * 35);
  fill_soups(soups, states);
  const BoardArray boards{{7, 5}, 40, states};
  show(boards.cells_each(), boards[1].size(), place_array(boards, 1, {}).pattern.hash());

  ArrayJob job{boards, {4}, {Rule::parse("B36/S23")}, "bounded", {}};
  std::vector<std::uint8_t> later(states.size());
  advance_array(job, later, host);
  show(std::accumulate(later.begin(), later.end(), 0));
  std::vector<std::int64_t> populations(40 * 5);
  count_array(job, populations, host);
  show(populations[0], populations[4], populations.back());
  job.generations = {1000};
  std::vector<std::int64_t> generations(40);
  std::vector<std::int64_t> periods(40);
  settle_array(job, later, generations, periods, host);
  show(generations[0], periods[0], generations[39], periods[39]);

  std::vector<std::uint8_t> glider(9);
  copy_states(read("@xq4_153").pattern, {0, 0, 3, 3}, glider);
  for (const int state : glider) std::cout << state;
  show(format_name(Format::npy), format_name(format_to_write("boards.npy.gz")));
}

void sweeps(Host& host) {
  const RuleRange rules(Rule(), Rule::parse("B36/S238"));
  const DensityRange densities = DensityRange::parse("0.2..0.4:0.2");
  show(rules.size(), rules.at(1).name(), densities.size(), densities.at(1));
  RunJob job;
  job.inputs.soups = Soups{{{6, 6}}, 1};
  job.inputs.rules = rules;
  job.inputs.densities = densities;
  job.generations = 12;
  job.until_stable = job.keep_unsettled = true;
  job.write.format = Format::csv;
  run_job(job, host);
  for_each_result(job, host, [](const RunResult& result) {
    show(result.input, result.frame.rule.name(), result.frame.generation);
  });
}

void analyses(Host& host) {
  const Frame gun = read("@gosper-gun");
  show(find_rule_range(read("@xq4_153")).value().least.name());
  show(list_objects_with_growth(gun).at(0).apgcode);
  Census census;
  census.count_growth();
  census.keep_seeds(2);
  census.add(gun);
  for (const std::uint64_t seed : {5U, 3U, 4U}) census.add({"xs4_33", "block", 1, seed});
  show(census.keeps_seeds(), census.entries().size(), *census.seeds_of("xs4_33").at(1).seed);

  InfoJob info;
  info.inputs.frames = {gun, read("@xq4_153")};
  info.rule_range = true;
  for_each_result(info, host, [](const InfoResult& result) {
    show(result.input, kind_name(result.identity.kind), result.rule_range.value().greatest.name());
  });
  CensusJob each;
  each.inputs.names = {"@diehard", "@gosper-gun"};
  each.detail = CensusJob::Detail::each_start;
  each.keep_unsettled = each.linear = true;
  run_job(each, host);
  for_each_result(each, host, [](const CensusResult& result) {
    show(result.input, result.census.entries().size());
  });
  CensusJob total;
  total.inputs.soups = Soups{{{6, 6}}, 5};
  total.seeds = 2;
  run_job(total, host);

  run_for(host, [&] {
    Simulation run(gun);
    run.advance(100);
    show(run.hash());
  });
}

void searches(Host& host) {
  const Frame glider = read("@xq4_153");
  const Predecessor found = find_predecessor(glider, {2, 2, true});
  show(found.frame.value().pattern.population(), found.margin.value(), found.is_least,
       advance(*found.frame, 2).pattern == glider.pattern);
  ReverseJob job;
  job.inputs.soups = Soups{{{6, 6}, 1}, 1};
  show(run_job(job, host));
  for_each_result(job, host, [](const ReverseResult& result) {
    show(result.input, result.predecessor.frame.has_value());
  });
}

void grades(Host& host) {
  const GradeReport right = grade_function([](const Frame& it) { return advance(it, 1).pattern; });
  std::cout << to_text(right);
  const GradeReport idle = grade_function([](const Frame& it) { return it.pattern; });
  show(right.is_ok(), right.marks.score(), idle.is_ok(), idle.grade.mistakes.at(0).code);

  std::filesystem::create_directory("class");
  std::ofstream("class/ada.sh") << "tr -d ' ' < board.txt | life run -q -f grid -o next.txt\n";
  GradeJob job;
  job.command = {"sh", "{submission}"};
  job.file_as = "board.txt";
  job.output_as = "next.txt";
  job.separator = " ";
  job.junit_times = job.watch = job.endless = false;
  job.typed.reset();
  show(run_job(ClassJob{"class", job}, host).at(0).submission);

  JunitReport suite("check");
  suite.add_timed(check("@glider"), 0.5);
  std::cout << JunitReport::joined({suite, suite});
}

void errors() {
  show(as_flag({"topology", "wrap"}));
  set_wording([](const Setting& setting) { return '[' + setting.name + ']'; });
  try {
    ReadOptions options;
    options.board.size = Size{2, 2};
    static_cast<void>(read("@xq4_153", options));
  } catch (const Error& error) {
    show(error.cause(), error.settings().at(0).name, error.what());
  }
}

}  // namespace

int main() {
  Printer printer;
  arrays(printer);
  sweeps(printer);
  analyses(printer);
  searches(printer);
  grades(printer);
  errors();
}
