#include "analysis/census_parts.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "io/output_file.hpp"
#include "jobs/batch_runner.hpp"
#include "jobs/each_start.hpp"
#include "jobs/record_table.hpp"
#include "jobs/starts.hpp"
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

constexpr std::array<std::string_view, 12> kStatisticsColumns{
    "title",    "heat",           "volatility",     "rotor", "stator", "mod",
    "symmetry", "min_population", "max_population", "emits", "growth", "settled"};

Field emits_field(const Identity& identity) {
  if (identity.emits.empty()) return {};
  Field field{"", Json::object({})};
  for (const auto& [apgcode, count] : identity.emits) {
    field.text += formatted("{}{}:{}", field.text.empty() ? "" : " ", apgcode, count);
    field.json->add(apgcode, count);
  }
  return field;
}

void add_statistics(const Frame& frame, const Identity& identity, const Statistics& figures,
                    std::vector<Field>& record) {
  if (figures.last_population) record.back() = Field::of(figures.last_population);
  record.insert(record.end(), {Field::of(frame.notes.name), Field::decimal(figures.heat),
                               Field::decimal(figures.volatility), Field::of(figures.rotor),
                               Field::of(figures.stator), Field::of(figures.mod),
                               Field::of(figures.symmetry), Field::of(figures.min_population),
                               Field::of(figures.max_population), emits_field(identity),
                               Field::decimal(figures.growth), Field::of(figures.settled)});
}

/// Far enough to show the whole story: past the lifespan, or over a few periods.
std::string plot(const std::string& input, const Frame& frame, const Identity& identity,
                 const Integer& limit, const Resources& resources) {
  constexpr int kMostPoints = 2000;
  constexpr int kLeastGenerations = 16;
  Integer span = limit;
  if (identity.period && identity.emits.empty()) span = 4 * *identity.period;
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
  std::vector<std::string_view> columns{"input",   "kind", "population", "bbox",
                                        "period",  "dx",   "dy",         "speed",
                                        "apgcode", "name", "lifespan",   "final_population"};
  // JSON has a key only where it applies, so there `emits` needs no option.
  const bool adds_emits = !job.stats && job.format == Format::json;
  if (job.stats)
    columns.insert(columns.end(), kStatisticsColumns.begin(), kStatisticsColumns.end());
  if (adds_emits) columns.emplace_back("emits");
  RecordTable table([&host](std::string_view bytes) { host.write(bytes); }, job.format,
                    std::move(columns));
  Starts starts(job.inputs, job.resources.engine, true, control);
  BatchRunner batch(job.resources, control, starts.is_batch());
  ClassifierPool classifiers;
  const Error one_plot("a plot shows one pattern; give one input, or plot each on its own",
                       {"--plot"});
  std::optional<OutputFile> plot_file;
  if (job.plot) {
    if (starts.is_batch()) throw Error(one_plot);
    if (const std::string ending = picture_ending(*job.plot); !ending.empty() && ending != ".svg")
      throw Error(formatted("a plot is SVG, not {}; end the name in .svg", ending), {*job.plot});
    refuse_data_ending(*job.plot);
    host.remove_on_exit(plot_file.emplace(*job.plot).unfinished_path());
  }

  bool has_plotted = false;
  const auto examine = [&](const Start& start, const Resources& resources) -> Delivery {
    const Frame frame = start.peek();
    const Identity identity = identify(frame, job.limit, resources, *classifiers.borrow());
    std::vector<Field> record = describe(start.input, frame, identity);
    if (job.stats)
      add_statistics(frame, identity, measure(frame, identity, job.limit, resources), record);
    if (adds_emits) record.push_back(emits_field(identity));
    return [&, record = std::move(record),
            picture = plot_file ? plot(start.input, frame, identity, job.limit, resources) : ""] {
      if (plot_file && std::exchange(has_plotted, true)) throw Error(one_plot);
      if (plot_file) plot_file->write(picture);
      table.add(record);
    };
  };
  std::uint64_t done = 0;
  try {
    done = for_each_start(starts, batch, control, examine);
  } catch (const Error&) {
    table.finish(false);  // the answers so far are still answers
    throw;
  }
  table.finish(!control.worst_failure());
  if (has_plotted && !control.worst_failure()) plot_file->commit();
  host.detail(formatted("{} in {:.3f} s", plural(done, "start"), control.seconds()));
  control.finish_output();
}

}  // namespace life
