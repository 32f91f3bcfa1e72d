#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "life/error.hpp"

namespace life {

/// The program that runs a job: it takes the output, hears how things go, and may ask for a stop.
/// Only `write` must be given. All but `stop` are called on the thread that started the job.
class Host {
 public:
  enum class Stop { none, timeout, interrupt };

  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  /// Takes the next bytes of output. It reports a failure by throwing.
  virtual void write(std::string_view bytes) = 0;
  /// A result is whole, and someone may be waiting for it.
  virtual void flush() {}
  /// The output has ended; `is_whole` is false if an input failed. Returning false says that the
  /// output was thrown away, and the job then keeps its checkpoint.
  virtual bool finish_output(bool /*is_whole*/) { return true; }

  /// One input failed. If this returns, the job goes on with the next.
  virtual void fail(const Error& error) { throw error; }
  /// An answer that has no place in the output, such as that a board has no predecessor.
  virtual void notice(std::string_view /*text*/) {}
  /// What `--verbose` shows.
  virtual void detail(std::string_view /*text*/) {}
  /// Called about once a millisecond. `progress` makes a line of text.
  virtual void poll(const std::function<std::string()>& /*progress*/) {}

  /// Asked often, from any thread. A job that is stopped saves its checkpoint, if it has one, and
  /// throws a limit error.
  [[nodiscard]] virtual Stop stop() const { return Stop::none; }
  // These two are for a host that may end the process when a job is slow to stop.
  /// Whether ending it now would lose work that the job is able to save.
  virtual void set_patient(bool /*patient*/) {}
  /// The job has made a file that should not outlive the process.
  virtual void remove_on_exit(const std::string& /*path*/) {}
};

/// Calls `work`, in which any long call into the library polls the host and stops when it says so.
/// That throws a limit error.
void run_for(Host& host, const std::function<void()>& work);

}  // namespace life
