#include "analysis/names.hpp"

#include <array>

#include "life/analysis.hpp"

namespace life {
namespace {

constexpr auto kNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"xs4_33", "block"},
    {"xs4_252", "tub"},
    {"xs5_253", "boat"},
    {"xs6_696", "beehive"},
    {"xs6_356", "ship"},
    {"xs6_25a4", "barge"},
    {"xs6_39c", "aircraft carrier"},
    {"xs6_bd", "snake"},
    {"xs7_2596", "loaf"},
    {"xs7_25ac", "long boat"},
    {"xs7_178c", "eater 1"},
    {"xs7_3lo", "long snake"},
    {"xs8_6996", "pond"},
    {"xs8_69ic", "mango"},
    {"xs8_25ak8", "long barge"},
    {"xs8_35ac", "long ship"},
    {"xs8_3pm", "shillelagh"},
    {"xs8_178k8", "tub with tail"},
    {"xs9_31ego", "integral sign"},
    {"xs9_4aar", "hat"},
    {"xs9_178ko", "trans-boat with tail"},
    {"xs9_25ako", "very long boat"},
    {"xs10_g8o652z01", "boat-tie"},
    {"xs12_g8o653z11", "ship-tie"},
    {"xs14_g88m952z121", "half-bakery"},
    {"xs14_69bqic", "paperclip"},
    {"xs14_g88b96z123", "big S"},
    {"xs16_g88m996z1221", "bipond"},
    {"xp2_7", "blinker"},
    {"xp2_7e", "toad"},
    {"xp2_318c", "beacon"},
    {"xp2_2a54", "clock"},
    {"xp2_31ago", "bipole"},
    {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"},
    {"xp4_37bkic", "mold"},
    {"xp8_gk2gb3z11", "figure eight"},
    {"xp15_4r4z4r4", "pentadecathlon"},
    {"xq4_153", "glider"},
    {"xq4_6frc", "lightweight spaceship"},
    {"xq4_27dee6", "middleweight spaceship"},
    {"xq4_27deee6", "heavyweight spaceship"},
});

}  // namespace

std::span<const std::pair<std::string_view, std::string_view>> common_names() noexcept {
  return kNames;
}

std::string_view common_name(std::string_view apgcode, const Rule& rule) noexcept {
  if (rule != Rule()) return {};
  for (const auto& [code, name] : kNames) {
    if (code == apgcode) return name;
  }
  return {};
}

}  // namespace life
