#include "cli/program.hpp"

#include <fcntl.h>
#include <gmp.h>
#include <malloc.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/overwrites.hpp"
#include "cli/watchdog.hpp"
#include "core/numbers.hpp"

namespace life::cli {
namespace {

/// GMP cannot unwind, and would abort. This ends the program as any other lack of memory does.
void* checked(void* memory) {
  if (memory == nullptr)
    watchdog::give_up("life: memory ran out; make the job smaller, or allow more\n");
  return memory;
}

ExitCode run_command(const Arguments& arguments, const Dispatch& dispatch) {
  Console console(arguments);
  try {
    watchdog::Settings settings;
    settings.timeout_seconds = arguments.get(
        "--timeout", [](std::string_view text) { return parse_duration(text).count(); });
    settings.patient = arguments.has("--checkpoint");
    if (arguments.verb != "play") watchdog::start(settings);
    refuse_overwrites(arguments);
    return dispatch(arguments, console);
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
  mp_set_memory_functions(
      [](std::size_t size) { return checked(std::malloc(size)); },
      [](void* old, std::size_t, std::size_t size) { return checked(std::realloc(old, size)); },
      nullptr);
#if defined(__GLIBC__)
  // A batch frees and takes the same few megabytes for every soup; giving them back each time is
  // slow.
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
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
    return console.finish();
  };
  const ExitCode code = run_command(arguments, arguments.verb.empty() ? print_answer : dispatch);
  watchdog::obey_signal();
  return code;
}

}  // namespace life::cli
