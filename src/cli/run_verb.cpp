#include "cli/starts.hpp"
#include "cli/verbs.hpp"
#include "core/numbers.hpp"
#include "formats/frame_writer.hpp"
#include "run/schedule.hpp"

namespace life::cli {

ExitCode run_verb(const Arguments& arguments, Console& console) {
  const Integer generations = arguments.get("--generations", parse_count).value_or(1);
  FrameWriter writer(write_options(arguments),
                     [&](std::string_view bytes) { console.write(bytes); });
  Starts starts(arguments, console, false);
  while (auto start = starts.next()) {
    Simulation simulation(start->take(starts.board()), resources(arguments));
    const Schedule schedule{simulation.generation(), simulation.generation() + generations,
                            arguments.get("--every", parse_positive)};
    simulation.expect(generations);
    for (Integer stop = schedule.stop_from(schedule.first);; stop = schedule.stop_from(stop + 1)) {
      simulation.advance(stop - simulation.generation());
      writer.write(simulation.frame());
      if (stop == schedule.last) break;
    }
  }
  return console.finish();
}

}  // namespace life::cli
