#include "pictures/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/formatted.hpp"

namespace life {
namespace {

constexpr int kShades = 30;
constexpr int kFades = 8;
constexpr std::size_t kMostColours = 255;

struct Scheme {
  Colour dead;
  Colour grid;
  Colour faint;
  Colour live;
  Colour dying;  // the first state of decay
};

// In the order of `Theme`, from `light` on.
constexpr std::array<Scheme, 5> kSchemes{{
    {{255, 255, 255}, {228, 232, 238}, {158, 192, 226}, {17, 33, 62}, {226, 88, 52}},
    {{16, 20, 28}, {34, 41, 54}, {52, 92, 142}, {232, 238, 248}, {240, 128, 64}},
    {{255, 255, 255}, {224, 224, 224}, {190, 190, 190}, {0, 0, 0}, {120, 120, 120}},
    {{20, 12, 4}, {46, 30, 12}, {124, 66, 8}, {255, 190, 60}, {206, 74, 16}},
    {{18, 62, 128}, {42, 88, 154}, {92, 142, 206}, {255, 255, 255}, {255, 204, 84}},
}};
// Golly's background, which the authors of tables chose their colours for.
constexpr Colour kTableGround{48, 48, 48};

/// Steps of the golden angle keep any number of states apart.
Colour hue_of(unsigned state) {
  constexpr double kGoldenAngle = 2.39996;
  constexpr double kThirdOfTurn = 2.0944;
  const auto channel = [&](int i) {
    return static_cast<std::uint8_t>(140 +
                                     100 * std::cos(kGoldenAngle * (state - 2) - kThirdOfTurn * i));
  };
  return {channel(0), channel(1), channel(2)};
}

Colour colour_of(unsigned state, const Rule& rule, Theme theme, const Scheme& scheme) {
  if (state == 1) return scheme.live;
  if (rule.family() == Rule::Family::table && theme != Theme::mono && theme != Theme::amber)
    return hue_of(state);
  // Decay stops short of the background, so that the last state still shows.
  return blend(scheme.dying, scheme.dead, 3 * static_cast<int>(state - 2),
               4 * static_cast<int>(rule.states() - 2));
}

}  // namespace

Palette::Palette(const Rule& rule, Theme theme, bool has_shades, bool has_trail) {
  std::map<unsigned, Colour> own;
  if (rule.family() == Rule::Family::table && theme == Theme::automatic)
    own = WideRule::of(rule).colours;
  if (theme == Theme::automatic) theme = own.empty() ? Theme::light : Theme::dark;
  Scheme scheme = kSchemes.at(static_cast<std::size_t>(theme) - 1);
  if (!own.empty()) {
    scheme.dead = own.contains(0) ? own.at(0) : kTableGround;
    scheme.live = own.contains(1) && own.at(1) != scheme.dead ? own.at(1) : scheme.live;
    scheme.grid = blend(scheme.dead, {128, 128, 128}, 1, 4);
    scheme.faint = blend(scheme.dead, scheme.live, 2, 5);
  }
  colours_ = {scheme.dead, scheme.grid};
  for (int shade = 0; has_shades && shade < kShades; ++shade)
    colours_.push_back(blend(scheme.faint, scheme.live, shade, kShades - 1));
  for (int fade = 0; has_trail && fade < kFades; ++fade)
    fades_.push_back(find_or_add(blend(scheme.faint, scheme.dead, fade, kFades)));
  states_ = {kDead};
  for (unsigned state = 1; state < rule.states(); ++state)
    states_.push_back(
        find_or_add(own.contains(state) ? own.at(state) : colour_of(state, rule, theme, scheme)));
}

Palette::Index Palette::find_or_add(Colour colour) {
  const auto nearest = std::ranges::min_element(colours_, {}, [colour](Colour other) {
    return std::abs(colour.red - other.red) + std::abs(colour.green - other.green) +
           std::abs(colour.blue - other.blue);
  });
  if (*nearest == colour || colours_.size() == kMostColours)
    return static_cast<Index>(nearest - colours_.begin());
  colours_.push_back(colour);
  return static_cast<Index>(colours_.size() - 1);
}

Palette::Index Palette::of_density(double share) {
  return static_cast<Index>(kGrid + 1 + std::lround((kShades - 1) * std::sqrt(share)));
}

Palette::Index Palette::of_age(std::size_t age) const {
  return fades_.at((age - 1) * fades_.size() / kTrailLength);
}

std::string css_colour(Colour colour) {
  return formatted("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

}  // namespace life
