// The layers between a file's bytes and its text: gzip, then UTF-16.
#include <utf8.h>
#include <zlib.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "base/encoding_guesses.hpp"
#include "io/byte_source.hpp"
#include "io/limits.hpp"
#include "life/error.hpp"

namespace life {
namespace {

constexpr std::size_t kReadBlock = std::size_t{16} * 1024;

/// Lets a layer look at the next bytes before it takes them.
class Lookahead final : public ByteSource {
 public:
  explicit Lookahead(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}
  /// For bytes that are all at hand.
  explicit Lookahead(std::string bytes) : held_(std::move(bytes)), ended_(true) {}

  /// At least `count` bytes, unless the stream ends first.
  std::string_view peek(std::size_t count) {
    while (held_.size() - offset_ < count && !ended_) {
      held_.erase(0, std::exchange(offset_, 0));
      const std::size_t kept = held_.size();
      held_.resize(kept + kReadBlock);
      held_.resize(kept + source_->read(std::span(held_).subspan(kept)));
      ended_ = held_.size() == kept;
    }
    return std::string_view(held_).substr(offset_);
  }
  void skip(std::size_t count) { offset_ += count; }

  std::size_t read(std::span<char> buffer) override {
    if (offset_ == held_.size()) return ended_ ? 0 : source_->read(buffer);
    const std::size_t size = held_.copy(buffer.data(), buffer.size(), offset_);
    skip(size);
    return size;
  }
  void start_pattern(std::size_t expected) override {
    if (source_) source_->start_pattern(expected);
  }

 private:
  std::unique_ptr<ByteSource> source_;
  std::string held_;
  std::size_t offset_ = 0;
  bool ended_ = false;
};

class Gunzip final : public ByteSource {
 public:
  explicit Gunzip(std::unique_ptr<Lookahead> source) : source_(std::move(source)) {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    if (inflateInit2(&stream_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  ~Gunzip() override { inflateEnd(&stream_); }

  std::size_t read(std::span<char> buffer) override {
    const auto wanted = static_cast<uInt>(std::min<std::size_t>(buffer.size(), 1U << 20U));
    stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream_.avail_out = wanted;
    while (stream_.avail_out == wanted && inflate_more()) {
    }
    const std::size_t size = wanted - stream_.avail_out;
    if (size > allowance_) {
      throw Error::limit(
          "the gzip data unpacks to over 256 MiB for one pattern, at a ratio that real "
          "files do not have; if it is genuine, pipe it through zcat");
    }
    allowance_ -= size;
    return size;
  }
  void start_pattern(std::size_t expected) override { allowance_ = limits::kFreeBytes + expected; }

 private:
  bool inflate_more() {
    const std::string_view input = source_->peek(1);
    if (between_members_) {
      if (input.empty()) return false;
      if (input[0] == 0) {  // tapes and tar pad a file with zeros, which gzip accepts
        source_->skip(std::min(input.find_first_not_of('\0'), input.size()));
        return true;
      }
      inflateReset(&stream_);
    }
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(input.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw Error("the gzip data is cut short; fetch the file again");
    if (status != Z_OK && status != Z_STREAM_END)
      throw Error("the gzip data is damaged; fetch the file again");
    between_members_ = status == Z_STREAM_END;
    source_->skip(input.size() - stream_.avail_in);
    allowance_ += limits::kExpansion * (input.size() - stream_.avail_in);
    return true;
  }

  std::unique_ptr<Lookahead> source_;
  z_stream stream_{};
  bool between_members_ = false;
  std::size_t allowance_ = limits::kFreeBytes;
};

class FromUtf16 final : public ByteSource {
 public:
  FromUtf16(std::unique_ptr<Lookahead> source, std::endian order)
      : source_(std::move(source)), high_byte_(order == std::endian::big ? 0 : 1) {}

  /// `buffer` must hold at least six bytes.
  std::size_t read(std::span<char> buffer) override {
    const std::string_view bytes = source_->peek(4).substr(0, buffer.size() / 3 * 2);
    if (bytes.size() == 1)
      throw Error("the UTF-16 text ends inside a character; the file is cut short");
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
      units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high_byte_]) << 8U |
                                     static_cast<unsigned char>(bytes[at + 1 - high_byte_]));
    if (units.size() > 1 && units.back() >> 10U == 0x36) units.pop_back();  // half of a pair
    source_->skip(2 * units.size());
    try {
      return static_cast<std::size_t>(utf8::utf16to8(units.begin(), units.end(), buffer.data()) -
                                      buffer.data());
    } catch (const utf8::invalid_utf16&) {
      return static_cast<std::size_t>(encoding_guesses::damaged_utf16(units, buffer.data()) -
                                      buffer.data());
    }
  }
  void start_pattern(std::size_t expected) override { source_->start_pattern(expected); }

 private:
  std::unique_ptr<Lookahead> source_;
  std::size_t high_byte_;
};

/// None if the text is not UTF-16.
std::optional<std::endian> utf16_order(std::string_view start) {
  if (start.starts_with("\xFE\xFF")) return std::endian::big;
  if (start.starts_with("\xFF\xFE")) return std::endian::little;
  return encoding_guesses::unmarked_utf16(start);
}

}  // namespace

std::unique_ptr<ByteSource> open_bytes(std::string bytes) {
  return std::make_unique<Lookahead>(std::move(bytes));
}

std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> source, Encoding* found) {
  Encoding encoding;
  auto top = std::make_unique<Lookahead>(std::move(source));
  for (int layers = 0; top->peek(2).starts_with("\x1F\x8B"); ++layers) {
    if (layers == limits::kGzipLayers)
      throw Error("the file is gzipped again and again; unpack it first");
    top = std::make_unique<Lookahead>(std::make_unique<Gunzip>(std::move(top)));
    encoding.gzipped = true;
  }
  encoding.utf16 = utf16_order(top->peek(4));
  if (found != nullptr) *found = encoding;
  if (encoding.utf16) return std::make_unique<FromUtf16>(std::move(top), *encoding.utf16);
  return top;
}

std::string to_utf16(std::string_view text, std::endian order) {
  std::u16string units;
  utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  std::string bytes;
  for (const char16_t unit : units) {
    const char high = static_cast<char>(unit >> 8U);
    const char low = static_cast<char>(unit);
    bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

}  // namespace life
