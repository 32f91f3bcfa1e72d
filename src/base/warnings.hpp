#pragma once

#include <string>
#include <utility>

#include "life/error.hpp"

namespace life {

/// Where warnings and notes go. By default, nowhere.
class Warnings {
 public:
  Warnings() = default;
  Warnings(WarningHandler handler, bool strict) : handler_(std::move(handler)), strict_(strict) {}
  /// From `ReadOptions` or `WriteOptions`.
  template <class Options>
  explicit Warnings(const Options& options) : Warnings(options.warn, options.strict) {}

  /// Whether anyone would hear a warning, for those that are costly to find.
  [[nodiscard]] bool are_heard() const noexcept { return strict_ || handler_; }

  /// The result may not be what was meant. When strict, this throws.
  void warn(const Place& place, const std::string& text) const {
    if (strict_) throw Error(text, place);
    if (handler_) handler_(Error("warning: " + text, place).what());
  }
  /// The result follows a default that may surprise.
  void note(const Place& place, const std::string& text) const {
    if (handler_) handler_(Error("note: " + text, place).what());
  }

 private:
  WarningHandler handler_;
  bool strict_ = false;
};

}  // namespace life
