// The many-state rules that need no file.
#include "life/error.hpp"
#include "rules/neighbourhood.hpp"
#include "rules/wide_rule.hpp"

namespace life {

Rule history_rule(const WrittenRule& written) {
  const Rule& base = written.rule;
  enum State : unsigned { kNever, kLive, kOnceLive, kMarkedLive, kMarkedDead, kStartLive, kWall };
  if (base.fills_empty_space())
    throw Error("a rule with B0 keeps no history; leave out <<keep_states>>");
  const auto outcome = [&](unsigned state, unsigned live, bool touches_wall) -> unsigned {
    if (state == kWall) return kWall;
    const bool is_marked = state >= kMarkedLive;
    if (state % 2 == 0) return base.table()[live] ? (is_marked ? kMarkedLive : kLive) : state;
    if (!touches_wall && base.table()[live | neighbourhood::kCentre]) return state;
    return is_marked ? kMarkedDead : kOnceLive;
  };
  using enum Role;
  return WideRule{.tree = tree_from_roles({dead, live, dead, live, dead, live, wall},
                                          neighbourhood::cells_of(written.neighbourhood), outcome),
                  .colours = {{0, {255, 255, 255}},
                              {kLive, {17, 33, 62}},
                              {kOnceLive, {190, 214, 238}},
                              {kMarkedLive, {176, 40, 48}},
                              {kMarkedDead, {246, 190, 186}},
                              {kStartLive, {214, 138, 0}},
                              {kWall, {130, 130, 130}}}}
      .into_rule(Rule::Family::table, base == Rule() ? "LifeHistory" : written.name + "History",
                 kWall + 1);
}

Rule wireworld_rule() {
  enum State : unsigned { kEmpty, kHead, kTail, kWire };
  const auto outcome = [](unsigned state, unsigned heads, bool /*touches_wall*/) -> unsigned {
    if (state != kWire) return state == kEmpty ? kEmpty : state + 1;
    const unsigned count = neighbourhood::live_count(heads);
    return count == 1 || count == 2 ? kHead : kWire;
  };
  using enum Role;
  return WideRule{
      .tree = tree_from_roles({dead, live, dead, dead}, 0, outcome),
      .colours = {{kHead, {20, 90, 220}}, {kTail, {214, 48, 49}}, {kWire, {240, 190, 90}}}}
      .into_rule(Rule::Family::table, "WireWorld", kWire + 1);
}

}  // namespace life
