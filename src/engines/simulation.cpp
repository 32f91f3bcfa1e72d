#include "life/simulation.hpp"

#include <utility>

#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "engines/table.hpp"
#include "life/error.hpp"

namespace life {

struct Simulation::State {
  Frame frame;
  Resources resources;
  std::unique_ptr<Engine> engine;
  bool frame_is_current = true;
  bool was_stopped = false;
};

Simulation::Simulation(Frame start, Resources resources)
    : state_(std::make_unique<State>(State{std::move(start), std::move(resources), nullptr})) {
  require_start(state_->frame, state_->resources.engine);
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::expect(const Integer& generations) {
  if (!state_->engine && generations > 0)
    state_->engine = make_engine(state_->frame, state_->resources, generations);
}

bool Simulation::advance(const Integer& generations) {
  if (generations < 0) throw Error("Life cannot run backwards; give a count of 0 or more");
  if (generations == 0) return true;
  require_whole_steps(state_->frame, generations);
  expect(generations);
  // Without `keep_going` the thread's token decides, and a stop is thrown.
  const auto& keep_going = state_->resources.keep_going;
  const auto goes_on = [&](const Progress& now) {
    return keep_going ? keep_going(now) : !StopToken::current().stop_requested(now);
  };
  const auto stop = [&] {
    state_->was_stopped = true;
    return keep_going ? false : throw Stopped{};
  };
  // Engines only ask after a millisecond, which a series of short advances would never reach. One
  // that follows a stop is not asked, so that a run that is always stopped still gets on.
  if (!std::exchange(state_->was_stopped, false) && !goes_on(progress())) return stop();
  Frame& frame = state_->frame;
  frame.pattern = {};  // a large board is not held twice while it runs
  frame.notes = {};
  frame.period.reset();
  state_->frame_is_current = false;
  Engine& engine = *state_->engine;
  const Integer done = engine.advance(generations, [&](const Integer& so_far) {
    return goes_on({frame.generation + so_far, engine.memory(), engine_spec(engine.kind()).name});
  });
  frame.generation += done;
  return done == generations || stop();
}

const Integer& Simulation::generation() const noexcept { return state_->frame.generation; }

Integer Simulation::population() const {
  return state_->frame_is_current ? state_->frame.pattern.population()
                                  : state_->engine->population();
}

std::optional<Box> Simulation::bounds() {
  auto box = state_->frame_is_current ? std::nullopt : state_->engine->quick_bounds();
  return box ? box : frame().pattern.bounds();
}

std::uint64_t Simulation::hash() {
  const auto quick = state_->frame_is_current ? std::nullopt : state_->engine->quick_hash();
  return quick ? *quick : frame().pattern.hash();
}

const Frame& Simulation::frame() {
  if (!state_->frame_is_current) state_->frame.pattern = state_->engine->snapshot();
  state_->frame_is_current = true;
  return state_->frame;
}

Progress Simulation::progress() const {
  if (!state_->engine) return {generation(), 0, kNoEngine};
  return {generation(), state_->engine->memory(), engine_spec(state_->engine->kind()).name};
}

Frame advance(Frame start, const Integer& generations, const Resources& resources) {
  return stoppable(resources, [&]() -> Frame {
    Simulation simulation(std::move(start), resources);
    advance_fully(simulation, generations);
    return simulation.frame();
  });
}

}  // namespace life
