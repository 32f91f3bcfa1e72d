#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "formats/record_reader.hpp"

namespace life::cli {

/// One frame to start from, or why an input gave none.
struct Start {
  std::string input;         ///< its name, or `soup:SEED`
  std::optional<Soup> soup;  ///< made only when asked for, so that a worker thread can do it
  std::optional<Frame> frame;
  std::optional<Error> error;

  /// Throws the error if there is one.
  [[nodiscard]] Frame take(const BoardOptions& board);
};

/// The starts that the command line names: every frame of every input, or the soups.
class Starts {
 public:
  Starts(const Arguments& arguments, Console& console, bool prefer_infinite);

  /// After a bad input it goes on with the next.
  [[nodiscard]] std::optional<Start> next();

  [[nodiscard]] const std::optional<Soups>& soups() const noexcept { return soups_; }
  [[nodiscard]] const BoardOptions& board() const noexcept { return options_.board; }
  /// Whether there are surely several.
  [[nodiscard]] bool is_batch() const noexcept {
    return soups_ ? soups_->count > 1 : inputs_.size() > 1;
  }

 private:
  ReadOptions options_;
  std::optional<Soups> soups_;
  std::vector<std::string> inputs_;
  std::uint64_t index_ = 0;
  std::optional<RecordReader> reader_;
};

/// The inputs, or standard input if there are none and it is no terminal.
[[nodiscard]] std::vector<std::string> inputs_or_stdin(const Arguments& arguments);

}  // namespace life::cli
