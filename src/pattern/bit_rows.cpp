#include "pattern/bit_rows.hpp"

#include <algorithm>

#include "base/pages.hpp"

namespace life {
namespace {

/// Zero words are kept inside a span as long as they cost less than starting another.
constexpr std::int64_t kWidestGap = sizeof(BitRows::Span) / sizeof(std::uint64_t);

/// Walks the words of a `BitRows` one at a time.
class WordCursor {
 public:
  explicit WordCursor(const BitRows& rows) : rows_(rows), spans_(rows.spans()) {}

  [[nodiscard]] bool done() const { return spans_.empty(); }
  [[nodiscard]] std::pair<std::int64_t, std::int64_t> position() const {
    return {spans_[0].y, spans_[0].column + static_cast<std::int64_t>(index_)};
  }
  std::uint64_t take() {
    const std::uint64_t bits = rows_.words(spans_[0])[index_];
    if (++index_ == spans_[0].count) {
      stop_point(index_);
      spans_ = spans_.subspan(1);
      index_ = 0;
    }
    return bits;
  }

 private:
  const BitRows& rows_;
  std::span<const BitRows::Span> spans_;
  std::size_t index_ = 0;
};

/// Calls `visit(y, column, first, second)` wherever either has a word, until it returns false.
template <class Visit>
bool for_each_word_pair(const BitRows& a, const BitRows& b, Visit visit) {
  WordCursor left(a);
  WordCursor right(b);
  while (!left.done() || !right.done()) {
    const bool from_left = !left.done() && (right.done() || left.position() <= right.position());
    const bool from_right = !right.done() && (left.done() || right.position() <= left.position());
    const auto [y, column] = from_left ? left.position() : right.position();
    if (!visit(y, column, from_left ? left.take() : 0, from_right ? right.take() : 0)) return false;
  }
  return true;
}

}  // namespace

void BitRows::add_word(std::int64_t y, std::int64_t column, std::uint64_t bits) {
  if (bits == 0) return;
  if (!spans_.empty() && spans_.back().y == y) {
    Span& span = spans_.back();
    const std::int64_t gap = column - span.column - static_cast<std::int64_t>(span.count);
    if (gap < 0) {
      words_.back() |= bits;
      return;
    }
    if (gap <= kWidestGap) {
      for (std::int64_t i = 0; i < gap; ++i) words_.push_back(0);
      words_.push_back(bits);
      span.count = words_.size() - span.first;
      return;
    }
  }
  stop_point(spans_.empty() ? 1 : spans_.back().count);
  spans_.push_back({y, column, words_.size(), 1});
  words_.push_back(bits);
}

void BitRows::add_bits(std::int64_t y, std::int64_t x, std::uint64_t bits) {
  const std::int64_t shift = x & 63;
  add_word(y, x >> 6, bits << shift);
  if (shift != 0) add_word(y, (x >> 6) + 1, bits >> (64 - shift));
}

void BitRows::add_run(std::int64_t y, std::int64_t x, std::int64_t length) {
  if (const std::int64_t head = 64 - (x & 63); length - head >= 64) {
    // A few digits can ask for millions of whole words.
    add_bits(y, x, low_bits(head));
    const std::int64_t whole = (length - head) / 64;
    words_.insert(words_.end(), static_cast<std::size_t>(whole), ~std::uint64_t{0});
    spans_.back().count += static_cast<std::size_t>(whole);
    x += head + 64 * whole;
    length -= head + 64 * whole;
  }
  for (; length > 0; x += 64, length -= 64) add_bits(y, x, low_bits(length));
}

void BitRows::add_row(std::int64_t y, std::span<const std::uint64_t> words) {
  stop_point(words.size());
  while (!words.empty() && words.back() == 0) words = words.first(words.size() - 1);
  std::int64_t column = 0;
  for (; !words.empty() && words.front() == 0; ++column) words = words.subspan(1);
  if (words.empty()) return;
  spans_.push_back({y, column, words_.size(), words.size()});
  words_.insert(words_.end(), words.begin(), words.end());
}

void BitRows::reserve(Size size) {
  const auto height = static_cast<std::size_t>(size.height);
  spans_.reserve(height);
  words_.reserve(height * words_for(size.width));
  prefer_huge_pages(words_.data(), words_.capacity() * sizeof(std::uint64_t));
}

std::span<const BitRows::Span> BitRows::spans(std::int64_t top,
                                              std::int64_t bottom) const noexcept {
  const auto above = [](const Span& span, std::int64_t y) { return span.y < y; };
  const auto first = std::lower_bound(spans_.begin(), spans_.end(), top, above);
  return {first, std::lower_bound(first, spans_.end(), bottom, above)};
}

std::uint64_t BitRows::population() const {
  constexpr std::size_t kPiece = 1 << 16;
  std::uint64_t count = 0;
  for (std::span rest = words_; !rest.empty(); rest = rest.subspan(std::min(kPiece, rest.size()))) {
    const std::span piece = rest.first(std::min(kPiece, rest.size()));
    stop_point(piece.size() / 8);
    for (const std::uint64_t bits : piece) count += count_bits(bits);
  }
  return count;
}

std::optional<Extent> BitRows::extent() const noexcept {
  if (empty()) return std::nullopt;
  Extent extent{INT64_MAX, spans_.front().y, INT64_MIN, spans_.back().y + 1};
  for (const Span& span : spans_) {
    const std::int64_t end = span.column + static_cast<std::int64_t>(span.count);
    extent.left = std::min(extent.left, span.column * 64 + std::countr_zero(words(span).front()));
    extent.right = std::max(extent.right, end * 64 - std::countl_zero(words(span).back()));
  }
  return extent;
}

void BitRows::copy_row(std::int64_t y, std::int64_t left,
                       std::span<std::uint64_t> out) const noexcept {
  std::fill(out.begin(), out.end(), 0);
  const std::int64_t shift = left & 63;
  const std::int64_t size = std::ssize(out);
  for (const Span& span : spans(y, y + 1)) {
    const std::int64_t offset = span.column - (left >> 6);
    const std::int64_t end = std::min(offset + static_cast<std::int64_t>(span.count), size + 1);
    if (shift == 0 && offset >= 0 && end <= size) {
      std::ranges::copy(words(span), out.begin() + offset);
      continue;
    }
    for (std::int64_t i = std::max<std::int64_t>(offset, 0); i < end; ++i) {
      const std::uint64_t bits = words(span)[static_cast<std::size_t>(i - offset)];
      if (i < size) out[static_cast<std::size_t>(i)] |= bits >> shift;
      if (i > 0 && shift != 0) out[static_cast<std::size_t>(i - 1)] |= bits << (64 - shift);
    }
  }
}

BitRows BitRows::moved(Cell offset) const {
  BitRows result;
  result.words_.reserve(words_.size() + spans_.size());
  for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
    result.add_bits(y + offset.y, x + offset.x, bits);
  });
  return result;
}

BitRows BitRows::cropped(const Extent& extent) const {
  BitRows result;
  for (const Span& span : spans(extent.top, extent.bottom)) {
    const std::int64_t end =
        std::min(span.column + static_cast<std::int64_t>(span.count), (extent.right >> 6) + 1);
    for (std::int64_t column = std::max(span.column, extent.left >> 6); column < end; ++column) {
      const std::uint64_t inside =
          low_bits(extent.right - column * 64) & ~low_bits(extent.left - column * 64);
      result.add_word(span.y, column,
                      words(span)[static_cast<std::size_t>(column - span.column)] & inside);
    }
  }
  return result;
}

BitRows combine(const BitRows& a, const BitRows& b, Combination keep) {
  BitRows result;
  if (keep == Combination::either) {
    result.spans_.reserve(a.spans_.size() + b.spans_.size());
    result.words_.reserve(a.words_.size() + b.words_.size());
  }
  for_each_word_pair(
      a, b, [&](std::int64_t y, std::int64_t column, std::uint64_t first, std::uint64_t second) {
        result.add_word(y, column, combine(first, second, keep));
        return true;
      });
  return result;
}

bool operator==(const BitRows& a, const BitRows& b) {
  return for_each_word_pair(
      a, b, [](std::int64_t, std::int64_t, std::uint64_t first, std::uint64_t second) {
        return first == second;
      });
}

}  // namespace life
