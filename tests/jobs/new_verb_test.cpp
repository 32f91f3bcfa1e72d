// The verb that docs/extending.md shows.
#include "jobs/batch.hpp"
#include "jobs/record_table.hpp"
#include "support/catch.hpp"
#include "support/recorder.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

struct Peak {
  std::string input;
  Integer population;
  void serialize(auto& archive) { archive(input, population); }
};

Peak find_peak(const Start& start, const Resources& resources) {
  Peak peak{start.input, 0};
  for (Simulation run(start.peek(), resources); run.generation() <= 1000; run.advance(1))
    peak.population = std::max(peak.population, run.population());
  return peak;
}

void print_peaks(const InfoJob& job, Host& host, Backend& backend) {
  JobControl control(host);
  Batch batch(on_plane(job.inputs), job.resources, job.checkpoint, "peak", control, backend);
  print_table(control, job.format, {"input", "peak"}, [&](RecordTable& table) {
    batch.map(find_peak, [&](const Peak& peak) {
      table.add({Field::of(peak.input), Field::of(peak.population)});
    });
  });
  batch.finish();
}

}  // namespace

TEST_CASE("the manual's new verb runs on threads, and resumes", "[jobs][manual]") {
  const std::string manual = read_file(source_path("docs/extending.md"));
  const std::size_t begin = manual.find("```cpp\n") + 7;
  CHECK_HAS(read_file(source_path("tests/jobs/new_verb_test.cpp")),
            manual.substr(begin, manual.find("```", begin) - begin));

  const Sandbox sandbox;
  InfoJob job{{{"@r-pentomino", "@pulsar"}, {}, {}}};
  job.format = Format::csv;
  job.checkpoint = {sandbox.path("state")};
  Backend threads;
  Recorder stopped;
  stopped.polls_left = 2;
  CHECK_HAS(error_of([&] { print_peaks(job, stopped, threads); }), "the state is saved");
  Recorder host;
  print_peaks(job, host, threads);
  CHECK(host.output == "schema,input,peak\n1,'@r-pentomino,319\n1,'@pulsar,72\n");
}

}  // namespace life::test
