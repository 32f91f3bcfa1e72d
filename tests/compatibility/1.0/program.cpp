// Uses every public header as version 1.0 had it. It must build, and print the same, for ever.
#include <functional>
#include <iostream>
#include <life/analysis.hpp>
#include <life/error.hpp>
#include <life/format.hpp>
#include <life/frame.hpp>
#include <life/geometry.hpp>
#include <life/pattern.hpp>
#include <life/picture.hpp>
#include <life/read.hpp>
#include <life/rule.hpp>
#include <life/simulation.hpp>
#include <life/soup.hpp>
#include <life/topology.hpp>
#include <life/verify.hpp>
#include <life/version.hpp>
#include <life/write.hpp>

namespace {

using namespace life;

template <class... Values>
void show(const Values&... values) {
  ((std::cout << values << ' '), ...) << ";\n";
}

template <class Enum>
int number(Enum value) {
  return static_cast<int>(value);
}

void show_failure(const std::function<void()>& action) {
  try {
    action();
    show("no error");
  } catch (const Error& error) {
    show(number(error.kind()), error.place().to_string(), error.message().empty());
  }
}

void patterns() {
  const Pattern glider({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
  const Pattern moved = glider.moved(Point{3, 4} + Point{1, 1} - Point{0, 9});
  const auto [x, y, width, height] = moved.bounds().value();
  show(x, y, width, height, moved.population(), moved.hash(), moved.contains({5, -4}));
  show(Pattern().empty(), glider == moved, (glider ^ glider.moved({1, 0})).population());
  for (const auto& [column, row] : glider.cropped(Box{0, 1, 2, 2}).cells()) show(column, row);
  show(Box{1, 2, 3, 4}.corner() == Point{1, 2}, Cell{1, 2} == Cell{}, Size{1, 2} == Size{1, 2});
}

void rules_and_boards() {
  Rule::Table table = Rule().table();
  table.flip(0);
  show(Rule::parse("HighLife").name(), Rule(table).name(), Rule(table).fills_empty_space());
  show(Rule::parse("23/3") == Rule(), Rule::parse("W30").table().count());
  for (const Topology& board : {Topology(), Topology::wrap({4, 5}), Topology::bounded({4, 5}),
                                Topology::parse("K4*,5").resized({6, 7})}) {
    show(number(board.kind()), board.name(), board.suffix(), board.size().width, board.is_finite(),
         board.is_twisted(), board.resolve({1, -1}).value_or(Cell{9, 9}).x, board == Topology());
  }
  show(number(Topology::Kind::sphere));
  show_failure([] { static_cast<void>(Rule::parse("345/2/4")); });
  show_failure([] { static_cast<void>(parse("x = 1, y = 1, rule = /2/3\nA!")); });
  show_failure([] { static_cast<void>(parse("x = 1, y = 1, rule = WireWorld\nA!")); });
}

void reading_and_writing() {
  int warnings = 0;
  const BoardOptions board{"bounded", Size{5, 4}, Point{1, 0}, Rule::parse("B36/S23"), false};
  const ReadOptions options{Format::rle, board, [&](const std::string&) { ++warnings; }};
  Reader reader("#N n\n#O o\n#C c\nx = 3, y = 1\n3o!\nx = 1, y = 1\no!\n", "bytes", options);
  const Frame frame = reader.next().value();
  show(frame.notes == Notes{"n", "o", {"c", "x = 1, y = 1", "o!"}}, reader.next().has_value());
  show(warnings, Reader("@block").next().value().pattern.population());
  const Sink print = [](std::string_view bytes) { std::cout << bytes; };
  for (const char* name : {"text", "grid", "json", "csv", "rle", "cells", "life106", "mc"}) {
    show(number(parse_format(name)), format_name(parse_format(name)));
    Writer(WriteOptions{parse_format(name)}, print).write(frame);
  }
  std::cout << to_string(frame, {Format::json, Box{0, 0, 3, 2}, "*·", CellStyle::list, false});
  show(number(format_for_path("a.gif").value()), format_for_path("a").has_value());
  const Soup soup{{6, 3}, 7, 0.4};
  std::cout << to_string(soup.frame()) << to_string(place(soup, {"infinite"}));
  show(soup.rows(1, 2).hash());
  for (const BuiltIn& pattern : built_ins()) {
    if (pattern.name == "tub") show(pattern.file, parse(pattern.text).pattern.hash());
  }
}

void running() {
  const Frame start{read("@acorn").pattern, Rule(), Topology::wrap({40, 40}), 3, {}, {}, {}};
  for (const EngineChoice engine : {EngineChoice::automatic, EngineChoice::dense,
                                    EngineChoice::sparse, EngineChoice::hashlife}) {
    const auto keep_going = [](const Progress& progress) { return progress.generation >= 0; };
    Simulation simulation(start, Resources{engine, 1, 64 << 20, keep_going});
    simulation.expect(100);
    show(simulation.advance(100));
    show(simulation.generation(), simulation.population(), simulation.frame().pattern.hash(),
         simulation.progress().generation, simulation.progress().engine.empty());
  }
  show(advance(read("@gosper-gun"), Integer("1000000000000000000000")).pattern.population());
  show_failure([&] { static_cast<void>(advance(start, 1, {EngineChoice::dense, 1, 10, {}})); });
}

void analysing() {
  const Identity ship = identify(read("@lwss"), kDefaultLimit);
  show(kind_name(ship.kind), *ship.period, ship.displacement->x, ship.speed, ship.apgcode);
  const Identity dead = identify(read("@diehard"));
  show(number(dead.kind), *dead.lifespan, *dead.final_population, number(Identity::Kind::unknown));
  const auto [after, period] = find_repeat(read("@glider"), 100).value();
  show(after, period, ship.name, common_name("xs4_33", Rule()));
  Census census;
  census.add(read("@r-pentomino"));
  census.add(Census::Entry{"xs4_33", "block", 2, 7});
  Census total;
  total.add(census);
  for (const Census::Entry& entry : total.entries())
    show(entry.apgcode, entry.name, entry.count, entry.seed.value_or(0));
}

void verifying() {
  const VerifyOptions options{{}, {}, true, false};
  const Difference difference = diff("@acorn", "@diehard").value();
  std::cout << difference.to_string();
  show(difference.place.file, difference.message, *difference.generation, difference.cell->x,
       difference.cause, difference.hints.size(), difference.grids.size());
  show(diff("@xs4_33", "@block", options).has_value());
  for (const char* input : {"@glider", "nonesuch"}) {
    const CheckResult result = check(input);
    show(result.input, number(result.status), result.frames, result.claims,
         result.differences.size(), result.error.has_value());
  }
  const Error error = Error::limit("why", {"", 0, 2}).within(Place{"file", 3, 4});
  show(error.what(), number(error.kind()), Error("why", {}, Error::Kind::invalid).what());
}

void drawing() {
  const Frame frame = read("@glider");
  std::string png;
  write_png(frame, PictureOptions{Box{0, 0, 5, 4}, 3, 50}, [&](auto bytes) { png += bytes; });
  std::string gif;
  GifWriter writer(frame.topology, frame.pattern.bounds(), {}, [&](auto bytes) { gif += bytes; });
  writer.add(frame.pattern);
  writer.finish();
  show(png.substr(1, 3), int{png[19]}, int{png[23]}, gif.substr(0, 6), version().empty());
}

}  // namespace

int main() {
  for (const auto part :
       {patterns, rules_and_boards, reading_and_writing, running, analysing, verifying, drawing})
    part();
}
