#include "analysis/analysis.hpp"
#include "base/numbers.hpp"
#include "io/output_file.hpp"
#include "jobs/batch.hpp"
#include "jobs/record_table.hpp"
#include "pictures/plot.hpp"

namespace life {

void serialize(auto& archive, Identity& it) {
  archive(it.kind, it.period, it.displacement, it.speed, it.apgcode, it.name, it.lifespan,
          it.final_population, it.emits);
}

void serialize(auto& archive, Statistics& it) {
  archive(it.heat, it.volatility, it.rotor, it.stator, it.mod, it.symmetry, it.min_population,
          it.max_population, it.growth, it.settled, it.last_population);
}

void save(auto& archive, const RuleBounds& it) { archive(it.least.name(), it.greatest.name()); }

void load(auto& archive, RuleBounds& it) {
  std::string least;
  std::string greatest;
  archive(least, greatest);
  it = {Rule::parse(least), Rule::parse(greatest)};
}

void serialize(auto& archive, InfoResult& it) {
  archive(it.input, it.title, it.population, it.bounds, it.identity, it.statistics, it.plot,
          it.rule_range);
}

namespace {

std::vector<Field> describe(const InfoResult& result) {
  const Identity& identity = result.identity;
  const std::optional<Box>& bounds = result.bounds;
  const auto& move = identity.displacement;
  const bool moves = move && *move != Point{};
  return {
      Field::of(result.input),
      Field::of(kind_name(identity.kind)),
      Field::of(result.population),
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

void add_statistics(const InfoResult& result, const Statistics& figures,
                    std::vector<Field>& record) {
  if (figures.last_population) record.back() = Field::of(figures.last_population);
  record.insert(record.end(), {Field::of(result.title), Field::decimal(figures.heat),
                               Field::decimal(figures.volatility), Field::of(figures.rotor),
                               Field::of(figures.stator), Field::of(figures.mod),
                               Field::of(figures.symmetry), Field::of(figures.min_population),
                               Field::of(figures.max_population), emits_field(result.identity),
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

auto info_verb(const InfoJob& job) {
  return [job](const Start& start, const Resources& resources) {
    const Frame frame = start.peek();
    Analysis analysis(frame, job.limit, resources);
    InfoResult result{start.input,
                      frame.notes.name,
                      frame.pattern.population(),
                      frame.pattern.bounds(),
                      identify(analysis),
                      {},
                      {},
                      {}};
    if (job.rule_range) result.rule_range = find_rule_range(analysis, result.identity);
    if (job.stats) result.statistics = measure(analysis, result.identity);
    if (job.plot) result.plot = plot(start.input, frame, result.identity, job.limit, resources);
    return result;
  };
}

Batch batch_for(const InfoJob& job, JobControl& control, Backend& backend) {
  return {on_plane(job.inputs),
          job.resources,
          job.checkpoint,
          formatted("info {} {} {} {} {}", job.limit, job.stats, job.plot.has_value(),
                    job.inputs.label, job.rule_range),
          control,
          backend};
}

}  // namespace

RemoteWork remote_work(const InfoJob& job) {
  return remote_work(info_verb(job), on_plane(job.inputs));
}

void for_each_result(const InfoJob& job, Host& host,
                     const std::function<void(const InfoResult&)>& sink) {
  JobControl control(host);
  Backend threads;
  Batch batch = batch_for(job, control, threads);
  batch.map(info_verb(job), sink);
  batch.finish();
}

void run_job(const InfoJob& job, Host& host, Backend&& backend) {
  JobControl control(host);
  std::vector<std::string_view> columns{"input",   "kind", "population", "bbox",
                                        "period",  "dx",   "dy",         "speed",
                                        "apgcode", "name", "lifespan",   "final_population"};
  // JSON has a key only where it applies, so there `emits` needs no option.
  const bool adds_emits = !job.stats && job.format == Format::json;
  if (job.stats)
    columns.insert(columns.end(), kStatisticsColumns.begin(), kStatisticsColumns.end());
  if (adds_emits) columns.emplace_back("emits");
  if (job.rule_range) columns.insert(columns.end(), {"min_rule", "max_rule"});
  Batch batch = batch_for(job, control, backend);
  const Error one_plot("a plot shows one pattern; give one input, or plot each on its own",
                       {"<<plot>>"});
  std::optional<OutputFile> plot_file;
  if (job.plot) {
    if (batch.starts().is_batch()) throw Error(one_plot);
    if (const std::string ending = picture_ending(*job.plot); !ending.empty() && ending != ".svg")
      throw Error(formatted("a plot is SVG, not {}; end the name in .svg", ending), {*job.plot});
    refuse_data_ending(*job.plot);
    host.remove_on_exit(plot_file.emplace(*job.plot).unfinished_path());
  }

  bool has_plotted = false;
  print_table(control, job.format, std::move(columns), [&](RecordTable& table) {
    batch.map(info_verb(job), [&](const InfoResult& result, const SweepPoint& point) {
      if (plot_file && std::exchange(has_plotted, true)) throw Error(one_plot);
      if (plot_file) plot_file->write(result.plot);
      std::vector<Field> record = describe(result);
      if (result.statistics) add_statistics(result, *result.statistics, record);
      if (adds_emits) record.push_back(emits_field(result.identity));
      if (const auto& range = result.rule_range; job.rule_range)
        record.insert(record.end(), {Field::of(range ? range->least.name() : ""),
                                     Field::of(range ? range->greatest.name() : "")});
      table.add(std::move(record), point);
    });
  });
  if (has_plotted && !control.worst_failure()) plot_file->commit();
  batch.finish();
}

void run_job(const InfoJob& job, Host& host) { run_job(job, host, Backend()); }

}  // namespace life
