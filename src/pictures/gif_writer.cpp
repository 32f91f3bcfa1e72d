#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>

#include "life/error.hpp"
#include "pattern/states.hpp"
#include "pictures/guarded_sink.hpp"
#include "pictures/raster.hpp"

namespace life {
namespace {

/// A box of pixels or dots. Its right and bottom edges lie outside it.
struct Patch {
  std::size_t left;
  std::size_t top;
  std::size_t right;
  std::size_t bottom;
};

/// After the first frame, it stores only what changed, and leaves the rest transparent.
class Gif final : public PictureWriter {
 public:
  explicit Gif(const PictureSetup& setup)
      : raster_(setup, false),
        out_(setup.sink),
        // Viewers take a delay under two hundredths to mean ten.
        hundredths_(static_cast<int>(
            std::clamp(setup.options.delay_ms / 10 + setup.options.delay_ms % 10 / 5, 2U, 65535U))),
        clear_(static_cast<Palette::Index>(raster_.colours().size())) {}
  ~Gif() override {
    out_.disconnect();  // an abandoned file must not get the mark of a whole one
    close();
  }

  void open() {
    int error = 0;
    gif_ = EGifOpen(
        &out_,
        [](GifFileType* gif, const GifByteType* bytes, int size) {
          static_cast<GuardedSink*>(gif->UserData)->write(bytes, static_cast<std::size_t>(size));
          return size;
        },
        &error);
    if (gif_ == nullptr) throw std::bad_alloc();

    std::array<GifColorType, kMostStates> colours{};
    std::ranges::transform(raster_.colours(), colours.begin(), [](Colour c) {
      return GifColorType{c.red, c.green, c.blue};
    });
    const int bits = GifBitSize(clear_ + 1);
    const ColorMapObject map{1 << bits, bits, false, colours.data()};
    EGifSetGifVersion(gif_, true);
    require(EGifPutScreenDesc(gif_, static_cast<int>(raster_.layout().width()),
                              static_cast<int>(raster_.layout().height()), 8, 0, &map));

    constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
    require(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif_, kLoopExtension.size(), kLoopExtension.data()));
    require(EGifPutExtensionBlock(gif_, kForEver.size(), kForEver.data()));
    require(EGifPutExtensionTrailer(gif_));
  }

  void add(const Scene& scene) override {
    if (gif_ == nullptr) throw Error("the GIF is finished; add frames before finishing it");
    const std::vector<Palette::Index> before = raster_.dots();
    raster_.draw(scene);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths_,
                                       before.empty() ? NO_TRANSPARENT_COLOR : clear_};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const Patch patch = before.empty()
                            ? Patch{0, 0, raster_.layout().width(), raster_.layout().height()}
                            : changed_pixels(before);
    const int width = static_cast<int>(patch.right - patch.left);
    require(EGifPutImageDesc(gif_, static_cast<int>(patch.left), static_cast<int>(patch.top), width,
                             static_cast<int>(patch.bottom - patch.top), false, nullptr));
    for (std::size_t y = patch.top; y < patch.bottom; ++y) {
      std::vector<Palette::Index>& row = raster_.pixel_row(y);
      if (!before.empty()) clear_unchanged(row, y, before);
      require(EGifPutLine(gif_, &row[patch.left], width));
    }
  }

  void finish() override {
    close();
    out_.rethrow();
  }

 private:
  /// Never empty, since a frame must have a pixel.
  [[nodiscard]] Patch changed_pixels(const std::vector<Palette::Index>& before) const {
    const DotLayout& layout = raster_.layout();
    Patch dots{layout.columns, layout.rows, 0, 0};
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (before[i] == raster_.dots()[i]) continue;
      const std::size_t x = i % layout.columns;
      const std::size_t y = i / layout.columns;
      dots = {std::min(dots.left, x), std::min(dots.top, y), std::max(dots.right, x + 1), y + 1};
    }
    if (dots.right == 0) return {0, 0, 1, 1};
    return {dots.left * layout.scale, dots.top * layout.scale, dots.right * layout.scale,
            dots.bottom * layout.scale};
  }

  void clear_unchanged(std::vector<Palette::Index>& row, std::size_t y,
                       const std::vector<Palette::Index>& before) const {
    const DotLayout& layout = raster_.layout();
    if (layout.has_grid) std::ranges::replace(row, Palette::kGrid, clear_);
    const std::size_t first = y / layout.scale * layout.columns;
    for (std::size_t x = 0; x < layout.columns; ++x) {
      if (before[first + x] == raster_.dots()[first + x])
        std::fill_n(&row[x * layout.scale], layout.scale, clear_);
    }
  }

  void close() {
    int error = 0;
    if (gif_ != nullptr) EGifCloseFile(std::exchange(gif_, nullptr), &error);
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
  GifFileType* gif_ = nullptr;
};

}  // namespace

std::unique_ptr<PictureWriter> draw_gif(const PictureSetup& setup) {
  auto gif = std::make_unique<Gif>(setup);
  gif->open();
  return gif;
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
