#include "jobs/backend.hpp"

#include "engines/setup.hpp"

namespace life {
namespace {

Frame first_frame(const BoardSetup& setup) {
  if (setup.start.soup) require_room_for(*setup.start.soup, setup.resources);
  if (setup.resume == nullptr) return setup.start.take();
  Frame frame = setup.start.outline();
  frame.pattern = setup.resume->cells();
  const Integer& generation = setup.resume->state().position.value().generation;
  if (frame.generation != generation) frame.notes = {};
  frame.generation = generation;
  return frame;
}

class LocalBoard final : public RunningBoard {
 public:
  explicit LocalBoard(const BoardSetup& setup)
      : outline_(setup.start.outline()), simulation_(first_frame(setup), setup.resources) {
    simulation_.expect(setup.generations);
  }

  [[nodiscard]] Progress progress() const override { return simulation_.progress(); }
  bool advance(const Integer& generations) override { return simulation_.advance(generations); }
  [[nodiscard]] PrintedFrame frame_to_print(const WriteOptions& options) override {
    if (!prints_no_cells(options)) return {simulation_.frame(), {}};
    PrintedFrame printed{outline_, Summary()};
    printed.frame.generation = simulation_.generation();
    if (options.format != Format::text) printed.whole->hash = simulation_.hash();
    printed.whole->bounds = simulation_.bounds();
    printed.whole->population = simulation_.population();
    return printed;
  }
  void save(const std::string& path, const SavedState& state) override {
    Checkpoint::save(path, state, simulation_.frame().pattern);
  }

 private:
  Frame outline_;
  Simulation simulation_;
};

}  // namespace

std::unique_ptr<RunningBoard> Backend::launch(const BoardSetup& setup) {
  return std::make_unique<LocalBoard>(setup);
}

}  // namespace life
