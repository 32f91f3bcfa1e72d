#pragma once

#include <exception>
#include <utility>

#include "life/write.hpp"

namespace life {

/// A sink for C libraries to call. An exception must not unwind through them, so it is kept, and
/// the bytes after it are dropped, until `rethrow`.
class GuardedSink {
 public:
  explicit GuardedSink(Sink sink) : sink_(std::move(sink)) {}

  void write(const unsigned char* bytes, std::size_t size) noexcept {
    try {
      if (sink_ && !failure_) sink_({reinterpret_cast<const char*>(bytes), size});
    } catch (...) {
      failure_ = std::current_exception();
    }
  }
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }
  void disconnect() noexcept { sink_ = nullptr; }

 private:
  Sink sink_;
  std::exception_ptr failure_;
};

}  // namespace life
