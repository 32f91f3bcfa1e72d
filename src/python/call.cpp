#include "python/call.hpp"

#include <thread>

namespace life::python {
namespace {

constinit std::atomic<int> calls_without_python{0};
constinit std::atomic<bool> is_exiting{false};

}  // namespace

void Call::release_python() {
  ++calls_without_python;
  thread_ = PyEval_SaveThread();
}

/// Before 3.14, Python ends a thread that asks while the interpreter exits. That would unwind
/// through functions that may not throw, and abort the process, so the thread sleeps instead.
void Call::take_python() {
  struct SleepIfUnwound {
    bool is_unwound = true;
    ~SleepIfUnwound() {
      while (is_unwound) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } guard;
  --calls_without_python;
  PyEval_RestoreThread(thread_);
  guard.is_unwound = false;
}

void Call::stop_all() {
  // The count is too high after a fork, so the wait has an end.
  constexpr int kMostMilliseconds = 500;
  is_exiting = true;
  for (int waited = 0; calls_without_python > 0 && waited < kMostMilliseconds; ++waited)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

void Call::run_without_python(const std::function<void()>& work) {
  std::exception_ptr failure;
  release_python();
  try {
    run_for(*this, work);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  take_python();
  if (raised_ || failure) std::rethrow_exception(raised_ ? raised_ : failure);
  if (!warnings_.empty()) nb::module_::import_("life._errors").attr("warn")(warnings_);
}

void Call::with_python(const std::function<void()>& work) {
  if (has_raised_) return;
  take_python();
  try {
    work();
  } catch (const std::exception&) {
    raised_ = std::current_exception();
    has_raised_ = true;
  }
  release_python();
}

WarningHandler Call::warning_handler() {
  return [this](const std::string& text) {
    const std::scoped_lock lock(warnings_mutex_);
    warnings_.push_back(text);
  };
}

void Call::poll(const std::function<std::string()>& /*progress*/) {
  // While another thread runs Python, each turn with the GIL waits for 5 ms.
  constexpr std::chrono::milliseconds kBetweenPolls{100};
  if (Clock::now() - last_poll_ < kBetweenPolls) return;
  with_python([] {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  });
  last_poll_ = Clock::now();
}

Host::Stop Call::stop() const { return has_raised_ || is_exiting ? Stop::interrupt : Stop::none; }

}  // namespace life::python
