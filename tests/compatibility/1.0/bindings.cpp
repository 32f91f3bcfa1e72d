// Binds every member of every struct that version 1.0 gives back. It must build for ever.
#include <iostream>
#include <life/analysis.hpp>
#include <life/error.hpp>
#include <life/read.hpp>
#include <life/simulation.hpp>
#include <life/soup.hpp>
#include <life/verify.hpp>
#include <type_traits>
#include <utility>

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
  const auto [key, file, text] = built_ins().front();
  const auto [size, soup_seed, density] = Soup{{4, 3}, 7};
  show(key, file, text.empty(), size.width, soup_seed, density);
  const auto [reached, memory, engine] = Simulation(read("@glider")).progress();
  show(reached, memory, engine);
}

void analyses() {
  const auto [after, repeat_period] = find_repeat(read("@glider"), 100).value();
  show(after, repeat_period);
  const auto [kind, period, displacement, speed, apgcode, name, lifespan, final_population] =
      identify(read("@lwss"));
  show(kind_name(kind), *period, displacement->x, speed, apgcode, name, lifespan.has_value(),
       final_population.has_value());

  Census census;
  census.add(read("@r-pentomino"));
  for (const auto& [code, common, count, seed] : census.entries())
    show(code, common, count, seed.has_value());
  // A binding is the member itself, with the member's own type.
  Census::Entry entry = census.entries().front();
  auto& [code, common, count, seed] = entry;
  static_assert(std::is_same_v<decltype(count), Integer>);
  ++count;
  seed = 5;
  const auto& [same_code, same_name, same_count, same_seed] = entry;
  static_assert(std::is_same_v<decltype(same_code), const std::string>);
  show(&code == &same_code, &common == &same_name, same_count, *same_seed);
  auto&& [moved_code, moved_name, moved_count, moved_seed] = std::move(entry);
  show(moved_code, moved_name, moved_count, *moved_seed);
}

void verdicts() {
  auto [input, status, frames, claims, differences, error] = check("@glider");
  show(input, static_cast<int>(status), frames, claims, differences.size(), error.has_value());
  const auto [place, message, generation, cell, cause, hints, grids] =
      diff("@xs4_33", "@xs4_252").value();
  const auto [file, line, column] = place;
  show(file, line, column, message, *generation, cell->x, cause, hints.size(), grids.empty());
}

}  // namespace

int main() {
  geometry_and_frames();
  analyses();
  verdicts();
}
