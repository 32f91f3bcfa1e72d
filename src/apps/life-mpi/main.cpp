#include <csignal>

#include "apps/life-mpi/mpi_backend.hpp"
#include "apps/life-mpi/rank_server.hpp"
#include "apps/life/allocation.hpp"
#include "apps/life/program.hpp"

#include "apps/life/arguments.hpp"
#include "apps/life/watchdog.hpp"

namespace {

using namespace life;

/// Rank 0 parses the same words, and is the one to say what is wrong with them.
cli::Options parse_quietly(std::span<char* const> words) try {
  std::string answer;
  cli::Options options = cli::parse_arguments(words, answer);
  cli::set_up_memory(options.resources.memory);
  return options;
} catch (const Error&) {
  return {};
}

}  // namespace

int main(int count, char** vector) {
  cli::reserve_standard_descriptors();
  mpi::Ranks ranks(count, vector);
  const std::span<char* const> words(vector, static_cast<std::size_t>(count));
  const cli::Options shared = parse_quietly(words);
  mpi::RankServer server(ranks, shared);
  ranks.set_handler([&server](const mpi::Request& request) { return server.handle(request); });
  if (ranks.rank() != 0) {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // With state to save, every rank must outlive the signal until rank 0 has asked for its band.
    for (const int signal : {SIGINT, SIGTERM})
      static_cast<void>(std::signal(signal, shared.checkpoint ? SIG_IGN : SIG_DFL));
    ranks.serve();
    return 0;
  }
  // Not every launcher ends the other ranks when one exits.
  cli::watchdog::end_through(mpi::Ranks::abort);
  return cli::run_program(words, mpi::MpiBackend(ranks));
}
