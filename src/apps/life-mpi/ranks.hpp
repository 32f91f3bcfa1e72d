#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "apps/life-mpi/messages.hpp"
#include "base/non_copyable.hpp"

namespace life::mpi {

/// The processes of the job. Nothing else in the program knows MPI.
///
/// Rank 0 runs the ordinary verbs, and asks every rank, itself included, to do its share. The
/// others only serve. A failure on any rank comes back as its reply, so rank 0 alone reports it.
class Ranks : NonCopyable {
 public:
  /// Returns the packed reply.
  using Handler = std::function<std::string(const Request&)>;

  Ranks(int& count, char**& words);
  /// On rank 0, tells the others to stop serving.
  ~Ranks();

  [[nodiscard]] int rank() const noexcept { return rank_; }
  [[nodiscard]] int size() const noexcept { return size_; }
  /// This rank's share of its machine's cores.
  [[nodiscard]] unsigned fair_threads() const;

  /// And of its memory.
  [[nodiscard]] std::uint64_t fair_memory() const;

  void set_handler(Handler handler) { handler_ = std::move(handler); }
  /// On rank 0: has each rank handle its request, and returns the replies. Throws the first
  /// failure. The current stop token reaches every rank that computes starts.
  template <class MakeRequest>
  auto ask(MakeRequest request_for) const {  // NOLINT(modernize-use-nodiscard)
    using Reply = typename std::invoke_result_t<MakeRequest, int>::Reply;
    std::vector<Reply> replies;
    for (std::string& reply :
         exchange_all([&](int rank) { return Request(request_for(rank)); }, StopToken::current()))
      replies.push_back(unpack<Reply>(std::move(reply)));
    return replies;
  }
  void serve() const;

  /// Sends to one rank while it receives as much from another. A negative rank stands for nobody.
  static void exchange(std::span<const std::uint64_t> outgoing, int to,
                       std::span<std::uint64_t> incoming, int from);
  /// For a failure while other ranks are waiting for this one.
  [[noreturn]] static void abort(const std::string& message, int code);
  [[noreturn]] static void abort(int code);

 private:
  using Answer = std::variant<std::string, Failure>;

  [[nodiscard]] std::vector<std::string> exchange_all(
      const std::function<Request(int)>& request_for, const StopToken& token) const;
  [[nodiscard]] Answer answer(const Request& request, const StopToken& token) const;
  /// Rank 0 passes its token's stop on to the others.
  [[nodiscard]] bool must_stop(const StopToken& token) const;

  int rank_ = 0;
  int size_ = 1;
  int on_this_machine_ = 1;
  Handler handler_;
  mutable std::atomic<bool> is_stopped_ = false;
  mutable std::exception_ptr failure_;  // kept until every rank has been heard
};

}  // namespace life::mpi
