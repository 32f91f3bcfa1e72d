#include "jobs/backend.hpp"

#include "analysis/census_parts.hpp"
#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "jobs/each_start.hpp"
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

void count_start(const Start& start, const Integer& limit, const Resources& resources,
                 Classifier& classifier, Census& census) {
  if (start.haul == nullptr)
    return CensusParts::add(census, start.peek(), limit, resources, classifier);
  const CatagolueSoup soup = start.haul->soup(start.soup.value().seed);
  Census own;
  CensusParts::add(own, start.peek(), limit, resources, classifier);
  for (Census::Entry& entry : own.entries()) {
    entry.seed_text = soup.seed;
    entry.symmetry = soup.symmetry;
    census.add(entry);
  }
}

void Backend::take_census(const CensusSetup& setup,
                          const std::function<void(const CensusPart&)>& counted) {
  Starts& starts = setup.starts;
  ClassifierPool classifiers;
  if (!setup.goes_by_number()) {
    for_each_start(
        starts, setup.batch, setup.control,
        [&](const Start& start, const Resources& resources) -> Delivery {
          Census census;
          count_start(start, setup.limit, resources, *classifiers.borrow(), census);
          return [&, census = std::move(census)] { counted({census, 1, &start}); };
        },
        [&](const Start& start) {
          counted({Census(), 1, &start});
        });
    return;
  }
  std::uint64_t done = 0;
  const auto next_soups = [&]() -> Task {
    const auto soups = starts.next_soups(starts.soups_per_task());
    if (!soups) return {};
    return [&, soups = *soups]() -> Delivery {
      Census census;
      setup.batch.within_memory([&](const Resources& resources) {
        census = {};
        require_room_for(soups.first, resources);
        const auto classifier = classifiers.borrow();
        for (std::uint64_t index = 0; index < soups.count; ++index) {
          if (setup.control.must_stop()) throw setup.control.stopped("among the starts");
          stoppable(resources.keep_going, [&] {
            count_start(starts.start_of(soups.at(index)), setup.limit, resources, *classifier,
                        census);
          });
        }
      });
      return [&, soups, census = std::move(census)] {
        done += soups.count;
        counted({census, soups.count, nullptr});
      };
    };
  };
  const std::uint64_t total = starts.soups_left();
  setup.batch.run(next_soups, [&] { return describe_batch(done, total, setup.control.seconds()); });
}

}  // namespace life
