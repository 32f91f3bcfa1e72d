// The layers between a file's bytes and its text: gzip, then UTF-16.
#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "formats/io/byte_source.hpp"
#include "formats/limits.hpp"
#include "life/error.hpp"

namespace life {
namespace {

constexpr std::size_t kReadBlock = std::size_t{16} * 1024;

/// Lets a layer look at the next bytes before it takes them.
class Lookahead final : public ByteSource {
 public:
  explicit Lookahead(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}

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
  void start_pattern(std::size_t expected) override { source_->start_pattern(expected); }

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
  FromUtf16(std::unique_ptr<Lookahead> source, bool big_endian)
      : source_(std::move(source)), high_byte_(big_endian ? 0 : 1) {}

  /// `buffer` must hold at least four bytes.
  std::size_t read(std::span<char> buffer) override {
    std::size_t size = 0;
    while (size + 4 <= buffer.size()) {
      const std::string_view bytes = source_->peek(4);
      if (bytes.empty()) break;
      if (bytes.size() == 1)
        throw Error("the UTF-16 text ends inside a character; the file is cut short");
      char32_t code = unit(bytes);
      source_->skip(2);
      if (code >> 10U == 0x36 && bytes.size() >= 4 && unit(bytes.substr(2)) >> 10U == 0x37) {
        code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(bytes.substr(2)) & 0x3FFU));
        source_->skip(2);
      }
      size += to_utf8(code).copy(&buffer[size], 4);
    }
    return size;
  }
  void start_pattern(std::size_t expected) override { source_->start_pattern(expected); }

 private:
  [[nodiscard]] char32_t unit(std::string_view bytes) const {
    return char32_t{static_cast<unsigned char>(bytes[high_byte_])} << 8U |
           static_cast<unsigned char>(bytes[1 - high_byte_]);
  }

  std::unique_ptr<Lookahead> source_;
  std::size_t high_byte_;
};

/// Whether the text is big-endian, or none if it is not UTF-16. Without a byte-order mark, the
/// zero halves of ASCII characters give it away.
std::optional<bool> utf16_order(std::string_view start) {
  if (start.starts_with("\xFE\xFF") || start.starts_with("\xFF\xFE")) return start[0] == '\xFE';
  if (start.size() < 4) return std::nullopt;
  if (start[0] == 0 && start[1] != 0 && start[2] == 0) return true;
  if (start[0] != 0 && start[1] == 0 && start[3] == 0) return false;
  return std::nullopt;
}

}  // namespace

std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> source) {
  auto top = std::make_unique<Lookahead>(std::move(source));
  for (int layers = 0; top->peek(2).starts_with("\x1F\x8B"); ++layers) {
    if (layers == limits::kGzipLayers)
      throw Error("the file is gzipped again and again; unpack it first");
    top = std::make_unique<Lookahead>(std::make_unique<Gunzip>(std::move(top)));
  }
  if (const auto big_endian = utf16_order(top->peek(4))) {
    return std::make_unique<FromUtf16>(std::move(top), *big_endian);
  }
  return top;
}

}  // namespace life
