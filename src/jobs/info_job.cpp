#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "jobs/record_table.hpp"
#include "jobs/starts.hpp"

#include "analysis/census_parts.hpp"
#include "io/output_file.hpp"
#include "jobs/batch_runner.hpp"
#include "jobs/progress.hpp"
#include "pictures/plot.hpp"

namespace life {
namespace {

std::vector<Field> describe(const std::string& input, const Frame& frame,
                            const Identity& identity) {
  const auto bounds = frame.pattern.bounds();
  const auto& move = identity.displacement;
  const bool moves = move && *move != Point{};
  return {
      Field::of(input),
      Field::of(kind_name(identity.kind)),
      Field::of(frame.pattern.population()),
      bounds ? Field{format_box(*bounds), Json(*bounds), Field::Kind::numbers} : Field{"", Json()},
      Field::of(identity.period),
      moves ? Field::of(move->x) : Field{},
      moves ? Field::of(move->y) : Field{},
      Field::of(identity.speed),
      Field::of(identity.apgcode),
      Field::of(identity.name),
      Field::of(identity.lifespan),
      Field::of(identity.final_population)};
}

/// Far enough to show the whole story: past the lifespan, or over a few periods.
std::string plot(const std::string& input, const Frame& frame, const Identity& identity,
                 const Integer& limit, const Resources& resources) {
  constexpr int kMostPoints = 2000;
  constexpr int kLeastGenerations = 16;
  Integer span = limit;
  if (identity.period) span = 4 * *identity.period;
  if (identity.lifespan) span = *identity.lifespan * 9 / 8;
  span = std::clamp<Integer>(span, kLeastGenerations, Integer(kMaxCoordinate));
  const Integer stride = (span / kMostPoints / least_step(frame) + 1) * least_step(frame);
  Simulation simulation(frame, resources);
  simulation.expect(span);
  std::vector<PlotPoint> points;
  for (Integer age = 0; age <= span; age += stride) {
    points.push_back({age.get_d(), simulation.population().get_d()});
    advance_fully(simulation, stride);
  }
  return plot_population(frame.notes.name.empty() ? input : frame.notes.name, points,
                         identity.lifespan);
}

}  // namespace

void run_job(const InfoJob& job, Host& host) {
  JobControl control(host);
  RecordTable table([&host](std::string_view bytes) { host.write(bytes); }, job.format,
                    {"input", "kind", "population", "bbox", "period", "dx", "dy", "speed",
                     "apgcode", "name", "lifespan", "final_population"});
  Starts starts(job.inputs, job.resources.engine, true);
  BatchRunner batch(job.resources, control, starts.is_batch());
  ClassifierPool classifiers;
  const Error one_plot("a plot shows one pattern; give one input, or plot each on its own",
                       {"--plot"});
  std::optional<OutputFile> plot_file;
  if (job.plot) {
    if (starts.is_batch()) throw Error(one_plot);
    if (const std::string ending = picture_ending(*job.plot); !ending.empty() && ending != ".svg")
      throw Error(formatted("a plot is SVG, not {}; end the name in .svg", ending), {*job.plot});
    host.remove_on_exit(plot_file.emplace(*job.plot).unfinished_path());
  }

  const auto examine = [&](const Start& start, const Resources& resources) {
    if (start.soup) require_room_for(*start.soup, resources);
    const Frame frame = start.peek();
    const Identity identity = identify(frame, job.limit, resources, *classifiers.borrow());
    if (plot_file) plot_file->write(plot(start.input, frame, identity, job.limit, resources));
    return describe(start.input, frame, identity);
  };
  std::uint64_t done = 0;
  const auto next = [&]() -> Task {
    auto start = starts.next();
    if (!start) return {};
    if (plot_file && done > 0) throw Error(one_plot);
    return [&, start = std::move(*start)]() -> Delivery {
      std::vector<Field> record;
      const auto error = control.attempt(start.input, [&] {
        batch.within_memory(
            [&](const Resources& resources) { record = examine(start, resources); });
      });
      return [&, record = std::move(record), error] {
        ++done;
        error ? control.fail(*error) : table.add(record);
      };
    };
  };
  const std::uint64_t total = starts.soups() ? starts.soups_left() : starts.inputs();
  try {
    batch.run(next, [&] { return describe_batch(done, total, control.seconds()); });
  } catch (const Error&) {
    table.finish(false);  // the answers so far are still answers
    throw;
  }
  table.finish(!control.worst_failure());
  if (plot_file && !control.worst_failure()) plot_file->commit();
  host.detail(formatted("{} in {:.3f} s", done, control.seconds()));
  control.finish_output();
}

}  // namespace life
