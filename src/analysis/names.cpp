#include "analysis/names.hpp"

#include <array>
#include <map>

#include "base/text.hpp"
#include "formats/apgcode.hpp"
#include "life/analysis.hpp"
#include "life/read.hpp"
#include "pattern/cell_lists.hpp"

namespace life {
namespace {

// The commonest objects of soups, as LifeWiki names them, and the built-ins.
constexpr auto kNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"},
    {"yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine"},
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
    {"xs11_g8o652z11", "boat tie ship"},
    {"xs10_35ako", "very long ship"},
    {"xs12_raar", "mirrored table"},
    {"xs18_rhe0ehr", "dead spark coil"},
    {"xs8_312ko", "canoe"},
    {"xs16_j1u0696z11", "beehive on dock"},
    {"xs14_6970796", "cis-mirrored bun"},
    {"xs15_354cgc453", "moose antlers"},
    {"xs10_32qr", "block on table"},
    {"xs14_j1u066z11", "block on dock"},
    {"xs16_69egmiczx1", "scorpion"},
    {"xs10_178kk8", "beehive with tail"},
    {"xs17_2ege1ege2", "twin hat"},
    {"xs10_69ar", "loop"},
    {"xs14_69bo8a6", "fourteener"},
    {"xs14_39e0e93", "cis-mirrored bookend"},
    {"xs9_178kc", "cis-boat with tail"},
    {"xs14_6is079c", "cis-rotated bookend"},
    {"xs11_g0s453z11", "elevener"},
    {"xs20_3lkkl3z32w23", "mirrored dock"},
    {"xs12_330f96", "block on cap"},
    {"xs11_ggm952z1", "trans-loaf with tail"},
    {"xs10_358gkc", "cis-shillelagh"},
    {"xs14_69e0eic", "trans-mirrored bun"},
    {"xs12_330fho", "trans-block on long bookend"},
    {"xs10_g0s252z11", "tub with nine"},
    {"xs10_0drz32", "broken snake"},
    {"xs14_39e0eic", "trans-bookend and bun"},
    {"xs12_178c453", "eater head siamese eater tail"},
    {"xs12_178br", "block on cover"},
    {"xs15_j1u06a4z11", "cis-boat on dock"},
    {"xs12_3hu066", "cis-block on long bookend"},
    {"xs8_31248c", "very long snake"},
    {"xs10_3215ac", "boat with long tail"},
    {"xs9_312453", "long shillelagh"},
    {"xs13_g88m96z121", "beehive at loaf"},
    {"xs15_259e0eic", "trans-bun and wing"},
    {"xs10_3542ac", "long integral"},
    {"xs9_25a84c", "tub with long tail"},
    {"xs14_39e0e96", "cis-bookend and bun"},
    {"xs8_32qk", "hook with tail"},
    {"xs11_69lic", "loaf siamese loaf"},
    {"xs9_g0g853z11", "long canoe"},
    {"xs11_178jd", "eleven loop"},
    {"xs13_4a960ui", "cis-loaf on table"},
    {"xs11_178kic", "cis-loaf with tail"},
    {"xs16_69bob96", "symmetric scorpion"},
    {"xs10_1784ko", "claw with tail"},
    {"xs15_3lkm96z01", "bee hat"},
    {"xs18_69is0si96", "cis-mirrored dove"},
    {"xs14_g8o0e96z121", "trans-rotated bun"},
    {"xs16_259e0e952", "cis-mirrored wing"},
    {"xs13_69e0mq", "trans-snake on bun"},
    {"xs12_256o8a6", "boat tie eater tail"},
    {"xs12_2egm93", "snorkel loop"},
    {"xs12_6960ui", "beehive on table"},
    {"xs11_2530f9", "cis-boat on table"},
    {"xs10_ggka52z1", "trans-barge with tail"},
    {"xs15_3lk453z121", "trans-boat on dock"},
    {"xs14_6960uic", "beehive on cap"},
    {"xs12_o4q552z01", "beehive at beehive"},
    {"xs13_0g8o653z121", "long boat tie ship"},
    {"xs13_2530f96", "cis-boat on cap"},
    {"xs12_2egm96", "beehive with hooked tail"},
    {"xs11_g0s253z11", "trans-boat with nine"},
    {"xs12_0ggm96z32", "beehive with nine"},
    {"xs10_g8ka52z01", "very long barge"},
    {"xs11_ggka53z1", "trans-long boat with tail"},
    {"xs15_259e0e96", "cis-bun and wing"},
    {"xs11_2ege13", "hungry hat"},
    {"xs11_2560ui", "trans-boat on table"},
    {"xs11_g0s256z11", "cis-boat with nine"},
    {"xs13_321fgkc", "tapeworm"},
    {"xs14_1no3tg", "sidewalk"},
    {"xp3_695qc8zx33", "jam"},
    {"xq10_o5995ozes88sezw33", "copperhead"},
    {"xp8_4b23021eaz57840c4d2", "Kok's galaxy"},
    {"xq7_3nw17862z6952", "loafer"},
    {"xp5_idiidiz01w1", "octagon 2"},
    {"xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"},
    {"xp2_s01110szw222", "traffic light"},
    {"xp14_j9d0d9j", "tumbler"},
    // Small oscillators and ships, as the Life Lexicon names them.
    {"xp11_y0dbzggci5ld3xog8oz0343", "rattlesnake"},
    {"xp12_032acy0oge2z0g8ow77ggz23y21226", "dinner table"},
    {"xp12_2hqz037133zccw6q4wi6zy1oogtozy4bh8", "baker's dozen"},
    {"xp138_w8gw259r84z79431y1go4iszx42rik8w12", "Gabriel's p138"},
    {"xp15_14441xvtvz41114x757", "Karel's p15"},
    {"xp16_g8cgx7964z1110gy08kkczw1347y01", "Achim's p16"},
    {"xp2_0b1205jgz1140c02", "almosymmetric"},
    {"xp2_0c813z255d1e8", "cis-beacon on anvil"},
    {"xp2_0g0k053z32", "quadpole"},
    {"xp2_1784k871z045g0a2z8e1221e8", "revolver"},
    {"xp2_318c0f9", "cis-beacon on table"},
    {"xp2_31a08zy01050ko", "heptapole"},
    {"xp2_31egge13", "test tube baby"},
    {"xp2_3p606p3z0c95d", "light bulb"},
    {"xp2_4k1u1k4zw121", "why not"},
    {"xp2_4k1u1k4zx1", "by flops"},
    {"xp2_8ki1688gzx3421", "4 boats"},
    {"xp2_c8b8aczw33", "singular flip flop"},
    {"xp2_ca1n0brz330321", "fore and back"},
    {"xp2_g0k053z11", "tripole"},
    {"xp2_g39e0oozdd0va26zx123", "Laputa"},
    {"xp2_g3l0k26z11w23", "skewed quad"},
    {"xp2_g45h1sz03", "fox"},
    {"xp2_g8gid1e8z1226", "great on-off"},
    {"xp2_gg0gba9jz1107ac87066zx3213", "negentropy"},
    {"xp2_ggg07y270gggzy0ey2e", "interchange"},
    {"xp2_gs2ib88gzx344kjge2zy21", "scrubber"},
    {"xp2_j5g29jz11w11", "quad"},
    {"xp2_k3g4gljz11", "blinkers bit pole"},
    {"xp2_md321pmz1221321", "washing machine"},
    {"xp2_rhe44ewehr", "piston"},
    {"xp2_rhewehr", "spark coil"},
    {"xp2_wbq23z32", "trans-beacon on table"},
    {"xp2_wg0k053z642", "pentapole"},
    {"xp2_wo44871z6221", "eater plug"},
    {"xp2_xg0k053zca02", "hexapole"},
    {"xp2_xgbq9jwj9qbgz2egjl653w356ljge2zy01y41", "glasses"},
    {"xp30_252y1252z04r4x4r4zz252y1252", "Eureka"},
    {"xp30_32aczw8kqrqk8zzzy033", "queen bee shuttle"},
    {"xp3_025qz32qq1", "candlefrobra"},
    {"xp3_04qi3s4z33w1", "trice tongs"},
    {"xp3_08ean1e8zoga3", "fire-spitting"},
    {"xp3_0ca1d2sgz321343", "stillater"},
    {"xp3_0gs46364sgz13e8ogo8e31zy11", "star"},
    {"xp3_17844ozx3442sg", "French kiss"},
    {"xp3_2522ewe2252", "short keys"},
    {"xp3_2524sws4252", "bent keys"},
    {"xp3_2524sws44a4", "odd keys"},
    {"xp3_32aczx4b560o8gzy632", "biting off more than they can chew"},
    {"xp3_32aczy0354c", "two eaters"},
    {"xp3_32q4w8ozx11dd", "cuphook"},
    {"xp3_3iab2p6o8z23cj8qa9o", "surprise"},
    {"xp3_4hh186z07", "caterer"},
    {"xp3_4s0g88b5ozwd83s183chbgzy11ad11w32", "crowd"},
    {"xp3_4s3ia4oggzw12e", "pulsar quadrant"},
    {"xp3_6is0ciib9czw34jq23", "germ"},
    {"xp3_8k91h0l1l091hczw11dkjc22ac0113", "triple caterer"},
    {"xp3_ca2r4kmz3116221", "six Ls"},
    {"xp3_ciab1e0drzw230f9", "new five"},
    {"xp3_co9na4oggzw12e", "two pulsar quadrants"},
    {"xp3_g0g88bbgz1107888b426zy033", "hustler"},
    {"xp3_g0g8e1e8g0gz11078l87011", "mini pressure cooker"},
    {"xp3_g0gbb8oz11078aqi6", "1-2-3"},
    {"xp3_g88b5oz5t0rkldzw56", "cousins"},
    {"xp3_gg0gbahm44oz25s1688gjc1dazx113426", "tubber"},
    {"xp3_ggc2d2sgz034b43", "loading dock"},
    {"xp3_giligz1wui1z3iai21zw1", "candelabra"},
    {"xp3_kc0f1ab8oz11d58f032", "snake dance"},
    {"xp3_s471174sz11744711", "cross"},
    {"xp3_w3p6g6p3zad1eieie1dazy11", "en retard"},
    {"xp3_w3p6g6p3zad1eiuie1dazx6426", "frog II"},
    {"xp3_wggc2l2cggz25a8i2d2i8a52zy012521", "diamond ring"},
    {"xp3_wo8bb8ozc84q39uqi2s0ggzx122qjkmip01zy466", "tritoad"},
    {"xp3_xc9b88gzc82t1alpgf0cczx1226", "protein"},
    {"xp3_xgba9jz624bo2ob426zy0121", "pressure cooker"},
    {"xp46_66w33y133w66zzzx3547x7453zzy033", "twin bees shuttle"},
    {"xp46_wbdz0ggy2bdz2ddy125b8ozz066wc4ozy311", "Tanner's p46"},
    {"xp4_35s2e0e2s53zx1iqi1", "T-nosed p4"},
    {"xp4_64k8wc871zx1ro", "eater/block frob"},
    {"xp4_8eh5e0e5he8z178a707a871", "Achim's p4"},
    {"xp4_8op707po8zgoo555oogzw47074", "jack"},
    {"xp4_c4o796z6fvz321e96", "LW emulator"},
    {"xp4_c4o796zevvz643sic", "MW emulator"},
    {"xp4_c4o796zuvvzc97o4ozx11", "HW emulator"},
    {"xp4_g0gg3iakg88gz1101cjg88ge1c84czy41226", "hustler II"},
    {"xp4_gg0g88bbgz1107899a7066zy033", "clock II"},
    {"xp4_gg0g88bbgz11078c9a7066zy033", "pinwheel"},
    {"xp4_hv4a4vh", "monogram"},
    {"xp4_o8bbgzxv4v04a4z32qq1", "penny lane"},
    {"xp4_ssj3744zw3", "mazing"},
    {"xp4_wg8e1e8gz3egf090fge3zx17871", "boss"},
    {"xp4_wgiligz25a888a52zx252", "Gray counter"},
    {"xp4_xg886p6o8goz4aalk4896zx56", "wavefront"},
    {"xp4_xgiligz321egage123zy11", "1-2-3-4"},
    {"xp4_xo8wc871zggke33z1", "confused eaters"},
    {"xp4_y13rimz0cc8w8cngwgmm7z733y0f9ox11zy33266", "windmill"},
    {"xp4_y1g8bb8gzcc0u1y21u0cczy0124kk421zy311", "octagon IV"},
    {"xp5_0c886ligzgs2t1k0u1s6z10254kia9ozy0121", "pedestle"},
    {"xp5_0ggr1e8wgs2mz122m1s5wao2d552zx11y1123", "siesta"},
    {"xp5_2mq3sggozx346", "Elkies' p5"},
    {"xp5_3iabp22pbai3z8llk6gg6kll8zx11w11", "toaster"},
    {"xp5_3pmwmp3zx11", "fumarole"},
    {"xp5_4aab97f79baicz32134b870vi", "MW volcano"},
    {"xp5_6s1v071c88gz118f0e8311", "mathematician"},
    {"xp5_g0giegmp3z11074x6a8o", "pentant"},
    {"xp5_w3p64koz31255kia952zy0121", "technician"},
    {"xp5_wftsw6246z32", "Silver's p5"},
    {"xp5_wgjlkmggz470s22r8870s4zy011d5lp1", "chemist"},
    {"xp5_xgiligzoe1u2h2u1eozw1226221", "aVerage"},
    {"xp5_y2g0k413zwo0a02z32", "pseudo-barberpole"},
    {"xp5_y4ca23zwgg3226z6221", "pentoad"},
    {"xp6_0ggc2ab1u0ooz32019l91", "extremely impressive"},
    {"xp6_0ggr1e8y08e1rggz122m1s5y05s1m221zx11y411", "sombreros"},
    {"xp6_178czy12fiszy631e8", "p6 shuttle"},
    {"xp6_4kwgh52zc553z23", "blonker"},
    {"xp6_ccb7w66z066", "unix"},
    {"xp6_g80e55e08gz120ekke021", "A for all"},
    {"xp6_ggwhlhwggzhah0hhh0hahz11whlhw11", "T-nosed p6"},
    {"xp6_oe1dicggz6t1mhmgn8a6zw122qq1", "p6 pipsquirter"},
    {"xp6_wgbb88gz320fge8b426zy023", "$rats"},
    {"xp7_0g88b5oz1255kk3033zy011", "burloaferimeter"},
    {"xp7_y0giligz330fg8aa21u0oozy119l91", "airforce"},
    {"xp8_032acy1oge2zwggseb6z4701y1354c", "roteightor"},
    {"xp8_0gwo4aa3q2s0g8gz121078boaa43w1", "pyrotechnecium"},
    {"xp8_25du4szx327ba4", "Achim's p8"},
    {"xp8_2erore2z07x7", "smiley"},
    {"xp8_6m048y4g08k9h1ezw1033xk88034441", "tumbling T-tetson"},
    {"xp8_g3jgz1ut", "blocker"},
    {"xp8_gg0gba9jz11078987066zx3213", "Hertz oscillator"},
    {"xp8_gg0s252s0ggz11078m87011", "R2D2"},
    {"xp8_wgovnz234z33", "Coe's p8"},
    {"xp8_xgba9jz624b888b426zy0252", "cauldron"},
    {"xp9_32acxca23zy04r4zy04r4zo8a6x6a8o", "snacker"},
    {"xp9_32acxca23zy0cuczggkcxckggz1y51", "worker bee"},
});

}  // namespace

std::span<const std::pair<std::string_view, std::string_view>> common_names() noexcept {
  return kNames;
}

std::string built_in_name(const Frame& start) {
  constexpr int kLargestSide = 64;
  const auto key_of = [](const Frame& frame) {
    return frame.rule.name() + ' ' +
           best_apgcode_body({list_cells(frame.pattern, frame.pattern.bounds().value().corner())},
                             2, frame.rule.symmetries());
  };
  const auto box = start.pattern.bounds();
  if (!box || !start.rule.is_life_like() || start.seed ||
      std::max(box->width, box->height) > kLargestSide)
    return {};
  static const std::multimap<Integer, Frame> by_population = [] {
    std::multimap<Integer, Frame> all;
    for (const BuiltIn& pattern : built_ins()) {
      // The others are periodic, and so go by their codes.
      if (contains(pattern.text, "apgcode=")) continue;
      Frame frame = parse(pattern.text);
      all.emplace(frame.pattern.population(), std::move(frame));
    }
    return all;
  }();
  for (auto [match, end] = by_population.equal_range(start.pattern.population()); match != end;
       ++match) {
    if (key_of(match->second) != key_of(start)) continue;
    std::string name = match->second.notes.name;
    const bool is_proper = name[1] == '-' || name.ends_with("gun");
    if (!is_proper) name[0] = to_lower(name[0]);
    return name;
  }
  return {};
}

std::string_view common_name(std::string_view apgcode, const Rule& rule) noexcept {
  if (rule != Rule()) return {};
  for (const auto& [code, name] : kNames) {
    if (code == apgcode) return name;
  }
  return {};
}

}  // namespace life
