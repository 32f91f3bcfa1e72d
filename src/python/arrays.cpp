#include "python/call.hpp"

namespace life::python {
namespace {

/// A job, and the array that it reads.
struct HeldArrayJob {
  InputBoards boards;
  ArrayJob job;
};

}  // namespace

void bind_arrays(nb::module_& module) {
  using States = FlatArray<std::uint8_t>;
  using Numbers = FlatArray<std::int64_t>;
  nb::class_<HeldArrayJob>(module, "ArrayJob")
      .def("__init__",
           [](HeldArrayJob* held, const InputBoards& boards, std::vector<Integer> generations,
              std::vector<Rule> rules, std::string topology, unsigned threads) {
             new (held) HeldArrayJob{boards,
                                     {boards_of(boards), std::move(generations), std::move(rules),
                                      std::move(topology)}};
             held->job.resources.threads = threads;
           })
      .def("advance",
           [](const HeldArrayJob& held, const States& out) {
             Call::run([&](Call& call) { advance_array(held.job, span_of(out), call); });
           })
      .def("settle",
           [](const HeldArrayJob& held, const States& out, const Numbers& generations,
              const Numbers& periods) {
             Call::run([&](Call& call) {
               settle_array(held.job, span_of(out), span_of(generations), span_of(periods), call);
             });
           })
      .def("count", [](const HeldArrayJob& held, const Numbers& populations) {
        Call::run([&](Call& call) { count_array(held.job, span_of(populations), call); });
      });

  module.def("fill_soups", [](const States& out, double density, std::uint64_t seed) {
    const Size size{static_cast<std::int64_t>(out.shape(2)),
                    static_cast<std::int64_t>(out.shape(1))};
    const Soups soups{{size, seed, density}, out.shape(0)};
    Call::run([&](Call&) { fill_soups(soups, span_of(out)); });
  });
  module.def("place_array", [](const InputBoards& array, const ReadOptions& options) {
    return Call::run([&, boards = boards_of(array)](Call&) {
      std::vector<Frame> frames;
      frames.reserve(boards.count);
      while (frames.size() < boards.count)
        frames.push_back(place_array(boards, frames.size(), options.board));
      return frames;
    });
  });
}

}  // namespace life::python
