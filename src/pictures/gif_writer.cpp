#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>

#include "life/error.hpp"
#include "pattern/states.hpp"
#include "pictures/guarded_sink.hpp"
#include "pictures/lzw_encoder.hpp"
#include "pictures/raster.hpp"

namespace life {
namespace {

/// A box of pixels or dots. Its right and bottom edges lie outside it.
struct Patch {
  std::size_t left;
  std::size_t top;
  std::size_t right;
  std::size_t bottom;

  [[nodiscard]] std::size_t width() const noexcept { return right - left; }
};

int write_gif_bytes(GifFileType* gif, const GifByteType* bytes, int size) {
  static_cast<GuardedSink*>(gif->UserData)->write(bytes, static_cast<std::size_t>(size));
  return size;
}

void close_gif(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

/// After the first frame, it stores only what changed, and leaves the rest transparent.
class Gif final : public PictureWriter {
 public:
  explicit Gif(const PictureSetup& setup)
      : raster_(setup, false),
        out_(setup.sink),
        // Viewers take a delay under two hundredths to mean ten.
        hundredths_(static_cast<int>(
            std::clamp(setup.options.delay_ms / 10 + setup.options.delay_ms % 10 / 5, 2U, 65535U))),
        clear_(static_cast<Palette::Index>(raster_.colours().size())),
        encoder_(GifBitSize(clear_ + 1), clear_, [this](const std::uint8_t* block) {
          require(EGifPutCodeNext(gif_.get(), block));
        }) {
    if (gif_ == nullptr) throw std::bad_alloc();

    std::array<GifColorType, kMostStates> colours{};
    std::ranges::transform(raster_.colours(), colours.begin(), [](Colour c) {
      return GifColorType{c.red, c.green, c.blue};
    });
    const int bits = GifBitSize(clear_ + 1);
    const ColorMapObject map{1 << bits, bits, false, colours.data()};
    EGifSetGifVersion(gif_.get(), true);
    require(EGifPutScreenDesc(gif_.get(), static_cast<int>(raster_.layout().width()),
                              static_cast<int>(raster_.layout().height()), 8, 0, &map));

    constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif_.get(), kLoopExtension.size(), kLoopExtension.data()));
    require(EGifPutExtensionBlock(gif_.get(), kForEver.size(), kForEver.data()));
    require(EGifPutExtensionTrailer(gif_.get()));
  }
  /// An abandoned file must not get the mark of a whole one.
  ~Gif() override { out_.disconnect(); }

  void add(const Scene& scene) override {
    if (gif_ == nullptr) throw Error("the GIF is finished; add frames before finishing it");
    raster_.draw(scene);
    const bool is_first = shown_.empty();
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths_,
                                       is_first ? NO_TRANSPARENT_COLOR : clear_};
    const Patch patch = is_first ? Patch{0, 0, raster_.layout().width(), raster_.layout().height()}
                                 : changed_pixels();
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(
        EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    require(EGifPutImageDesc(gif_.get(), static_cast<int>(patch.left), static_cast<int>(patch.top),
                             static_cast<int>(patch.width()),
                             static_cast<int>(patch.bottom - patch.top), false, nullptr));
    encoder_.begin_image();
    is_first ? put_all() : put_changes(patch);
    encoder_.end_image();
    require(EGifPutCodeNext(gif_.get(), nullptr));
  }

  void finish() override {
    gif_.reset();
    out_.rethrow();
  }

 private:
  /// Never empty, since a frame must have a pixel.
  [[nodiscard]] Patch changed_pixels() const {
    const DotLayout& layout = raster_.layout();
    Patch dots{layout.columns, layout.rows, 0, 0};
    raster_.for_each_redrawn([&](std::size_t i) {
      if (shown_[i] == raster_.dots()[i]) return;
      const std::size_t x = i % layout.columns;
      const std::size_t y = i / layout.columns;
      dots = {std::min(dots.left, x), std::min(dots.top, y), std::max(dots.right, x + 1), y + 1};
    });
    if (dots.right == 0) return {0, 0, 1, 1};
    return {dots.left * layout.scale, dots.top * layout.scale, dots.right * layout.scale,
            dots.bottom * layout.scale};
  }

  void put_all() {
    for (std::size_t y = 0; y < raster_.layout().height(); ++y) {
      for (const Palette::Index colour : raster_.pixel_row(y)) encoder_.put(colour);
    }
    shown_ = raster_.dots();
  }

  /// The grid never changes, so only the inside of a dot is drawn.
  void put_changes(const Patch& patch) {
    const DotLayout& layout = raster_.layout();
    std::size_t done = 0;          // of the patch's pixels
    std::vector<std::size_t> row;  // the changed dots of one row
    const auto put_row = [&] {
      const std::size_t top = row[0] / layout.columns * layout.scale - patch.top;
      for (std::size_t y = top + layout.border(); y < top + layout.scale; ++y) {
        for (const std::size_t dot : row) {
          const std::size_t left =
              y * patch.width() + dot % layout.columns * layout.scale - patch.left;
          encoder_.put_transparent(left + layout.border() - done);
          for (done = left + layout.border(); done < left + layout.scale; ++done)
            encoder_.put(shown_[dot]);
        }
      }
      row.clear();
    };
    raster_.for_each_redrawn([&](std::size_t dot) {
      if (shown_[dot] == raster_.dots()[dot]) return;
      shown_[dot] = raster_.dots()[dot];
      if (!row.empty() && dot / layout.columns != row[0] / layout.columns) put_row();
      row.push_back(dot);
    });
    if (!row.empty()) put_row();
    encoder_.put_transparent(patch.width() * (patch.bottom - patch.top) - done);
  }

  /// With valid sizes and a sink that never says no, only a lack of memory can fail.
  void require(int status) const {
    if (status == GIF_ERROR) throw std::bad_alloc();
    out_.rethrow();
  }

  Raster raster_;
  GuardedSink out_;
  int hundredths_;
  Palette::Index clear_;  // the transparent one
  LzwEncoder encoder_;
  std::vector<Palette::Index> shown_;  // the dots of the frames so far
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_{
      EGifOpen(&out_, write_gif_bytes, nullptr), close_gif};
};

}  // namespace

std::unique_ptr<PictureWriter> draw_gif(const PictureSetup& setup) {
  return std::make_unique<Gif>(setup);
}

struct GifWriter::State {
  Rule rule;
  std::unique_ptr<PictureWriter> gif;
};

GifWriter::GifWriter(const Topology& topology, const std::optional<Box>& bounds,
                     const PictureOptions& options, Sink sink)
    : GifWriter(Rule(), topology, bounds, options, std::move(sink)) {}

GifWriter::GifWriter(const Rule& rule, const Topology& topology, const std::optional<Box>& bounds,
                     const PictureOptions& options, Sink sink)
    : state_(std::make_unique<State>(
          State{rule, draw_gif({rule, topology, bounds, options, std::move(sink)})})) {}

GifWriter::GifWriter(GifWriter&&) noexcept = default;
GifWriter& GifWriter::operator=(GifWriter&&) noexcept = default;
GifWriter::~GifWriter() = default;

void GifWriter::add(const Pattern& cells) {
  require_states(cells, state_->rule);
  state_->gif->add({cells});
}

void GifWriter::finish() { state_->gif->finish(); }

}  // namespace life
