#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <new>

#include "base/non_copyable.hpp"
#include "pattern/states.hpp"
#include "pictures/guarded_sink.hpp"
#include "pictures/raster.hpp"

namespace life {
namespace {

/// libpng reports failure by longjmp, so nothing with a destructor may live in this function.
bool encode(png_structp png, png_infop info, Raster& raster) {
  std::array<png_color, PNG_MAX_PALETTE_LENGTH> colours{};
  std::ranges::transform(raster.colours(), colours.begin(), [](Colour c) {
    return png_color{c.red, c.green, c.blue};
  });
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  png_set_IHDR(png, info, static_cast<png_uint_32>(raster.layout().width()),
               static_cast<png_uint_32>(raster.layout().height()), 8, PNG_COLOR_TYPE_PALETTE,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_PLTE(png, info, colours.data(), static_cast<int>(raster.colours().size()));
  png_write_info(png, info);
  for (std::size_t y = 0; y < raster.layout().height(); ++y)
    png_write_row(png, raster.pixel_row(y).data());
  png_write_end(png, nullptr);
  return true;
}

struct Encoder : NonCopyable {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);

  ~Encoder() { png_destroy_write_struct(&png, &info); }
};

void write_raster(Raster& raster, const Sink& sink) {
  GuardedSink out(sink);
  const Encoder encoder;
  if (encoder.info == nullptr) throw std::bad_alloc();
  png_set_write_fn(
      encoder.png, &out,
      [](png_structp png, png_bytep bytes, std::size_t size) {
        static_cast<GuardedSink*>(png_get_io_ptr(png))->write(bytes, size);
      },
      [](png_structp) {});
  // With valid sizes and a sink that never says no, only a lack of memory can fail.
  if (!encode(encoder.png, encoder.info, raster)) throw std::bad_alloc();
  out.rethrow();
}

}  // namespace

std::unique_ptr<PictureWriter> draw_png(const PictureSetup& setup) {
  // People compare stored PNGs by their bytes, so two states keep the palette that they had.
  return std::make_unique<StillWriter>(setup, setup.rule.states() == 2, write_raster);
}

void write_png(const Frame& frame, const PictureOptions& options, const Sink& sink) {
  require_states(frame.pattern, frame.rule);
  draw_png({frame.rule, frame.topology, frame.pattern.bounds(), options, sink})
      ->add({frame.pattern});
}

}  // namespace life
