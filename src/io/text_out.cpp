#include "io/text_out.hpp"

#include <utility>

#include "base/stop.hpp"

namespace life {

void TextOut::flush() {
  const std::size_t size = std::exchange(used_, 0);
  if (size > 0) sink_({buffer_.data(), size});
}

void TextOut::make_room(std::size_t size) {
  constexpr std::size_t kBlock = std::size_t{64} * 1024;
  if (used_ >= kBlock) {
    stop_point(used_);
    flush();
  }
  if (used_ + size > buffer_.size()) buffer_.resize(2 * used_ + size);
}

}  // namespace life
