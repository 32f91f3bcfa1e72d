#include <algorithm>
#include <map>

#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "pattern/states.hpp"
#include "pictures/raster.hpp"

namespace life {
namespace {

/// A run of dots is a thick line. The unit is a dot.
std::map<Palette::Index, std::string> paths_by_colour(const Raster& raster) {
  std::map<Palette::Index, std::string> paths;
  const DotLayout& layout = raster.layout();
  for (std::size_t y = 0; y < layout.rows; ++y) {
    stop_point(layout.columns);
    const auto row = std::span(raster.dots()).subspan(y * layout.columns, layout.columns);
    for (auto from = row.begin(); from != row.end();) {
      const auto to =
          std::find_if(from, row.end(), [&](Palette::Index dot) { return dot != *from; });
      if (*from != Palette::kDead)
        paths[*from] += formatted("M{} {}.5h{}", from - row.begin(), y, to - from);
      from = to;
    }
  }
  return paths;
}

std::string grid_path(const DotLayout& layout) {
  std::string lines;
  for (std::size_t x = 0; x <= layout.columns; ++x) lines += formatted("M{} 0v{}", x, layout.rows);
  for (std::size_t y = 0; y <= layout.rows; ++y) lines += formatted("M0 {}h{}", y, layout.columns);
  return lines;
}

void write_paths(Raster& raster, const Sink& sink) {
  const DotLayout& layout = raster.layout();
  sink(formatted(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {2} "
      "{3}\" "
      "shape-rendering=\"crispEdges\">\n<rect width=\"{2}\" height=\"{3}\" fill=\"{4}\"/>\n",
      layout.columns * layout.scale, layout.rows * layout.scale, layout.columns, layout.rows,
      css_colour(raster.colours()[Palette::kDead])));
  const auto stroke = [&](Palette::Index colour, double width, const std::string& lines) {
    sink(formatted("<path stroke=\"{}\" stroke-width=\"{:.3g}\" d=\"{}\"/>\n",
                   css_colour(raster.colours()[colour]), width, lines));
  };
  for (const auto& [colour, lines] : paths_by_colour(raster)) stroke(colour, 1, lines);
  if (layout.has_grid)
    stroke(Palette::kGrid, 1 / static_cast<double>(layout.scale), grid_path(layout));
  sink("</svg>\n");
}

}  // namespace

std::unique_ptr<PictureWriter> draw_svg(const PictureSetup& setup) {
  return std::make_unique<StillWriter>(setup, false, write_paths);
}

void write_svg(const Frame& frame, const PictureOptions& options, const Sink& sink) {
  require_states(frame.pattern, frame.rule);
  draw_svg({frame.rule, frame.topology, frame.pattern.bounds(), options, sink})
      ->add({frame.pattern});
}

}  // namespace life
