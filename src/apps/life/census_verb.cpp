#include "apps/life/census_records.hpp"
#include "apps/life/checkpointer.hpp"
#include "apps/life/table.hpp"
#include "apps/life/verbs.hpp"
#include "apps/life/watchdog.hpp"
#include "base/numbers.hpp"

namespace life::cli {
namespace {

Census merge(const Arguments& arguments, Console& console) {
  for (const char* option : {"--soup", "--seed", "--count", "--density", "--rule", "--topology",
                             "--size", "--checkpoint"}) {
    if (arguments.has(option))
      throw Error("--merge only adds up saved results, so this does not apply; leave it out",
                  {option});
  }
  Census total;
  for (const std::string& input : inputs_or_stdin(arguments)) {
    const std::string name = input == "-" ? "<stdin>" : input;
    try {
      const Census part = read_census(LineReader(decoded(open_file(input)), name));
      if (part.entries().empty())
        console.warnings().warn({name}, "it has no records; did its run finish?");
      total.add(part);
    } catch (const Error& error) {
      console.fail(error.within({name}));
    }
  }
  return total;
}

Census count(const Arguments& arguments, Console& console, Backend& backend,
             std::optional<Checkpointer>& checkpointer) {
  const Integer limit = arguments.get("--generations", parse_count).value_or(kDefaultLimit);
  Starts starts(arguments, console, true);
  BatchRunner work(resources(arguments), console, starts.is_batch());
  Census total;
  if (wants_checkpoint(arguments)) {
    checkpointer.emplace(arguments, limit, starts, console).require_same_job();
    if (checkpointer->saved())
      total = read_census(checkpointer->saved()->payload(), checkpointer->path());
  }
  const auto save = [&] {
    Checkpoint::save(checkpointer->path(), checkpointer->fields(),
                     [&](const Sink& sink) { sink(to_json_lines(total)); });
    checkpointer->note_saved(true);
  };
  std::uint64_t done = 0;
  if (checkpointer) {
    watchdog::set_patient(true);
    // Reading cannot be asked to stop, so the watchdog may end it.
    starts.around_reading([&](bool begins) {
      if (begins && watchdog::stop_requested()) throw stopped_error("among the inputs");
      if (begins && checkpointer->has_much_to_lose()) save();
      watchdog::set_patient(!begins);
    });
  }
  try {
    backend.take_census(starts, limit, work, console, [&](const CensusPart& part) {
      total.add(part.census);
      done += part.starts;
      if (!checkpointer) return;
      if (part.input != nullptr) checkpointer->include(*part.input);
      checkpointer->count_finished(part.starts);
      if (checkpointer->is_due()) save();
    });
  } catch (const Error&) {
    if (!watchdog::stop_requested()) throw;
    const std::string where = formatted("after {} starts", done);
    if (!checkpointer) throw stopped_error(where);
    save();
    throw checkpointer->stopped(where);
  }
  if (checkpointer && checkpointer->has_much_to_lose()) save();
  watchdog::set_patient(false);
  console.detail(formatted("{} starts in {:.3f} s", done, console.seconds()));
  return total;
}

void print(const Census& census, Format format, Console& console) {
  if (format == Format::json) return console.write(to_json_lines(census));
  // The code goes last in a table, since a rare one can be very long.
  const bool as_text = format == Format::text;
  Table table(console, format,
              as_text ? std::vector<std::string_view>{"count", "seed", "name", "apgcode"}
                      : std::vector<std::string_view>{"apgcode", "name", "count", "seed"});
  for (const Census::Entry& entry : census.entries()) {
    const Field code = Field::of(entry.apgcode);
    const Field name = Field::of(entry.name);
    const Field count = Field::of(entry.count);
    const Field seed = entry.seed ? Field::of(Integer(*entry.seed)) : Field{};
    table.add(as_text ? std::vector{count, seed, name, code}
                      : std::vector{code, name, count, seed});
  }
  table.finish();
}

}  // namespace

ExitCode census_verb(const Arguments& arguments, Console& console, Backend& backend) {
  const Format format = report_format(arguments);
  console.open_output();
  std::optional<Checkpointer> checkpointer;
  print(arguments.has("--merge") ? merge(arguments, console)
                                 : count(arguments, console, backend, checkpointer),
        format, console);
  const ExitCode code = console.finish();
  if (checkpointer && !console.withheld_results()) checkpointer->remove();
  return code;
}

}  // namespace life::cli
