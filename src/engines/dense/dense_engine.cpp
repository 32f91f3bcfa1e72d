#include "engines/dense/dense_engine.hpp"

#include <algorithm>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "pattern/boxes.hpp"
#include "pattern/rows.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

// The kernel takes about 2 ns a vector.
constexpr double kVectorsPerPoll = 5e5;
constexpr double kLeastVectorsPerThread = 1e4;  // in one pass; below this the meetings cost more
constexpr double kMostVectorsPerPass = 7e7;     // a pass cannot be interrupted
/// A board that outgrows the cache takes deeper passes, to cross the memory bus less often.
constexpr double kCachedBytes = 4e6;

double vectors_per_generation(const DensePlan& plan) {
  return static_cast<double>(plan.lane_rows()) * static_cast<double>(plan.layout().stride());
}

DensePlan plan_for(const Topology& topology, unsigned slabs, unsigned states,
                   std::size_t lanes = 4) {
  DensePlan plan{topology.size(), slabs, 1, states, lanes};
  if (topology.is_twisted()) return plan;
  // Each generation of depth recomputes one more ghost row, so it stays a small share of a lane.
  const auto rows = static_cast<double>(plan.lane_rows());
  const double affordable = std::min(std::max(rows / 32, 4.0), rows);
  const double useful = rows * static_cast<double>(plan.layout().bytes()) > kCachedBytes ? 16 : 8;
  const double prompt = std::max(kMostVectorsPerPass / vectors_per_generation(plan), 1.0);
  plan.depth = static_cast<std::int64_t>(std::min({affordable, useful, prompt}));
  return plan;
}

/// Uses as many of `threads` as the board can keep busy.
DensePlan plan_dense(const Topology& topology, unsigned threads, unsigned states) {
  constexpr std::int64_t kLeastLaneRows = 16;
  for (unsigned slabs = threads; slabs > 1; --slabs) {
    const DensePlan plan = plan_for(topology, slabs, states);
    const double vectors = vectors_per_generation(plan) * static_cast<double>(plan.depth);
    if (plan.lane_rows() >= kLeastLaneRows && vectors >= kLeastVectorsPerThread) return plan;
  }
  return plan_for(topology, 1, states);
}

double dense_bytes(const DensePlan& plan) {
  const auto snapshot_row =
      static_cast<double>(words_for(plan.size.width) * 8 + sizeof(BitRows::Span));
  const double snapshot_planes = plan.states == 2 ? 1 : 4 + 2 * plan.layout().age_planes;
  return plan.bytes() + snapshot_planes * snapshot_row * static_cast<double>(plan.size.height);
}

/// More lanes have more ghost rows to copy and to compute, so wide words are for tall boards.
/// Whether a board fits in memory is judged in narrow ones, and so alike on every processor.
DensePlan widest_plan(const Topology& topology, const EngineSetup& setup) {
  constexpr std::int64_t kLeastWideRows = 64;
  const DensePlan narrow = plan_dense(topology, setup.threads, setup.stepper.rule().states());
  const DensePlan wide = plan_for(topology, narrow.slabs, narrow.states, setup.stepper.lanes());
  const bool fits = dense_bytes(wide) <= static_cast<double>(setup.memory);
  return fits && wide.lane_rows() >= kLeastWideRows ? wide : narrow;
}

const DensePlan& within_memory(const DensePlan& plan, std::uint64_t memory) {
  require_memory(formatted("a {}x{} board", plan.size.width, plan.size.height), dense_bytes(plan),
                 memory);
  return plan;
}

/// The cells in state 1, and then the planes of the others' ages: their states less one.
Planes with_ages(const Pattern& cells) {
  Planes planes{{}};
  Pattern borrow = cells.live_cells();
  Pattern dying;
  for (const Pattern& bit : planes_of(cells)) {
    planes.push_back(bit ^ borrow);
    borrow = borrow.without(bit);
    dying = dying | planes.back();
  }
  planes[0] = cells.live_cells().without(dying);
  return planes;
}

Pattern with_states(const Pattern& live, Planes ages) {
  Pattern all = live;
  for (const Pattern& bit : ages) all = all | bit;
  Pattern carry = all;
  for (Pattern& bit : ages) {
    const Pattern sum = bit ^ carry;
    carry = carry.without(sum);
    bit = sum;
  }
  ages.push_back(carry);
  return from_planes(std::move(ages), all);
}

}  // namespace

double DenseEngine::bytes_for(const Topology& topology, unsigned threads, unsigned states) {
  return dense_bytes(plan_dense(topology, threads, states));
}

DenseEngine::DenseEngine(const Pattern& start, const Topology& topology, const EngineSetup& setup)
    : DenseEngine(start, topology, setup, widest_plan(topology, setup)) {}

DenseEngine::DenseEngine(const Pattern& start, const Topology& topology, const EngineSetup& setup,
                         const DensePlan& plan)
    : stepper_(plan.lanes == setup.stepper.lanes() ? setup.stepper : setup.stepper.narrow()),
      board_(within_memory(plan, setup.memory), wraps_plainly(topology)),
      team_(plan.slabs),
      widest_(setup.stepper.instruction_set()) {
  if (topology.is_twisted()) seams_.emplace(board_, topology);
  unsigned plane = 0;
  for (const Pattern& bits : has_states(start) ? with_ages(start) : Planes{start}) {
    const auto cells = rows_from(bits, {});
    if (const auto extent = cells->extent()) write(*cells, extent->top, extent->bottom, plane);
    ++plane;
  }
}

void DenseEngine::write(const BitRows& cells, std::int64_t top, std::int64_t bottom,
                        unsigned plane) {
  figures_.reset();
  const std::int64_t share = ceil_div(bottom - top, team_.size());
  team_.run([&](unsigned member) {
    board_.write(cells, top + member * share, std::min(top + (member + 1) * share, bottom), plane);
  });
}

BitRows DenseEngine::read(std::int64_t top, std::int64_t bottom, unsigned plane) const {
  // Threads reorder a part each, which is still in cache when it joins the result.
  constexpr std::size_t kPartWords = 16384;
  const std::size_t columns = board_.layout().columns;
  const std::size_t part = (kPartWords / columns + 1) * columns;
  BitRows cells;
  cells.reserve({plan().size.width, bottom - top});
  std::vector<std::uint64_t> plain;
  for (std::int64_t y = top; y < bottom;) {
    plain.resize(std::min(part * team_.size(), static_cast<std::size_t>(bottom - y) * columns));
    team_.run([&](unsigned member) {
      const std::size_t first = std::min(member * part, plain.size());
      board_.read(y + static_cast<std::int64_t>(first / columns),
                  std::span(plain).subspan(first, std::min(part, plain.size() - first)), plane);
    });
    for (std::size_t first = 0; first < plain.size(); first += columns)
      cells.add_row(y++, std::span(plain).subspan(first, columns));
  }
  return cells;
}

void DenseEngine::run_pass(std::int64_t generations) {
  if (seams_) {
    for (unsigned slab = 0; slab < team_.size(); ++slab) board_.fill_ghost_rows(slab, generations);
    seams_->stitch();
  } else {
    team_.run([&](unsigned slab) { board_.fill_ghost_rows(slab, generations); });
  }
  team_.run([&](unsigned slab) { board_.advance(slab, stepper_, generations); });
}

void DenseEngine::run(std::uint64_t generations) {
  figures_.reset();
  const auto depth = static_cast<std::uint64_t>(plan().depth);
  for (std::uint64_t done = 0; done < generations; done += depth)
    run_pass(static_cast<std::int64_t>(std::min(depth, generations - done)));
}

void DenseEngine::restore(const SavedBoard& saved) {
  figures_.reset();
  board_.restore(saved);
}

const Figures& DenseEngine::figures() const {
  if (counters_.empty()) counters_ = board_.make_counters(widest_);
  if (!figures_) figures_ = board_.figures(counters_);
  return *figures_;
}

Integer DenseEngine::advance(const Integer& generations, const ProgressCallback& on_progress) {
  constexpr double kPassOverhead = 50;  // in vectors
  const auto depth = static_cast<std::uint64_t>(plan().depth);
  const double per_pass =
      vectors_per_generation(plan()) * static_cast<double>(depth) + kPassOverhead;
  const std::uint64_t per_poll =
      depth * (static_cast<std::uint64_t>(kVectorsPerPoll / per_pass) + 1);
  Integer done = 0;
  while (done < generations) {
    const std::uint64_t batch = at_most(generations - done, per_poll);
    run(batch);
    done += batch;
    if (done < generations && !on_progress(done)) break;
  }
  return done;
}

Pattern DenseEngine::snapshot() const {
  const auto plane = [this](unsigned index) {
    return pattern_of(read(0, plan().size.height, index));
  };
  Planes ages;
  for (unsigned index = 1; index <= board_.layout().age_planes; ++index)
    ages.push_back(plane(index));
  return ages.empty() ? plane(0) : with_states(plane(0), std::move(ages));
}

std::uint64_t DenseEngine::memory() const { return static_cast<std::uint64_t>(plan().bytes()); }

}  // namespace life
