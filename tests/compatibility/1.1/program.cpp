// Uses all that version 1.1 added to the headers. It must build, and print the same, for ever.
#include <fstream>
#include <iostream>
#include <life/analysis.hpp>
#include <life/error.hpp>
#include <life/grade.hpp>
#include <life/host.hpp>
#include <life/job.hpp>
#include <life/picture.hpp>
#include <life/read.hpp>
#include <life/report.hpp>
#include <life/rule.hpp>
#include <life/soup.hpp>
#include <life/transform.hpp>
#include <life/verify.hpp>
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

/// Overrides everything, so that no signature can change unseen.
struct Printer : Host {
  Stop answer = Stop::none;

  void write(std::string_view bytes) override { std::cout << bytes; }
  void flush() override {}
  bool finish_output(bool is_whole) override {
    show("finished", is_whole);
    return true;
  }
  void fail(const Error& error) override { show("failed", error.place().file); }
  void detail(std::string_view /*text*/) override {}
  void poll(const std::function<std::string()>& /*progress*/) override {}
  [[nodiscard]] Stop stop() const override { return answer; }
  void set_patient(bool /*patient*/) override {}
  void remove_on_exit(const std::string& /*path*/) override {}
};

ReadOptions with_wide_rules() {
  const WarningHandler warn = [](const std::string& /*text*/) {};
  const BoardOptions board{{}, {}, {}, {}, false, Edits{}};
  return {{}, board, warn, false, {}, {}, false, RuleOptions{{}, false}};
}

void states_and_rules() {
  const Pattern ship = read("@brain-ship", with_wide_rules()).pattern;
  show(ship.state_at({0, 0}), ship.highest_state(), ship.live_cells().hash(),
       ship.in_state(3).hash(), ship.cells_with_state(2).population());
  show(ship.with_cell({5, 5}, true).population(), ship.without(ship).empty(),
       (ship | ship.moved({4, 0})).population());
  for (const char* name : {"B2/S34H", "StarWars", "Bosco", "WireWorld"}) {
    const Rule rule = Rule::parse_any(name, RuleOptions{});
    show(rule.name(), number(rule.family()), rule.is_life_like(), rule.states(), rule.range(),
         number(rule.neighbourhood()), rule.symmetries().size());
  }
  show(Symmetry{0, -1, 1, 0}({2, 3}).x, Symmetry{} == Symmetry{1, 0, 0, 1});
  show(all_built_ins().size() > built_ins().size(), find_built_in("tub").file);
  show(Error::out_of_memory("full").is_out_of_memory(), Error::limit("late").is_out_of_memory());
}

void starts_and_formats() {
  const Frame glider = read("@xq4_153");
  for (const Turn turn :
       {Turn::rotate_90, Turn::rotate_180, Turn::rotate_270, Turn::flip_x, Turn::flip_y})
    show(turned(glider.pattern, turn).hash(), turned(glider.pattern, turn, {0, 0, 5, 4}).hash());
  show(Edits{Box{0, 0, 2, 2}, {Turn::flip_x}}.empty(), catagolue_symmetries().front());
  const CatagolueSoup soup{"D2_x", "k_1"};
  show(soup.cells().hash(), place_catagolue(soup, {}).topology.name());
  for (const char* name :
       {"coords", "rowcol", "matrix", "pbm", "pgm", "dblife", "mcl", "svg", "html"})
    show(number(parse_format(name)), format_name(parse_format(name)));
  for (const Format format : {Format::coords, Format::rowcol, Format::matrix, Format::pbm})
    std::cout << to_string(glider, {format, {}, "*·", CellStyle::rows, false, {}, true});

  const Sink print = [](std::string_view bytes) { std::cout << bytes; };
  write_svg(glider, PictureOptions{{}, 2, 100, Theme::blueprint}, print);
  const Frame ship = read("@brain-ship", with_wide_rules());
  std::string gif;
  GifWriter writer(ship.rule, ship.topology, ship.pattern.bounds(), {},
                   [&](std::string_view bytes) { gif += bytes; });
  writer.add(ship.pattern);
  writer.finish();
  show(gif.substr(0, 6), gif.back());

  Simulation simulation(glider, {EngineChoice::streamlife});
  const bool has_advanced = simulation.advance(400);
  show(has_advanced, simulation.bounds()->x);
}

void jobs() {
  Printer printer;
  const Inputs inputs{{"@glider", "nonesuch"},
                      {},
                      with_wide_rules(),
                      {},
                      {Addition::parse("@block", "6,6")},
                      true,
                      60.0};
  run_job(RunJob{inputs, 4, Integer(2), false, {Format::csv}, {}, {}, {}, {}, false, false},
          printer);
  run_job(InfoJob{{{"@pulsar"}, {}, {}}, kDefaultLimit, Format::json, {}, {}, true}, printer);

  const Inputs haul{{}, Soups{{{16, 16}}, 3}, {}, Haul{"C1", "k_", true}};
  const Census census = run_job(CensusJob{haul,
                                          kDefaultLimit,
                                          Format::csv,
                                          false,
                                          {},
                                          CheckpointOptions{"census.state", 60},
                                          CensusJob::Detail::total},
                                printer);
  show(census.entries().front().seed_text, census.entries().front().symmetry);

  const VerifyOptions options{{}, {}, false, false, {}};
  show(
      run_job(CheckJob{{"@glider"}, options, Format::json, "report.xml", {}, false, false}, printer)
          .all());
  std::cout << std::ifstream("report.xml").rdbuf();
  std::cout << to_json(run_job(DiffJob{"@tub", "@tub", options, Format::text}, printer));
  show(list_built_ins(Format::csv).substr(0, 34));

  GradeJob grading{{}, {}, 1,       Format::grid, "#.",         "",    false, 0,
                   10, {}, "suite", {},           Format::text, false, false};
  show(run_job(grading, printer).cases.size());
  std::cout << std::ifstream("suite/blinker.n1.expected.txt").rdbuf();

  printer.answer = Host::Stop::interrupt;
  try {
    run_job(RunJob{{{"@acorn"}, {}, {}}, 1000}, printer);
  } catch (const Error& error) {
    show(number(error.kind()));
  }
}

void reports() {
  const CheckResult result = check("@glider");
  CheckTotals totals;
  totals.add(result.status);
  JunitReport report("mine");
  report.add(result);
  std::cout << to_text(result, false) << to_text(totals) << to_json(result) << to_json(totals)
            << report.to_string();
}

}  // namespace

int main() {
  states_and_rules();
  starts_and_formats();
  jobs();
  reports();
}
