#include "life/grade.hpp"
#include "life/search.hpp"
#include "python/call.hpp"

namespace life::python {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// Frames and then files, as a job takes them.
struct Starts {
  std::vector<Frame> frames;
  Paths files;
  ReadOptions read;
  unsigned threads;

  template <class Job>
  Job job(Call& call) {
    Job job;
    job.inputs.frames = std::move(frames);
    job.inputs.names.assign(files.begin(), files.end());
    job.inputs.read = read;
    job.inputs.read.warn = call.warning_handler();
    job.resources.threads = threads;
    return job;
  }
};

nb::dict fields_of(const InfoResult& result) {
  const Identity& identity = result.identity;
  const Point move = identity.displacement.value_or(Point{});
  const auto text = [](const std::string& value) {
    return value.empty() ? nb::none() : nb::cast(value);
  };
  nb::dict fields;
  fields["kind"] = kind_name(identity.kind);
  fields["population"] = result.population;
  fields["period"] = identity.period;
  fields["dx"] = move.x;
  fields["dy"] = move.y;
  fields["speed"] = text(identity.speed);
  fields["apgcode"] = text(identity.apgcode);
  fields["name"] = text(identity.name);
  fields["lifespan"] = identity.lifespan;
  fields["final_population"] = identity.final_population;
  fields["emits"] = identity.emits;
  fields["min_rule"] = text(result.rule_range ? result.rule_range->least.name() : "");
  fields["max_rule"] = text(result.rule_range ? result.rule_range->greatest.name() : "");
  return fields;
}

nb::list info_of(Starts& starts, const Integer& limit, bool rule_range) {
  std::vector<InfoResult> results;
  Call::run([&](Call& call) {
    auto job = starts.job<InfoJob>(call);
    job.limit = limit;
    job.rule_range = rule_range;
    for_each_result(job, call, [&](const InfoResult& result) { results.push_back(result); });
  });
  nb::list all;
  for (const InfoResult& result : results) all.append(fields_of(result));
  return all;
}

nb::dict census_of(Starts& starts, const Integer& limit, bool linear) {
  const Census census = Call::run([&](Call& call) {
    auto job = starts.job<CensusJob>(call);
    job.limit = limit;
    job.linear = linear;
    return run_job(job, call);
  });
  nb::dict counts;
  for (const Census::Entry& entry : census.entries()) counts[entry.apgcode.c_str()] = entry.count;
  return counts;
}

/// Each start's predecessor, and whether that is proved least.
auto predecessors_of(Starts& starts, const Integer& generations,
                     const std::optional<Integer>& margin, bool fewest,
                     std::optional<double> seconds_each) {
  return Call::run([&](Call& call) {
    auto job = starts.job<ReverseJob>(call);
    job.search = {generations, margin, fewest};
    job.inputs.seconds_each = seconds_each;
    std::vector<std::pair<std::optional<Frame>, bool>> all;
    for_each_result(job, call, [&](const ReverseResult& result) {
      all.emplace_back(result.predecessor.frame, result.predecessor.is_least);
    });
    return all;
  });
}

nb::tuple check_files(const Paths& files, const ReadOptions& read, unsigned threads) {
  CheckJob job;
  job.inputs.assign(files.begin(), files.end());
  job.options.read = read;
  job.options.resources.threads = threads;
  CheckTotals totals;
  const std::string text = Call::run([&](Call& call) {
    job.options.read.warn = call.warning_handler();
    totals = run_job(job, call);
    return std::move(call.output);
  });
  return nb::make_tuple(bytes_of(text), totals.passed, totals.failed, totals.skipped);
}

/// `step` gives the next frame, or else the text of what went wrong.
nb::tuple grade_callable(const nb::callable& step, const ReadOptions& read,
                         std::optional<std::int64_t> generations, std::uint64_t seed,
                         bool list_all) {
  GradeJob job;
  job.read = read;
  job.generations = generations;
  job.seed = seed;
  job.list_all = list_all;
  const GradeReport report = Call::run([&](Call& call) {
    const auto next = [&](const Frame& frame) {
      std::optional<Pattern> cells;
      std::string fault;
      call.with_python([&] {
        const nb::object answer = step(nb::cast(frame, nb::rv_policy::copy));
        if (!nb::try_cast(answer, fault)) cells = nb::cast<const Frame&>(answer).pattern;
      });
      return cells ? *cells : throw std::runtime_error(fault);
    };
    return grade_function(next, job);
  });
  nb::list codes;
  for (const Mistake& mistake : report.grade.mistakes) codes.append(mistake.code);
  const CheckTotals& totals = report.grade.totals;
  return nb::make_tuple(bytes_of(to_text(report, job)), totals.passed, totals.failed,
                        totals.skipped, codes);
}

}  // namespace

void bind_verbs(nb::module_& module) {
  nb::class_<Starts>(module, "Starts")
      .def(nb::init<std::vector<Frame>, Paths, ReadOptions, unsigned>())
      .def("info", info_of)
      .def("census", census_of)
      .def("reverse", predecessors_of, nb::arg("generations"), nb::arg("margin").none(),
           nb::arg("fewest"), nb::arg("seconds_each").none());
  module.def("common_name", common_name);
  module.def("check", check_files);
  module.def("grade", grade_callable, nb::arg("step"), nb::arg("options"),
             nb::arg("generations").none(), nb::arg("seed"), nb::arg("list_all"));
}

}  // namespace life::python
