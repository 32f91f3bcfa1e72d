#include <gif_lib.h>

#include <algorithm>
#include <new>

#include "life/error.hpp"
#include "pictures/guarded_sink.hpp"
#include "pictures/picture_writer.hpp"
#include "pictures/raster.hpp"

namespace life {

struct GifWriter::State {
  Raster raster;
  GuardedSink out;
  int delay;  // in hundredths of a second
  GifFileType* gif = nullptr;

  State(Raster canvas, Sink sink, unsigned delay_ms)
      // Viewers take a delay under two hundredths to mean ten.
      : raster(std::move(canvas)),
        out(std::move(sink)),
        delay(static_cast<int>(std::clamp(delay_ms / 10 + delay_ms % 10 / 5, 2U, 65535U))) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    out.disconnect();  // an abandoned file must not get the mark of a whole one
    close();
  }

  void close() {
    int error = 0;
    if (gif != nullptr) EGifCloseFile(std::exchange(gif, nullptr), &error);
  }

  /// With valid sizes and a sink that never says no, only a lack of memory can fail.
  void require(int status) const {
    if (status == GIF_ERROR) throw std::bad_alloc();
    out.rethrow();
  }
  [[nodiscard]] int width() const { return static_cast<int>(raster.width()); }
  [[nodiscard]] int height() const { return static_cast<int>(raster.height()); }
};

GifWriter::GifWriter(const Topology& topology, const std::optional<Box>& bounds,
                     const PictureOptions& options, Sink sink)
    : state_(std::make_unique<State>(Raster(topology, bounds, options), std::move(sink),
                                     options.delay_ms)) {
  State& state = *state_;
  int error = 0;
  state.gif = EGifOpen(
      &state.out,
      [](GifFileType* gif, const GifByteType* bytes, int size) {
        static_cast<GuardedSink*>(gif->UserData)->write(bytes, static_cast<std::size_t>(size));
        return size;
      },
      &error);
  if (state.gif == nullptr) throw std::bad_alloc();

  std::array<GifColorType, kColours> colours{};
  std::ranges::transform(palette(), colours.begin(), [](Colour c) {
    return GifColorType{c.red, c.green, c.blue};
  });
  const ColorMapObject map{kColours, GifBitSize(kColours), false, colours.data()};
  EGifSetGifVersion(state.gif, true);
  state.require(EGifPutScreenDesc(state.gif, state.width(), state.height(), 8, 0, &map));

  constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  state.require(EGifPutExtensionLeader(state.gif, APPLICATION_EXT_FUNC_CODE));
  state.require(EGifPutExtensionBlock(state.gif, kLoopExtension.size(), kLoopExtension.data()));
  state.require(EGifPutExtensionBlock(state.gif, kForEver.size(), kForEver.data()));
  state.require(EGifPutExtensionTrailer(state.gif));
}

GifWriter::GifWriter(GifWriter&&) noexcept = default;
GifWriter& GifWriter::operator=(GifWriter&&) noexcept = default;
GifWriter::~GifWriter() = default;

void GifWriter::add(const Pattern& cells) {
  State& state = *state_;
  if (state.gif == nullptr) throw Error("the GIF is finished; add frames before finishing it");
  state.raster.draw(cells);
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, state.delay, NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  state.require(
      EGifPutExtension(state.gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  state.require(EGifPutImageDesc(state.gif, 0, 0, state.width(), state.height(), false, nullptr));
  for (std::size_t y = 0; y < state.raster.height(); ++y)
    state.require(EGifPutLine(state.gif, state.raster.pixel_row(y).data(), state.width()));
}

void GifWriter::finish() {
  state_->close();
  state_->out.rethrow();
}

std::unique_ptr<PictureWriter> draw_gif(const PictureSetup& setup) {
  struct Gif final : PictureWriter {
    GifWriter writer;
    explicit Gif(const PictureSetup& from)
        : writer(from.topology, from.bounds, from.options, from.sink) {}
    void add(const Frame& frame) override { writer.add(frame.pattern); }
    void finish() override { writer.finish(); }
  };
  return std::make_unique<Gif>(setup);
}

}  // namespace life
