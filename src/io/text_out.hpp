#pragma once

#include <string>
#include <string_view>

#include "base/formatted.hpp"
#include "life/write.hpp"

namespace life {

/// Gathers small pieces into blocks for a sink.
class TextOut {
 public:
  explicit TextOut(Sink sink) : sink_(std::move(sink)) {}

  /// Room for `size` more bytes, of which `advance_to` keeps those that were used.
  char* reserve(std::size_t size) {
    if (used_ + size > buffer_.size()) make_room(size);
    return buffer_.data() + used_;
  }
  void advance_to(const char* end) noexcept {
    used_ = static_cast<std::size_t>(end - buffer_.data());
  }

  void put(std::string_view text) { used_ += text.copy(reserve(text.size()), text.size()); }
  template <class... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    put(formatted(format, std::forward<Arguments>(arguments)...));
  }
  /// Removes some of the bytes that were added last.
  void take_back(std::size_t size) noexcept { used_ -= size; }
  void flush();
  void discard() noexcept { used_ = 0; }

 private:
  void make_room(std::size_t size);

  Sink sink_;
  std::string buffer_;
  std::size_t used_ = 0;
};

}  // namespace life
