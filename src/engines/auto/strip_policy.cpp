// A strip or a tube is infinite one way. While its live stretch is crowded, the dense engine runs
// that stretch. Otherwise the plane engines take over.
#include "engines/auto/supervisor.hpp"
#include "engines/table.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

class StripPolicy final : public Supervisor::Policy {
 public:
  StripPolicy(Supervisor& run, const Frame& start, PlaneFactory plane)
      : Policy(run), strip_(start.topology), plane_(std::move(plane)) {
    choose(start.pattern);
  }

  bool is_due() override { return run_.age() >= next_choice_; }
  void act() override { choose(run_.snapshot()); }
  void shorten(Integer& part) override {
    part = std::min<Integer>(part, next_choice_ - run_.age());
  }

 private:
  void choose(const Pattern& cells) {
    constexpr double kSmallBoard = 1 << 18;
    constexpr double kBitsEachRowByte = 512;
    const Box box = cells.bounds().value_or(Box{});
    const auto [width, height] = strip_.size();
    const Integer& length = width == 0 ? box.width : box.height;
    // The choice must hold for as far as the cells could grow before the next.
    const Integer growth = 512 + length / 8;
    const Integer area = (length + 2 * growth) * (width + height);
    const bool is_crowded = !cells.empty() &&
                            area * (setup_.stepper.rule().is_life_like() ? 2 : 8) < setup_.memory &&
                            area < std::max(kSmallBoard, kBitsEachRowByte * row_bytes(cells));
    next_choice_ = run_.age() + (is_crowded ? 2 * growth : Integer(plane_generations_ *= 2));
    if (std::exchange(is_crowded_, is_crowded) == is_crowded) return;
    run_.switch_to(nullptr);
    run_.switch_to(is_crowded
                       ? board_engine().for_board(cells, strip_, setup_)
                       : std::make_unique<EdgeEngine>(cells, strip_, plane_, run_.horizon()));
  }

  Topology strip_;
  PlaneFactory plane_;
  std::optional<bool> is_crowded_;
  Integer next_choice_;
  Integer plane_generations_ = 1024;
};

}  // namespace

PolicyPointer strip_policy(Supervisor& run, const Frame& start, PlaneFactory plane) {
  return std::make_unique<StripPolicy>(run, start, std::move(plane));
}

}  // namespace life
