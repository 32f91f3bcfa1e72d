#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>

#include "python/binding.hpp"

namespace life::python {

/// One call into the library. It runs without the GIL, and takes it now and then so that Python
/// can handle its signals. An exception that a handler raises, as for Ctrl-C, stops the call.
class Call final : public Host {
 public:
  /// Returns `work(call)`, which must touch no Python object outside `with_python`.
  template <class Work>
  static auto run(const Work& work) {
    Call call;
    if constexpr (std::is_void_v<decltype(work(call))>) {
      call.run_without_python([&] { work(call); });
    } else {
      std::optional<decltype(work(call))> result;
      call.run_without_python([&] { result.emplace(work(call)); });
      return std::move(*result);
    }
  }

  /// Only on the caller's thread. If `work` raises an exception, the call stops and raises it too.
  void with_python(const std::function<void()>& work);
  /// Its warnings become Python's when the call ends.
  [[nodiscard]] WarningHandler warning_handler();

  void write(std::string_view bytes) override { output += bytes; }
  void poll(const std::function<std::string()>& progress) override;
  [[nodiscard]] Stop stop() const override;

  /// Ends the calls of daemon threads, before the library's constants go from under them.
  static void stop_all();

  std::string output;

 private:
  using Clock = std::chrono::steady_clock;

  void run_without_python(const std::function<void()>& work);
  void release_python();
  void take_python();

  PyThreadState* thread_ = nullptr;
  Clock::time_point last_poll_ = Clock::now();
  std::exception_ptr raised_;
  std::atomic<bool> has_raised_{false};
  std::mutex warnings_mutex_;
  std::vector<std::string> warnings_;
};

}  // namespace life::python
