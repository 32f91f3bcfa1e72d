#include <csignal>

#include "apps/life-mpi/mpi_backend.hpp"
#include "apps/life-mpi/rank_server.hpp"
#include "apps/life/allocation.hpp"
#include "apps/life/program.hpp"

#include "apps/life/jobs.hpp"
#include "apps/life/watchdog.hpp"
#include "base/numbers.hpp"

namespace {

using namespace life;

/// Rank 0 parses the same words, and is the one to say what is wrong with them.
cli::Arguments parse_quietly(std::span<char* const> words) try {
  std::string answer;
  cli::Arguments arguments = cli::parse_arguments(words, answer);
  cli::set_up_memory(arguments.get("--memory", parse_bytes));
  return arguments;
} catch (const Error&) {
  return {};
}

}  // namespace

int main(int count, char** vector) {
  cli::reserve_standard_descriptors();
  mpi::Ranks ranks(count, vector);
  const std::span<char* const> words(vector, static_cast<std::size_t>(count));
  const cli::Arguments shared = parse_quietly(words);
  mpi::RankServer server(ranks, shared);
  ranks.set_handler([&server](mpi::Request request) { return server.handle(std::move(request)); });
  if (ranks.rank() != 0) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // With state to save, every rank must outlive the signal until rank 0 has asked for its band.
    for (const int signal : {SIGINT, SIGTERM})
      static_cast<void>(std::signal(signal, shared.has("--checkpoint") ? SIG_IGN : SIG_DFL));
    ranks.serve();
    return 0;
  }
  // Not every launcher ends the other ranks when one exits.
  cli::watchdog::end_through(mpi::Ranks::abort);
  return cli::run_program(words, [&ranks](const cli::Arguments& arguments, cli::Console& console) {
    mpi::MpiBackend backend(ranks);
    if (arguments.verb == "run")
      return run_job(cli::prepare_run(arguments, console), console, backend);
    if (arguments.verb != "census")
      throw Error("life-mpi has only run and census; use 'life " + arguments.verb + "'");
    run_job(cli::prepare_census(arguments, console), console, backend);
  });
}
