#include "apps/life/starts.hpp"
#include "apps/life/table.hpp"
#include "apps/life/verbs.hpp"
#include "apps/life/watchdog.hpp"
#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "io/escapes.hpp"
#include "pictures/plot.hpp"

namespace life::cli {
namespace {

std::vector<Field> describe(const std::string& input, const Frame& frame,
                            const Identity& identity) {
  const auto bounds = frame.pattern.bounds();
  const auto& move = identity.displacement;
  const bool moves = move && *move != Point{};
  return {Field::of(input),
          Field::of(kind_name(identity.kind)),
          Field::of(frame.pattern.population()),
          bounds ? Field{format_box(*bounds), json_box(*bounds), Field::Kind::numbers}
                 : Field{"", "null"},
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
  const Integer stride = span / kMostPoints + 1;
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

ExitCode info_verb(const Arguments& arguments, Console& console) {
  const Integer limit = arguments.get("--generations", parse_count).value_or(kDefaultLimit);
  Table table(console, report_format(arguments),
              {"input", "kind", "population", "bbox", "period", "dx", "dy", "speed", "apgcode",
               "name", "lifespan", "final_population"});
  Starts starts(arguments, console, true);
  BatchRunner work(resources(arguments), console, starts.is_batch());
  const Error one_plot("a plot shows one pattern; give one input, or plot each on its own",
                       {"--plot"});
  std::optional<OutputFile> plot_file;
  if (const auto path = arguments.text("--plot")) {
    if (starts.is_batch()) throw Error(one_plot);
    if (const std::string ending = picture_ending(*path); !ending.empty() && ending != ".svg")
      throw Error(formatted("a plot is SVG, not {}; end the name in .svg", ending), {*path});
    watchdog::remove_on_exit(plot_file.emplace(*path).unfinished_path());
  }
  console.open_output();

  std::uint64_t done = 0;
  const std::uint64_t total = starts.soups() ? starts.soups_left() : starts.inputs();
  const auto next = [&]() -> Task {
    auto start = starts.next();
    if (!start) return {};
    if (plot_file && done > 0) throw Error(one_plot);
    return [&, start = std::move(*start)]() -> Delivery {
      std::vector<Field> record;
      const auto error = start.attempt([&] {
        work.within_memory([&](const Resources& resources) {
          if (start.soup) require_room_for(*start.soup, resources);
          const Frame frame = start.peek();
          const Identity identity = identify(frame, limit, resources);
          if (plot_file) plot_file->write(plot(start.input, frame, identity, limit, resources));
          record = describe(start.input, frame, identity);
        });
      });
      return [&, record = std::move(record), error] {
        ++done;
        error ? console.fail(*error) : table.add(record);
      };
    };
  };
  try {
    work.run(next, [&] { return describe_batch(done, total, console.seconds()); });
  } catch (const Error&) {
    table.finish();  // the answers so far are still answers
    throw;
  }
  table.finish();
  if (plot_file && console.exit_code() == kDone) plot_file->commit();
  console.detail(formatted("{} in {:.3f} s", done, console.seconds()));
  return console.finish();
}

}  // namespace life::cli
