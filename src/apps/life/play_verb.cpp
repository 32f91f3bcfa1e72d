#include <unistd.h>

#include <csignal>

#include "apps/life/jobs.hpp"
#include "apps/life/play/menu.hpp"
#include "apps/life/play/player.hpp"
#include "apps/life/verbs.hpp"
#include "jobs/starts.hpp"

namespace life::cli {

void play_verb(const Options& options, Console& console) {
  constexpr unsigned kUsualDelay = 200;

  Terminal::require();
  if (options.inputs.size() > 1)
    throw Error("play shows one pattern; give one input, or none for the menu");
  const unsigned delay = options.delay_ms.value_or(kUsualDelay);
  Resources limits = options.resources;
  limits.keep_going = [](const Progress&) { return !Terminal::is_signalled(); };
  const BoardOptions board = read_options(options).board;

  // Bad input is reported before the screen is taken.
  std::optional<Session> session;
  if (!options.inputs.empty() || options.soup || options.symmetry || options.seed ||
      options.density || isatty(STDIN_FILENO) == 0) {
    session.emplace(
        Starts(starts_of(options, console.warning_handler()), limits.engine).next().value().take(),
        limits);
  }
  try {
    const Terminal terminal;
    if (!session) {
      auto frame = choose_from_menu(terminal, board);
      if (!frame) return;
      session.emplace(std::move(*frame), limits);
    }
    play(terminal, std::move(*session), delay);
  } catch (const Signalled& end) {
    static_cast<void>(std::signal(end.signal, SIG_DFL));
    static_cast<void>(std::raise(end.signal));
  }
}

}  // namespace life::cli
