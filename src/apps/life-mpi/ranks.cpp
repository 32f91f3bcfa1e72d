#include "apps/life-mpi/ranks.hpp"

#include <mpi.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "apps/life/console.hpp"
#include "base/failures.hpp"
#include "base/machine.hpp"
#include "base/stop.hpp"

namespace life::mpi {
namespace {

constexpr int kMessageTag = 1;
constexpr int kRowsTag = 2;
constexpr int kStopTag = 3;
/// MPI counts in int.
constexpr std::size_t kLargestPiece = std::size_t{1} << 30U;

int piece_size(std::size_t size, std::size_t offset) {
  return static_cast<int>(std::min(size - std::min(offset, size), kLargestPiece));
}

void send(const std::string& bytes, int to) {
  const std::uint64_t size = bytes.size();
  MPI_Send(&size, 1, MPI_UINT64_T, to, kMessageTag, MPI_COMM_WORLD);
  for (std::size_t offset = 0; offset < size; offset += kLargestPiece)
    MPI_Send(&bytes[offset], piece_size(size, offset), MPI_BYTE, to, kMessageTag, MPI_COMM_WORLD);
}

bool has_message(int from, int tag) {
  int has_come = 0;
  MPI_Iprobe(from, tag, MPI_COMM_WORLD, &has_come, MPI_STATUS_IGNORE);
  return has_come != 0;
}

std::string receive(int from) try {
  std::uint64_t size = 0;
  MPI_Recv(&size, 1, MPI_UINT64_T, from, kMessageTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  std::string bytes(size, '\0');
  for (std::size_t offset = 0; offset < size; offset += kLargestPiece)
    MPI_Recv(&bytes[offset], piece_size(size, offset), MPI_BYTE, from, kMessageTag, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
  return bytes;
} catch (const std::bad_alloc&) {
  Ranks::abort("memory ran out while gathering cells; use --view or --cells none", cli::kLimit);
}

}  // namespace

Ranks::Ranks(int& count, char**& words) {
  int provided = 0;
  MPI_Init_thread(&count, &words, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &on_this_machine_);
  MPI_Comm_free(&machine);
}

Ranks::~Ranks() {
  for (int other = 1; rank_ == 0 && other < size_; ++other) send({}, other);
  MPI_Finalize();
}

unsigned Ranks::fair_threads() const {
  return std::clamp(std::thread::hardware_concurrency() / static_cast<unsigned>(on_this_machine_),
                    1U, available_threads());
}

std::uint64_t Ranks::fair_memory() const {
  return available_memory() / static_cast<std::uint64_t>(on_this_machine_);
}

Ranks::Answer Ranks::answer(const Request& request, const StopToken& token) const try {
  // MPI may be called only on this thread.
  const StopToken of_ranks([&, own = std::this_thread::get_id()](const Progress& /*progress*/) {
    return !(std::this_thread::get_id() == own ? must_stop(token) : is_stopped_.load());
  });
  return stoppable(std::holds_alternative<Compute>(request) ? of_ranks : StopToken(),
                   [&] { return handler_(request); });
} catch (const std::exception&) {
  return Failure{as_error(std::current_exception())};
}

std::vector<std::string> Ranks::exchange_all(const std::function<Request(int)>& request_for,
                                             const StopToken& token) const {
  const StopScope no_stop;  // every rank that is asked must also be heard
  std::vector<Answer> answers;
  try {
    for (int other = 1; other < size_; ++other) send(pack(request_for(other)), other);
    answers.push_back(answer(request_for(0), token));
  } catch (const std::bad_alloc&) {
    abort("memory ran out while sharing out cells; make the input smaller", cli::kLimit);
  }
  for (int other = 1; other < size_; ++other) {
    while (!must_stop(token) && !has_message(other, kMessageTag)) std::this_thread::yield();
    answers.push_back(unpack<Answer>(receive(other)));
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  std::vector<std::string> replies;
  for (Answer& reply : answers) {
    if (const auto* const failure = std::get_if<Failure>(&reply)) throw Error(failure->error);
    replies.push_back(std::move(std::get<std::string>(reply)));
  }
  return replies;
}

bool Ranks::must_stop(const StopToken& token) const {
  const auto asks_for_stop = [&] {
    try {
      return token.stop_requested();
    } catch (...) {
      failure_ = std::current_exception();  // asking the host flushes its output
      return true;
    }
  };
  if (is_stopped_) return true;
  if (rank_ != 0 && has_message(0, kStopTag)) {
    MPI_Recv(nullptr, 0, MPI_BYTE, 0, kStopTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    is_stopped_ = true;
  } else if (asks_for_stop()) {
    for (int other = 1; other < size_; ++other)
      MPI_Send(nullptr, 0, MPI_BYTE, other, kStopTag, MPI_COMM_WORLD);
    is_stopped_ = true;
  }
  return is_stopped_;
}

void Ranks::serve() const {
  for (std::string request = receive(0); !request.empty(); request = receive(0))
    send(pack(answer(unpack<Request>(std::move(request)), {})), 0);
}

void Ranks::exchange(std::span<const std::uint64_t> outgoing, int to,
                     std::span<std::uint64_t> incoming, int from) {
  for (std::size_t offset = 0; offset < outgoing.size(); offset += kLargestPiece) {
    const int count = piece_size(outgoing.size(), offset);
    MPI_Sendrecv(&outgoing[offset], count, MPI_UINT64_T, to < 0 ? MPI_PROC_NULL : to, kRowsTag,
                 &incoming[offset], count, MPI_UINT64_T, from < 0 ? MPI_PROC_NULL : from, kRowsTag,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }
}

void Ranks::abort(const std::string& message, int code) {
  static_cast<void>(std::fputs(("life: " + message + '\n').c_str(), stderr));
  abort(code);
}

void Ranks::abort(int code) {
  MPI_Abort(MPI_COMM_WORLD, code);
  std::_Exit(code);
}

}  // namespace life::mpi
