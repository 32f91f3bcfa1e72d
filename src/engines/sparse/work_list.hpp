#pragma once

#include <vector>

#include "engines/sparse/chunk_map.hpp"
#include "kernels/stepper.hpp"

namespace life {

/// The awake tiles of the chunks that one thread owns.
///
/// A thread plans its own next step, so its list and its chunks stay in its cache. What would touch
/// the map or another thread's chunk is put off until all threads have finished.
class alignas(64) WorkList {
 public:
  explicit WorkList(unsigned owner) : owner_(owner) {}

  [[nodiscard]] std::span<const ChunkWork> work() const noexcept { return work_; }
  [[nodiscard]] std::uint64_t tiles() const noexcept;
  void clear() noexcept;
  /// Wakes tiles of a chunk that is on no other list.
  void adopt(Chunk& chunk, std::uint64_t tiles);
  /// Wakes tiles of the neighbours of `work.chunk`, as the outer ring of `work.tiles` says.
  void wake_across(const ChunkWork& work, ChunkMap& chunks, std::span<WorkList> lists);

  // A step is each of these for every list in turn. Only the first may run on several threads.
  void visit(const Stepper& stepper, std::size_t present, unsigned generations);
  void wake_others(ChunkMap& chunks, std::span<WorkList> lists);
  void release_emptied(ChunkMap& chunks);

 private:
  void wake(Chunk& chunk, std::uint64_t tiles);

  unsigned owner_;
  std::vector<ChunkWork> work_;
  std::vector<ChunkWork> visited_;
  std::vector<ChunkWork> put_off_;
  std::vector<Chunk*> emptied_;
};

}  // namespace life
