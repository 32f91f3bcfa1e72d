#include "pictures/plot.hpp"

#include <algorithm>
#include <cmath>

#include "base/formatted.hpp"
#include "io/escapes.hpp"

namespace life {
namespace {

constexpr double kWidth = 800;
constexpr double kHeight = 420;
constexpr double kLeft = 80;
constexpr double kRight = kWidth - 32;
constexpr double kTop = 48;
constexpr double kBottom = kHeight - 56;

/// From 0 to a round number, with ticks at 1, 2 or 5 times a power of ten.
struct Axis {
  double step = 1;
  int ticks = 1;

  explicit Axis(double most) {
    constexpr double kMostTicks = 8;
    for (int i = 0; most / step > kMostTicks; ++i) step *= i % 3 == 1 ? 2.5 : 2;
    ticks = std::max(static_cast<int>(std::ceil(most / step)), 1);
  }
  [[nodiscard]] double share(double value) const { return value / (step * ticks); }
  [[nodiscard]] std::string label(int tick) const { return formatted("{:.7g}", tick * step); }
};

}  // namespace

std::string plot_population(std::string_view title, const std::vector<PlotPoint>& points,
                            const std::optional<Integer>& lifespan) {
  const Axis across(points.back().generation);
  const Axis up(std::ranges::max(points, {}, &PlotPoint::population).population);
  const auto x = [&](double generation) {
    return kLeft + across.share(generation) * (kRight - kLeft);
  };
  const auto y = [&](double population) {
    return kBottom - up.share(population) * (kBottom - kTop);
  };

  std::string svg = formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="13" fill="#11213e">
<rect width="{0}" height="{1}" fill="white"/>
<text x="{2}" y="28" font-size="17" font-weight="bold">{3}</text>
<text x="{4}" y="{5}" text-anchor="middle">generation</text>
<text transform="translate(20 {6}) rotate(-90) " text-anchor="middle">population</text>
)",
      kWidth, kHeight, kLeft, xml_text(title), (kLeft + kRight) / 2, kHeight - 12,
      (kTop + kBottom) / 2);
  for (int tick = 0; tick <= up.ticks; ++tick) {
    svg += formatted(
        R"(<path d="M{0} {1:.1f}H{2}" stroke="{3}"/><text x="{4}" y="{5:.1f}" text-anchor="end">{6}</text>)"
        "\n",
        kLeft, y(tick * up.step), kRight, tick == 0 ? "#11213e" : "#e4e8ee", kLeft - 8,
        y(tick * up.step) + 4, up.label(tick));
  }
  for (int tick = 0; tick <= across.ticks; ++tick) {
    svg += formatted(
        R"(<path d="M{0:.1f} {1}v5" stroke="#11213e"/><text x="{0:.1f}" y="{2}" text-anchor="middle">{3}</text>)"
        "\n",
        x(tick * across.step), kBottom, kBottom + 20, across.label(tick));
  }
  svg +=
      R"(<polyline fill="none" stroke="#2563a8" stroke-width="1.4" stroke-linejoin="round" points=")";
  for (const PlotPoint& point : points)
    svg += formatted("{:.1f},{:.1f} ", x(point.generation), y(point.population));
  svg += "\"/>\n";
  if (lifespan) {
    const double mark = x(lifespan->get_d());
    const bool on_right = mark > (kLeft + kRight) / 2;
    svg += formatted(
        R"(<path d="M{0:.1f} {1}V{2}" stroke="#c2410c" stroke-dasharray="5 4"/><text x="{3:.1f}" y="{4}" fill="#c2410c" text-anchor="{5}">lifespan {6}</text>)"
        "\n",
        mark, kTop, kBottom, mark + (on_right ? -6 : 6), kBottom - 8, on_right ? "end" : "start",
        *lifespan);
  }
  return svg + "</svg>\n";
}

}  // namespace life
