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

struct Failure {
  std::string message;
  std::string place;
  Error::Kind kind = Error::Kind::invalid;
  auto members() { return std::tie(message, place, kind); }
};

int piece_size(std::size_t size, std::size_t offset) {
  return static_cast<int>(std::min(size - std::min(offset, size), kLargestPiece));
}

void send(const Packet& packet, int to) {
  std::vector<std::uint64_t> sizes;
  for (const std::string& part : packet) sizes.push_back(part.size());
  MPI_Send(sizes.data(), piece_size(sizes.size(), 0), MPI_UINT64_T, to, kMessageTag,
           MPI_COMM_WORLD);
  for (const std::string& part : packet) {
    for (std::size_t offset = 0; offset < part.size(); offset += kLargestPiece) {
      MPI_Send(&part[offset], piece_size(part.size(), offset), MPI_BYTE, to, kMessageTag,
               MPI_COMM_WORLD);
    }
  }
}

bool has_message(int from, int tag) {
  int has_come = 0;
  MPI_Iprobe(from, tag, MPI_COMM_WORLD, &has_come, MPI_STATUS_IGNORE);
  return has_come != 0;
}

Packet receive(int from) try {
  MPI_Status status;
  int count = 0;
  MPI_Probe(from, kMessageTag, MPI_COMM_WORLD, &status);
  MPI_Get_count(&status, MPI_UINT64_T, &count);
  std::vector<std::uint64_t> sizes(static_cast<std::size_t>(count));
  MPI_Recv(sizes.data(), count, MPI_UINT64_T, from, kMessageTag, MPI_COMM_WORLD, &status);
  Packet packet;
  for (const std::uint64_t size : sizes) {
    std::string& part = packet.emplace_back(size, '\0');
    for (std::size_t offset = 0; offset < size; offset += kLargestPiece) {
      MPI_Recv(&part[offset], piece_size(size, offset), MPI_BYTE, from, kMessageTag, MPI_COMM_WORLD,
               &status);
    }
  }
  return packet;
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

/// The reply or the failure, and last of all a mark that says which.
Packet Ranks::answer(Packet request) const {
  Packet reply;
  try {
    reply = handler_(decode_request(std::move(request)));
    reply.emplace_back();
  } catch (const std::exception&) {
    const Error error = as_error(std::current_exception());
    reply = encode(Failure{error.message(), error.place().to_string(), error.kind()});
    reply.emplace_back("failed");
  }
  return reply;
}

std::vector<Packet> Ranks::exchange_all(const std::function<Packet(int)>& request_for,
                                        const std::function<bool()>& wants_stop) const {
  const StopScope no_stop;  // every rank that is asked must also be heard
  wants_stop_ = wants_stop;
  std::vector<Packet> replies;
  try {
    for (int other = 1; other < size_; ++other) send(request_for(other), other);
    replies.push_back(answer(request_for(0)));
  } catch (const std::bad_alloc&) {
    abort("memory ran out while sharing out cells; make the input smaller", cli::kLimit);
  }
  for (int other = 1; other < size_; ++other) {
    while (wants_stop && !must_stop() && !has_message(other, kMessageTag))
      std::this_thread::yield();
    replies.push_back(receive(other));
  }
  for (Packet& reply : replies) {
    if (reply.back().empty()) continue;
    const auto failure = decode<Failure>(std::move(reply));
    throw Error(failure.message, {failure.place}, failure.kind);
  }
  return replies;
}

bool Ranks::must_stop() const {
  if (is_stopped_) return true;
  if (rank_ != 0 && has_message(0, kStopTag)) {
    MPI_Recv(nullptr, 0, MPI_BYTE, 0, kStopTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    is_stopped_ = true;
  } else if (wants_stop_ && wants_stop_()) {
    for (int other = 1; other < size_; ++other)
      MPI_Send(nullptr, 0, MPI_BYTE, other, kStopTag, MPI_COMM_WORLD);
    is_stopped_ = true;
  }
  return is_stopped_;
}

void Ranks::serve() const {
  for (Packet request = receive(0); !request.empty(); request = receive(0))
    send(answer(std::move(request)), 0);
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
