#include "apps/life/backend.hpp"

#include "apps/life/watchdog.hpp"
#include "base/formatted.hpp"
#include "engines/setup.hpp"

namespace life::cli {
namespace {

Frame first_frame(const UniverseSetup& launch) {
  if (launch.start.soup) require_room_for(*launch.start.soup, launch.resources);
  if (launch.resume == nullptr) return launch.start.take();
  Frame frame = launch.start.outline();
  frame.pattern = launch.resume->cells();
  if (frame.generation != launch.resume->number("generation")) frame.notes = {};
  frame.generation = launch.resume->number("generation");
  return frame;
}

class LocalUniverse final : public Universe {
 public:
  explicit LocalUniverse(const UniverseSetup& launch)
      : simulation_(first_frame(launch), launch.resources) {
    simulation_.expect(launch.generations);
  }

  [[nodiscard]] Integer generation() const override { return simulation_.generation(); }
  bool advance(const Integer& generations) override { return simulation_.advance(generations); }
  [[nodiscard]] PrintedFrame frame_to_print(const WriteOptions& /*options*/) override {
    return {simulation_.frame(), {}};
  }
  void save(const std::string& path, const Checkpoint::Fields& fields) override {
    Checkpoint::save(path, fields, simulation_.frame().pattern);
  }
  [[nodiscard]] std::string_view engine() const override { return simulation_.progress().engine; }

 private:
  Simulation simulation_;
};

}  // namespace

std::unique_ptr<Universe> Backend::launch(const UniverseSetup& launch) {
  return std::make_unique<LocalUniverse>(launch);
}

Census count_soups(const Soups& soups, const BoardOptions& board, const Integer& limit,
                   const Resources& resources) {
  Census census;
  require_room_for(soups.first, resources);
  for (std::uint64_t index = 0; index < soups.count; ++index) {
    if (watchdog::stop_requested()) throw stopped_error("among the soups");
    census.add(place(soups.at(index), board), limit, resources);
  }
  return census;
}

void Backend::take_census(Starts& starts, const Integer& limit, BatchRunner& work, Console& console,
                          const std::function<void(const CensusPart&)>& counted) {
  std::uint64_t done = 0;
  const std::uint64_t total = starts.soups_left();
  const auto next_soups = [&]() -> Task {
    const auto soups = starts.next_soups(starts.soups_per_task());
    if (!soups) return {};
    return [&, soups = *soups]() -> Delivery {
      Census census;
      work.within_memory([&](const Resources& resources) {
        census = count_soups(soups, starts.board(), limit, resources);
      });
      return [&, count = soups.count, census = std::move(census)] {
        done += count;
        counted({census, count, nullptr});
      };
    };
  };
  const auto next_input = [&]() -> Task {
    auto start = starts.next();
    if (!start) return {};
    return [&, start = std::move(*start)]() -> Delivery {
      Census census;
      const auto error = start.attempt([&] {
        work.within_memory(
            [&](const Resources& resources) { (census = {}).add(start.peek(), limit, resources); });
      });
      return [&, start, census = std::move(census), error] {
        if (error) console.fail(*error);
        ++done;
        counted({census, 1, &start});
      };
    };
  };
  work.run([&] { return starts.soups() ? next_soups() : next_input(); },
           [&] { return describe_batch(done, total, console.seconds()); });
}

}  // namespace life::cli
