#include "apps/life-mpi/band.hpp"

#include <algorithm>

#include "apps/life-mpi/ranks.hpp"
#include "jobs/checkpoint.hpp"
#include "pattern/rows.hpp"

namespace life::mpi {
namespace {

int neighbour(const Topology& topology, int bands, int band) {
  if (band >= 0 && band < bands) return band;
  return topology.kind() == Topology::Kind::wrap && bands > 1 ? (band + bands) % bands : -1;
}

}  // namespace

std::int64_t Band::halo_depth(std::int64_t height, int bands) noexcept {
  const std::int64_t rows = height / bands;
  return std::min(rows, std::clamp<std::int64_t>(rows / 128 / 16 * 16, 16, 64));
}

Band::Band(const Topology& topology, int bands, int band, const Rule& rule,
           const Resources& resources)
    : width_(topology.size().width),
      top_(band_top(topology.size().height, bands, band)),
      bottom_(band_top(topology.size().height, bands, band + 1)),
      depth_(halo_depth(topology.size().height, bands)),
      above_(neighbour(topology, bands, band - 1)),
      below_(neighbour(topology, bands, band + 1)),
      origin_(above_ < 0 ? top_ : top_ - depth_),
      engine_(Pattern(),
              topology.resized({width_, (below_ < 0 ? bottom_ : bottom_ + depth_) - origin_}),
              {Stepper(rule, chosen_instruction_set()), resources.threads, resources.memory}) {}

void Band::for_each_strip(const std::function<void(std::int64_t, std::int64_t)>& visit) const {
  constexpr std::int64_t kStripCells = std::int64_t{1} << 24U;
  const std::int64_t rows = kStripCells / width_ + 1;
  for (std::int64_t first = top_; first < bottom_; first += rows)
    visit(first, std::min(first + rows, bottom_));
}

void Band::write(const Pattern& cells, std::int64_t top, std::int64_t bottom) {
  const Pattern part = cells.cropped({0, top, width_, bottom - top});
  engine_.write(*rows_from(part, {0, origin_}), top - origin_, bottom - origin_);
}

Pattern Band::read(std::int64_t top, std::int64_t bottom) {
  return pattern_of(engine_.read(top - origin_, bottom - origin_), {0, origin_});
}

void Band::pass_rows(std::int64_t rows, std::int64_t first, int to, std::int64_t place, int from) {
  const std::size_t words = words_for(width_);
  std::vector<std::uint64_t> outgoing(words * static_cast<std::size_t>(rows));
  std::vector<std::uint64_t> incoming(outgoing.size());
  const auto row = [words](std::vector<std::uint64_t>& all, std::int64_t index) {
    return std::span(all).subspan(words * static_cast<std::size_t>(index), words);
  };
  const BitRows edge = engine_.read(first - origin_, first - origin_ + rows);
  for (std::int64_t i = 0; i < rows; ++i) edge.copy_row(first - origin_ + i, 0, row(outgoing, i));
  Ranks::exchange(outgoing, to, incoming, from);
  if (from < 0) return;
  BitRows halo;
  for (std::int64_t i = 0; i < rows; ++i) halo.add_row(place - origin_ + i, row(incoming, i));
  engine_.write(halo, place - origin_, place - origin_ + rows);
}

void Band::advance(std::int64_t generations) {
  for (; generations > 0; generations -= depth_) {
    const std::int64_t rows = std::min(generations, depth_);
    if (above_ >= 0 || below_ >= 0) {
      pass_rows(rows, top_, above_, bottom_, below_);
      pass_rows(rows, bottom_ - rows, below_, top_ - rows, above_);
    }
    engine_.advance(rows, [](const Integer&) { return true; });
  }
}

}  // namespace life::mpi
