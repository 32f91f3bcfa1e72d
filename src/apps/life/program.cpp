#include "apps/life/program.hpp"

#include <fcntl.h>

#include <unistd.h>

#include <cstdlib>

#include "apps/life/allocation.hpp"
#include "apps/life/options.hpp"
#include "apps/life/overwrites.hpp"
#include "apps/life/watchdog.hpp"
#include "base/failures.hpp"
#include "base/numbers.hpp"

namespace life::cli {
namespace {

ExitCode run_command(const Arguments& arguments, const Dispatch& dispatch) {
  Console console(arguments);
  try {
    set_up_memory(arguments.get("--memory", parse_bytes));
    watchdog::Settings settings;
    settings.timeout_seconds = seconds_option(arguments, "--timeout");
    settings.saves_state = arguments.has("--checkpoint");
    settings.has_children = arguments.verb == "grade";
    if (arguments.verb != "play") watchdog::start(settings);
    refuse_overwrites(arguments);
    dispatch(arguments, console);
  } catch (const std::exception&) {
    console.fail(as_error(std::current_exception()));
    console.flush_quietly();
  } catch (const PipeClosed&) {
    if (console.judges()) console.raise_exit_code(kInvalid);
  }
  return console.exit_code();
}

}  // namespace

void reserve_standard_descriptors() noexcept {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int run_program(std::span<char* const> words, const Dispatch& dispatch) {
  Arguments arguments;
  std::string answer;
  try {
    arguments = parse_arguments(words, answer);
  } catch (const Error& error) {
    Console({}).fail(error);
    return kInvalid;
  }
  const Dispatch print_answer = [&](const Arguments&, Console& console) {
    console.write(answer);
    console.finish_output(true);
  };
  const ExitCode code = run_command(arguments, arguments.verb.empty() ? print_answer : dispatch);
  watchdog::obey_signal();
  return code;
}

}  // namespace life::cli
