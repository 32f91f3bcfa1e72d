#include "io/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/machine.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

namespace life {

LineReader::LineReader(std::unique_ptr<ByteSource> source, std::string name)
    : source_(std::move(source)), name_(std::move(name)) {}

/// Reads on, and leaves a NUL after the last byte. False at the end of the stream.
bool LineReader::fill() {
  constexpr std::size_t kBlock = std::size_t{32} * 1024;
  if (ended_) return false;
  const std::uint64_t keep = held_ ? held_->offset : before_.offset;
  if (keep > start_) std::memmove(buffer_.get(), at(keep), end_ - keep);
  start_ = keep;
  const std::size_t used = end_ - start_;
  try {
    if (capacity_ < used + kBlock) {
      const std::size_t capacity = used + used / 4 + 2 * kBlock;
      if (used > kBlock) {
        require_memory("this line", static_cast<double>(capacity), available_memory() / 2,
                       "break it up");
      }
      charge_.resize(capacity);
      void* const grown = std::realloc(buffer_.get(), capacity + 1);
      if (grown == nullptr) throw std::bad_alloc();
      static_cast<void>(buffer_.release());
      buffer_.reset(static_cast<char*>(grown));
      capacity_ = capacity;
    }
    const std::size_t size = source_->read({at(end_), kBlock});
    end_ += size;
    ended_ = size == 0;
    stop_point(size);
  } catch (const Error& error) {
    throw error.within({name_, end_ == 0 ? 0 : now_.line + 1});
  }
  *at(end_) = '\0';
  return !ended_;
}

std::optional<std::string_view> LineReader::next() {
  stop_point(line_.size() + 1);  // lines that were held are read again without a fill
  before_ = now_;
  if (now_.offset == end_ && !fill()) return std::nullopt;
  if (now_.after_cr && *at(now_.offset) == '\n') ++now_.offset;
  now_.after_cr = false;
  if (now_.offset == end_ && !fill()) return std::nullopt;

  std::uint64_t stop = now_.offset;
  do {
    stop += std::strcspn(at(stop), "\r\n");
  } while (stop == end_ && fill());
  line_ = {at(now_.offset), stop - now_.offset};
  ++now_.line;
  if (stop < end_ && *at(stop) == '\0') {
    throw Error(
        "this is not a text file: it holds a zero byte; give a pattern file, plain or gzipped",
        place_of(line_.substr(line_.size())));
  }
  now_.after_cr = *at(stop) == '\r';
  now_.offset = std::min(stop + 1, end_);

  take_prefix(line_, "\xEF\xBB\xBF");  // on any line, since files are joined with cat
  if (stop == end_ && line_.ends_with('\x1A')) line_.remove_suffix(1);  // DOS's end-of-file mark
  blank_lines_ = trim_right(line_).empty() ? blank_lines_ + 1 : 0;
  if (blank_lines_ > limits::kBlankLines) {
    throw Error::limit("over four million blank lines in a row; remove them", place());
  }
  return cut_ ? cut_(line_) : line_;
}

std::optional<std::string_view> LineReader::next_filled() {
  while (const auto line = next()) {
    if (const std::string_view text = trim(*line); !text.empty()) return text;
  }
  return std::nullopt;
}

std::optional<std::string_view> LineReader::next_verbatim() {
  if (!next()) return std::nullopt;
  if (std::exchange(now_.after_cr, false) && (now_.offset < end_ || fill()) &&
      *at(now_.offset) == '\n')
    ++now_.offset;
  return std::string_view(at(before_.offset), now_.offset - before_.offset);
}

std::string_view LineReader::peek(std::size_t count) {
  while (end_ - now_.offset < count && fill()) {
  }
  return {at(now_.offset), std::min<std::size_t>(count, end_ - now_.offset)};
}

void LineReader::skip(std::size_t count) noexcept {
  now_.offset += count;
  before_ = now_;
}

void LineReader::rewind() noexcept {
  now_ = before_ = held_.value_or(now_);
  held_.reset();
  blank_lines_ = 0;
}

void LineReader::start_pattern(std::size_t expected) {
  pattern_start_ = now_.offset;
  source_->start_pattern(expected);
}

Place LineReader::place_of(std::string_view piece) const {
  const auto offset = static_cast<std::size_t>(piece.data() - line_.data());
  return {name_, now_.line, count_characters(line_.substr(0, offset)) + 1};
}

}  // namespace life
