#include "cli/census_records.hpp"
#include "cli/journal.hpp"
#include "cli/table.hpp"
#include "cli/verbs.hpp"
#include "cli/watchdog.hpp"
#include "core/numbers.hpp"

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
             std::optional<Journal>& journal) {
  const Integer limit = arguments.get("--generations", parse_count).value_or(kDefaultLimit);
  Starts starts(arguments, console, true);
  Work work(resources(arguments), console, starts.is_batch());
  Census total;
  if (wants_checkpoint(arguments)) {
    journal.emplace(arguments, limit, starts, console).require_same_job();
    if (journal->saved()) total = read_census(journal->saved()->payload(), journal->path());
  }
  const auto save = [&] {
    Checkpoint::save(journal->path(), journal->fields(),
                     [&](const Sink& sink) { sink(to_json_lines(total)); });
    journal->note_saved(true);
  };
  std::uint64_t done = 0;
  if (journal) {
    watchdog::set_patient(true);
    // Reading cannot be asked to stop, so the watchdog may end it.
    starts.around_reading([&](bool begins) {
      if (begins && watchdog::stop_requested()) throw stopped_error("among the inputs");
      if (begins && journal->has_much_to_lose()) save();
      watchdog::set_patient(!begins);
    });
  }
  try {
    backend.take_census(starts, limit, work, console, [&](const CensusPart& part) {
      total.add(part.census);
      done += part.starts;
      if (!journal) return;
      if (part.input != nullptr) journal->include(*part.input);
      journal->count_finished(part.starts);
      if (journal->is_due()) save();
    });
  } catch (const Error&) {
    if (!watchdog::stop_requested()) throw;
    const std::string where = formatted("after {} starts", done);
    if (!journal) throw stopped_error(where);
    save();
    throw journal->stopped(where);
  }
  if (journal && journal->has_much_to_lose()) save();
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
  std::optional<Journal> journal;
  print(arguments.has("--merge") ? merge(arguments, console)
                                 : count(arguments, console, backend, journal),
        format, console);
  const ExitCode code = console.finish();
  if (journal && !console.withheld_results()) journal->remove();
  return code;
}

}  // namespace life::cli
