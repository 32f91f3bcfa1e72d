#pragma once

#include <array>
#include <vector>

#include "base/pages.hpp"
#include "base/team.hpp"
#include "engines/engine.hpp"

namespace life {

/// A finite board with a byte for each cell, for Larger than Life and for rule tables.
///
/// The board has a margin as wide as the range, which is filled with what lies beyond each edge.
/// It is computed in blocks, and a block sleeps while nothing in or around it changes.
class ByteEngine final : public Engine {
 public:
  [[nodiscard]] static double bytes_for(const Topology& topology, unsigned range);

  ByteEngine(const Pattern& start, const Topology& topology, const EngineSetup& setup);

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override;
  [[nodiscard]] std::uint64_t memory() const override { return 2 * buffers_[0].size(); }
  [[nodiscard]] EngineChoice kind() const override { return EngineChoice::dense; }

 private:
  struct Block {
    bool is_awake = false;
    bool was_ever_awake = false;
    bool has_changed = false;
  };

  [[nodiscard]] std::uint8_t* cell(std::size_t buffer, Cell position) const noexcept {
    return buffers_[buffer].as<std::uint8_t>() + (position.y + range_) * stride_ + position.x +
           range_;
  }
  [[nodiscard]] Extent extent_of(std::int64_t block) const noexcept;
  [[nodiscard]] bool feels_edge(std::int64_t block) const noexcept;
  Block& block_at(std::int64_t block) noexcept { return blocks_[static_cast<std::size_t>(block)]; }

  void wake(std::int64_t block);
  void wake_around(std::int64_t block);
  void fill_margin() const;
  void step_block(std::int64_t block, unsigned member);
  /// Returns how many cells it computed.
  std::int64_t step();

  Stepper stepper_;
  Topology topology_;
  std::int64_t range_;
  std::ptrdiff_t stride_;
  std::array<Pages, 2> buffers_;  // they take turns as the present
  std::size_t present_ = 0;

  Size block_size_;
  Size grid_;  // in blocks
  std::vector<Block> blocks_;
  std::vector<std::int64_t> edge_blocks_;  // none on a bounded board
  std::vector<std::int64_t> awake_;
  Team team_;
  std::vector<Pages> scratch_;  // by member
};

}  // namespace life
