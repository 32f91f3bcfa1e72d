#include "apps/life/program.hpp"

#include <fcntl.h>

#include <unistd.h>

#include <cstdlib>

#include "apps/life/allocation.hpp"
#include "apps/life/arguments.hpp"
#include "apps/life/overwrites.hpp"
#include "apps/life/watchdog.hpp"
#include "base/failures.hpp"
#include "kernels/stepper.hpp"

namespace life::cli {

void reserve_standard_descriptors() noexcept {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int run_program(std::span<char* const> words, Backend&& backend) {
  ExitCode code = kDone;
  {
    Options options;
    Console console(options);
    try {
      std::string answer;
      options = parse_arguments(words, answer);
      set_up_memory(options.resources.memory);
      if (options.verb != "play")
        watchdog::start({options.timeout, options.checkpoint.has_value(), options.verb == "grade"});
      if (options.verb.empty()) {
        console.write(answer);
        console.finish_output(true);
      } else {
        if (options.verb != "patterns")
          static_cast<void>(chosen_instruction_set());  // a wrong LIFE_ISA is bad usage too
        refuse_overwrites(options);
        run_verb(options, console, std::move(backend));
      }
    } catch (const std::exception&) {
      console.fail(as_error(std::current_exception()));
      console.flush_quietly();
    } catch (const PipeClosed&) {
      if (console.judges()) console.raise_exit_code(kInvalid);
    }
    code = console.exit_code();
  }
  watchdog::obey_signal();
  return code;
}

}  // namespace life::cli
