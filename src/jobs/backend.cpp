#include "jobs/backend.hpp"

#include "analysis/census_parts.hpp"
#include "base/formatted.hpp"
#include "engines/setup.hpp"
#include "jobs/progress.hpp"

namespace life {
namespace {

Frame first_frame(const UniverseSetup& setup) {
  if (setup.start.soup) require_room_for(*setup.start.soup, setup.resources);
  if (setup.resume == nullptr) return setup.start.take();
  Frame frame = setup.start.outline();
  frame.pattern = setup.resume->cells();
  const Integer& generation = setup.resume->state().position.value().generation;
  if (frame.generation != generation) frame.notes = {};
  frame.generation = generation;
  return frame;
}

class LocalUniverse final : public Universe {
 public:
  explicit LocalUniverse(const UniverseSetup& setup)
      : outline_(setup.start.outline()), simulation_(first_frame(setup), setup.resources) {
    simulation_.expect(setup.generations);
  }

  [[nodiscard]] Integer generation() const override { return simulation_.generation(); }
  bool advance(const Integer& generations) override { return simulation_.advance(generations); }
  [[nodiscard]] PrintedFrame frame_to_print(const WriteOptions& options) override {
    // Only a text frame's header goes without the hash, for which every cell is needed.
    if (options.format != Format::text || options.cells != CellStyle::none)
      return {simulation_.frame(), {}};
    PrintedFrame printed{outline_, Summary()};
    printed.frame.generation = simulation_.generation();
    printed.whole->bounds = simulation_.bounds();
    printed.whole->population = simulation_.population();
    return printed;
  }
  void save(const std::string& path, const SavedState& state) override {
    Checkpoint::save(path, state, simulation_.frame().pattern);
  }
  [[nodiscard]] std::string_view engine() const override { return simulation_.progress().engine; }

 private:
  Frame outline_;
  Simulation simulation_;
};

}  // namespace

std::unique_ptr<Universe> Backend::launch(const UniverseSetup& setup) {
  return std::make_unique<LocalUniverse>(setup);
}

void Backend::take_census(const CensusSetup& setup,
                          const std::function<void(const CensusPart&)>& counted) {
  Starts& starts = setup.starts;
  ClassifierPool classifiers;
  const auto count = [&](std::uint64_t how_many,
                         const std::function<Frame(std::uint64_t, const Resources&)>& start_at) {
    Census census;
    setup.batch.within_memory([&](const Resources& resources) {
      census = {};
      const auto classifier = classifiers.borrow();
      for (std::uint64_t index = 0; index < how_many; ++index) {
        if (setup.control.must_stop()) throw setup.control.stopped("among the starts");
        CensusParts::add(census, start_at(index, resources), setup.limit, resources, *classifier);
      }
    });
    return census;
  };
  std::uint64_t done = 0;
  const auto next_soups = [&]() -> Task {
    const auto soups = starts.next_soups(starts.soups_per_task());
    if (!soups) return {};
    return [&, soups = *soups]() -> Delivery {
      Census census = count(soups.count, [&](std::uint64_t index, const Resources& resources) {
        if (index == 0) require_room_for(soups.first, resources);
        return place(soups.at(index), starts.board());
      });
      return [&, soups, census = std::move(census)] {
        done += soups.count;
        counted({census, soups.count, nullptr});
      };
    };
  };
  const auto next_input = [&]() -> Task {
    auto start = starts.next();
    if (!start) return {};
    return [&, start = std::move(*start)]() -> Delivery {
      Census census;
      const auto error = setup.control.attempt(start.input, [&] {
        census = count(1, [&](std::uint64_t, const Resources&) { return start.peek(); });
      });
      return [&, start, census = std::move(census), error] {
        if (error) setup.control.fail(*error);
        ++done;
        counted({census, 1, &start});
      };
    };
  };
  const std::uint64_t total = starts.soups_left();
  setup.batch.run([&] { return starts.soups() ? next_soups() : next_input(); },
                  [&] { return describe_batch(done, total, setup.control.seconds()); });
}

}  // namespace life
