#include "engines/dense/byte_engine.hpp"

#include <algorithm>
#include <utility>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

/// Counting starts afresh in each block, a whole neighbourhood above it, so its blocks are large.
Size block_size_for(const Rule& rule) {
  if (rule.family() != Rule::Family::larger_than_life) return {16, 16};
  return {std::max<std::int64_t>(1024, 4L * rule.range()),
          std::max<std::int64_t>(256, 8L * rule.range())};
}

}  // namespace

double ByteEngine::bytes_for(const Topology& topology, unsigned range) {
  constexpr double kBytesEachCell = 3;  // two buffers and a snapshot
  return kBytesEachCell *
         (static_cast<double>(topology.size().width) + 2 * range + ByteJob::kSlack) *
         (static_cast<double>(topology.size().height) + 2 * range);
}

ByteEngine::ByteEngine(const Pattern& start, const Topology& topology, const EngineSetup& setup)
    : stepper_(setup.stepper),
      topology_(topology),
      range_(stepper_.rule().range()),
      stride_(topology.size().width + 2 * range_ + std::int64_t{ByteJob::kSlack}),
      block_size_(block_size_for(stepper_.rule())),
      grid_{ceil_div(topology.size().width, block_size_.width),
            ceil_div(topology.size().height, block_size_.height)},
      team_(setup.threads) {
  const auto [width, height] = topology.size();
  require_memory(formatted("a {}x{} board", width, height),
                 bytes_for(topology, stepper_.rule().range()), setup.memory);
  for (Pages& buffer : buffers_)
    buffer = Pages(static_cast<std::size_t>(stride_ * (height + 2 * range_)));
  scratch_.resize(team_.size());
  blocks_.resize(static_cast<std::size_t>(grid_.width * grid_.height));
  for (std::int64_t block = 0; block < std::ssize(blocks_); ++block) {
    if (feels_edge(block)) edge_blocks_.push_back(block);
    if (feels_edge(block) || stepper_.rule().fills_empty_space()) wake(block);
  }
  const Box box = start.bounds().value_or(Box{});
  const StateRows rows(start, Point{});
  for (std::int64_t y = box.y.get_si(), end = y + box.height.get_si(); y < end; ++y)
    rows.copy_row(y, box.x.get_si(), {cell(present_, {box.x.get_si(), y}), box.width.get_ui()});
  rows_from(start, {})->for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
    for (std::int64_t part = 0; part < 64; part += 16) {
      const std::int64_t block =
          y / block_size_.height * grid_.width + (x + part) / block_size_.width;
      if ((bits >> part & 0xFFFFU) != 0 && !std::exchange(block_at(block).has_changed, true))
        wake_around(block);
    }
  });
}

Extent ByteEngine::extent_of(std::int64_t block) const noexcept {
  const std::int64_t x = block % grid_.width * block_size_.width;
  const std::int64_t y = block / grid_.width * block_size_.height;
  return {x, y, std::min(x + block_size_.width, topology_.size().width),
          std::min(y + block_size_.height, topology_.size().height)};
}

bool ByteEngine::feels_edge(std::int64_t block) const noexcept {
  const Extent extent = extent_of(block);
  return topology_.kind() != Topology::Kind::bounded &&
         std::min({extent.left, extent.top, topology_.size().width - extent.right,
                   topology_.size().height - extent.bottom}) < range_;
}

void ByteEngine::wake(std::int64_t block) {
  if (std::exchange(block_at(block).is_awake, true)) return;
  block_at(block).was_ever_awake = true;
  awake_.push_back(block);
}

void ByteEngine::wake_around(std::int64_t block) {
  const std::int64_t column = block % grid_.width;
  const std::int64_t row = block / grid_.width;
  for (std::int64_t y = std::max<std::int64_t>(row - 1, 0); y < std::min(row + 2, grid_.height);
       ++y) {
    for (std::int64_t x = std::max<std::int64_t>(column - 1, 0);
         x < std::min(column + 2, grid_.width); ++x)
      wake(y * grid_.width + x);
  }
}

void ByteEngine::fill_margin() const {
  const std::int64_t width = topology_.size().width;
  const std::int64_t height = topology_.size().height;
  if (topology_.is_twisted()) {
    for (std::int64_t y = -1; y <= height; ++y) {
      for (std::int64_t x = -1; x <= width; x += y < 0 || y == height ? 1 : width + 1)
        *cell(present_, {x, y}) = *cell(present_, topology_.resolve({x, y}).value());
    }
    return;
  }
  // Outwards, so that a board that is narrower than the range is repeated as often as it takes.
  for (std::int64_t y = 0; y < height; ++y) {
    std::uint8_t* const row = cell(present_, {0, y});
    for (std::int64_t done = 0; done < range_; done += width) {
      const std::int64_t part = std::min(width, range_ - done);
      std::copy_n(row + width - part, part, row - done - part);
      std::copy_n(row, part, row + width + done);
    }
  }
  for (std::int64_t i = 0; i < range_; ++i) {
    std::copy_n(cell(present_, {-range_, height - 1 - i}), stride_,
                cell(present_, {-range_, -1 - i}));
    std::copy_n(cell(present_, {-range_, i}), stride_, cell(present_, {-range_, height + i}));
  }
}

void ByteEngine::step_block(std::int64_t block, unsigned member) {
  const Extent extent = extent_of(block);
  const Cell corner{extent.left, extent.top};
  const auto width = static_cast<std::size_t>(extent.width());
  if (scratch_[member].size() < stepper_.scratch_bytes(width))
    scratch_[member] = Pages(stepper_.scratch_bytes(width));
  block_at(block).has_changed = stepper_.step_bytes(
      {cell(present_, corner), cell(1 - present_, corner), stride_, width,
       static_cast<std::size_t>(extent.height()), (corner.x + corner.y) % 2 != 0,
       scratch_[member].as<void>(), stop_point<std::size_t>});
  stop_point(extent.width() * extent.height() / 4);
}

std::int64_t ByteEngine::step() {
  constexpr std::int64_t kLeastBlocksForThreads = 128;
  if (std::ranges::any_of(edge_blocks_,
                          [&](std::int64_t block) { return block_at(block).is_awake; }))
    fill_margin();
  const std::vector<std::int64_t> visited = std::exchange(awake_, {});
  const std::int64_t cells = std::ssize(visited) *
                             std::min(block_size_.width, topology_.size().width) *
                             std::min(block_size_.height, topology_.size().height);
  if (team_.size() > 1 && visited.size() > 1 && cells >= kLeastBlocksForThreads * 16 * 16) {
    team_.run([&](unsigned member) {
      for (std::size_t i = visited.size() * member / team_.size();
           i < visited.size() * (member + 1) / team_.size(); ++i)
        step_block(visited[i], member);
    });
  } else {
    for (const std::int64_t block : visited) step_block(block, 0);
  }
  present_ = 1 - present_;

  for (const std::int64_t block : visited) block_at(block).is_awake = false;
  bool edge_has_changed = false;
  for (const std::int64_t block : visited) {
    if (!block_at(block).has_changed) continue;
    stop_point();
    wake_around(block);
    edge_has_changed = edge_has_changed || feels_edge(block);
  }
  if (edge_has_changed)
    std::ranges::for_each(edge_blocks_, [this](std::int64_t block) { wake(block); });
  stoppable_sort(awake_);  // so that each thread keeps to its own part of the board
  return cells;
}

Integer ByteEngine::advance(const Integer& generations, const ProgressCallback& on_progress) {
  constexpr std::int64_t kCellsPerPoll = 1 << 18;
  Integer done = 0;
  while (done < generations && !awake_.empty()) {
    std::uint64_t steps = 0;
    const std::uint64_t most = at_most(generations - done, kCellsPerPoll);
    for (std::int64_t cells = 0; steps < most && cells < kCellsPerPoll && !awake_.empty(); ++steps)
      cells += step() + 64;
    done += steps;
    if (done < generations && !on_progress(done)) return done;
  }
  return generations;
}

Pattern ByteEngine::snapshot() const {
  StateRowBuilder cells;
  std::vector<Extent> parts;
  for (std::int64_t first = 0; first < std::ssize(blocks_); first += grid_.width) {
    parts.clear();
    for (std::int64_t block = first; block < first + grid_.width; ++block) {
      if (!blocks_[static_cast<std::size_t>(block)].was_ever_awake) continue;
      const Extent extent = extent_of(block);
      if (parts.empty() || parts.back().right != extent.left) parts.push_back(extent);
      parts.back().right = extent.right;
    }
    for (std::int64_t y = extent_of(first).top, end = extent_of(first).bottom; y < end; ++y) {
      for (const Extent& part : parts)
        cells.add_row(y, part.left,
                      {cell(present_, {part.left, y}), static_cast<std::size_t>(part.width())});
    }
  }
  return cells.take();
}

}  // namespace life
