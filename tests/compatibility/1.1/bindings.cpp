// Binds every member of every struct that version 1.1 gives back. It must build for ever.
#include <iostream>
#include <life/analysis.hpp>
#include <life/grade.hpp>
#include <life/job.hpp>
#include <life/report.hpp>

namespace {

using namespace life;

template <class... Values>
void show(const Values&... values) {
  ((std::cout << values << ' '), ...) << ";\n";
}

void geometry_and_frames() {
  const auto [pattern, rule, topology, generation, seed, period, notes] = read("@glider");
  const auto [name, author, comments] = notes;
  show(rule.name(), generation, seed.has_value(), period.has_value(), name, author);
  const auto [left, top, columns, rows] = pattern.bounds().value();
  const auto [x, y] = pattern.cells().front();
  const auto [width, height] = topology.size();
  const auto [across, down] = topology.resolve({-1, 0}).value();
  show(left, top, columns, rows, x, y, width, height, across, down, comments.empty());
  const auto [xx, xy, yx, yy] = rule.symmetries().front();
  const auto [key, file, text] = find_built_in("glider");
  show(xx, xy, yx, yy, key, file, text.empty());
  const auto [reached, memory, engine] = Simulation(read("@glider")).progress();
  show(reached, memory, engine);
}

void starts() {
  const auto [size, seed, density] = Soups{{{4, 3}, 7}, 2}.at(1);
  const auto [symmetry, seed_text] = Haul{"C1", "k_"}.soup(3);
  show(size.width, seed, density, symmetry, seed_text);
  const auto [input, across, down, turns, generations] = Addition::parse("@block", "1..2,3,flipx");
  const auto [first, last] = across;
  show(input, first, last, down.first, turns.size(), generations.last);
}

void analyses() {
  const auto [after, repeat_period] = find_repeat(read("@glider"), 100).value();
  show(after, repeat_period);
  const auto [kind, period, displacement, speed, apgcode, name, lifespan, final_population, emits] =
      identify(read("@gosper-gun"));
  show(kind_name(kind), *period, displacement->x, speed, apgcode, name, lifespan.has_value(),
       final_population.has_value(), emits.begin()->first);
  const Frame pulsar = read("@pulsar");
  const auto [heat, volatility, rotor, stator, mod, symmetry, min_population, max_population,
              growth, settled, last_population] = measure(pulsar, identify(pulsar));
  show(*heat, *volatility, *rotor, *stator, *mod, symmetry, *min_population, *max_population,
       growth.has_value(), settled.has_value(), last_population.has_value());
  for (const auto& [code, position, generation] : list_objects(read("@traffic-light")))
    show(code, position->x, generation);
  Census census;
  census.add(read("@r-pentomino"));
  for (const auto& [code, common, count, seed, seed_text, seed_symmetry] : census.entries())
    show(code, common, count, seed.has_value(), seed_text, seed_symmetry);
}

void verdicts() {
  const auto [input, status, frames, claims, differences, error, skip_reason] = check("@glider");
  show(input, static_cast<int>(status), frames, claims, differences.size(), error.has_value(),
       skip_reason.has_value());
  const auto [place, message, generation, cell, cause, hints, grids] =
      diff("@xs4_33", "@xs4_252").value();
  const auto [file, line, column] = place;
  show(file, line, column, message, *generation, cell->x, cause, hints.size(), grids.empty());
}

void grades() {
  struct Silent : Host {
    void write(std::string_view /*bytes*/) override {}
  } host;
  GradeJob job;
  job.command = {"life", "run", "-q", "-t", "bounded", "-f", "grid"};
  const auto [cases, totals, mistakes, rule, smallest] = run_job(job, host);
  const auto [passed, failed, updated, skipped, errors] = totals;
  show(cases.size() == passed + failed, failed > 0, updated, skipped, errors, rule->name());
  const auto [code, text] = mistakes.at(0);
  const auto [start, generations, expected, actual] = smallest.value();
  show(code, text.empty(), start.topology.name(), generations, expected == actual);
}

}  // namespace

int main() {
  geometry_and_frames();
  starts();
  analyses();
  verdicts();
  grades();
}
