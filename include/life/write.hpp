#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "life/error.hpp"
#include "life/format.hpp"
#include "life/frame.hpp"

namespace life {

/// How a JSON frame gives its cells. `none` also leaves a text frame with just its header.
enum class CellStyle { rows, list, rle, none };

struct WriteOptions {
  Format format = Format::text;
  std::optional<Box> view;    ///< shows only these cells
  std::string glyphs = "*·";  ///< live, then dead, for text and grid
  CellStyle cells = CellStyle::rows;
  bool period_column = false;  ///< gives CSV a last column for `Frame::period`
  WarningHandler warn = {};    ///< hears of what the format, or Golly, will not read back
  bool strict = false;         ///< every warning is an error
};

/// Takes the next bytes of output. It reports a failure by throwing.
using Sink = std::function<void(std::string_view)>;

/// Writes frames one after another, in memory that does not grow with their number.
class Writer {
 public:
  /// Throws `Error` if the options do not suit the format.
  Writer(WriteOptions options, Sink sink);
  Writer(Writer&&) noexcept;
  Writer& operator=(Writer&&) noexcept;
  ~Writer();

  /// The whole frame has reached the sink when this returns. A refused frame writes nothing.
  void write(const Frame& frame);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

[[nodiscard]] std::string to_string(const Frame& frame, const WriteOptions& options = {});

}  // namespace life
