#include <unistd.h>

#include <csignal>

#include "apps/life/jobs.hpp"
#include "apps/life/options.hpp"
#include "apps/life/play/menu.hpp"
#include "apps/life/play/player.hpp"
#include "apps/life/verbs.hpp"
#include "jobs/starts.hpp"

namespace life::cli {

void play_verb(const Arguments& arguments, Console& console) {
  constexpr unsigned kUsualDelay = 200;
  constexpr unsigned kLongestDelay = 60'000;
  Terminal::require();
  if (arguments.inputs.size() > 1)
    throw Error("play shows one pattern; give one input, or none for the menu");
  const unsigned delay = small_option(arguments, "--delay", kLongestDelay).value_or(kUsualDelay);
  Resources limits = resources(arguments);
  limits.keep_going = [](const Progress&) { return !Terminal::is_signalled(); };
  const BoardOptions board = read_options(arguments).board;

  // Bad input is reported before the screen is taken.
  std::optional<Session> session;
  if (!arguments.inputs.empty() || soups(arguments) || isatty(STDIN_FILENO) == 0) {
    const JobControl control(console);
    session.emplace(
        Starts(inputs(arguments, console), limits.engine, false, control).next().value().take(),
        limits);
  }
  try {
    const Terminal terminal;
    if (!session) {
      auto frame = choose_from_menu(terminal, board);
      if (!frame) return;
      session.emplace(std::move(*frame), limits);
    }
    Player(terminal, std::move(*session), delay).run();
  } catch (const Signalled& end) {
    static_cast<void>(std::signal(end.signal, SIG_DFL));
    static_cast<void>(std::raise(end.signal));
  }
}

}  // namespace life::cli
