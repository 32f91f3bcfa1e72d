// Binds every member of every struct that version 1.2 added and gives back. It must build for ever.
#include <iostream>
#include <life/grade.hpp>
#include <life/job.hpp>
#include <life/search.hpp>

namespace {

using namespace life;

template <class... Values>
void show(const Values&... values) {
  ((std::cout << values << ' '), ...) << ";\n";
}

struct Silent : Host {
  void write(std::string_view /*bytes*/) override {}
};

template <class Job>
Job job_on(const char* name) {
  Job job;
  job.inputs.names = {name};
  return job;
}

void results(Host& host) {
  for_each_result(job_on<RunJob>("@xq4_153"), host, [](const RunResult& result) {
    const auto& [input, frame] = result;
    show(input, frame.generation);
  });
  for_each_result(job_on<InfoJob>("@glider"), host, [](const InfoResult& result) {
    const auto& [input, title, population, bounds, identity, statistics, plot, rule_range] = result;
    show(input, title, population, bounds->width, identity.name, statistics.has_value(),
         plot.empty(), rule_range.has_value());
  });
  auto census_job = job_on<CensusJob>("@traffic-light");
  census_job.detail = CensusJob::Detail::each_object;
  for_each_result(census_job, host, [](const CensusResult& result) {
    const auto& [input, census, objects] = result;
    show(input, census.entries().size(), objects.size());
  });
  for_each_result(job_on<ReverseJob>("@xs4_33"), host, [](const ReverseResult& result) {
    const auto& [input, predecessor] = result;
    const auto& [frame, margin, is_least] = predecessor;
    show(input, frame.has_value(), *margin, is_least);
  });
  const auto [least, greatest] = find_rule_range(read("@xs4_33")).value();
  show(least.name(), greatest.name());
}

void grades(Host& host) {
  GradeJob job;
  job.command = {"life", "run", "--soup", "12x12", "-n", "5", "--every", "1"};
  job.watch = true;
  const auto [grade, marks, remarks, topology, evidence, seconds, submission] =
      grade_program(job, host);
  show(grade.totals.passed, remarks.size(), *topology, seconds.size(), submission.empty());
  const auto [runs, rule, edges, shapes, generations] = marks;
  show(*runs, *rule, *edges, shapes.has_value(), generations.has_value());
  const auto [frames, pairs, tests_edges] = evidence.value();
  show(frames, pairs, tests_edges);
}

void settings() {
  try {
    ReadOptions options;
    options.board.size = Size{2, 2};
    static_cast<void>(read("@xq4_153", options));
  } catch (const Error& error) {
    for (const auto& [name, value] : error.settings()) show(name, value);
  }
}

}  // namespace

int main() {
  Silent host;
  results(host);
  grades(host);
  settings();
}
