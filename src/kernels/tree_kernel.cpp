#include "kernels/tree_kernel.hpp"

#include <bit>
#include <cstring>

namespace life {
namespace {

template <std::size_t Cells>
class Walker {
 public:
  Walker(const RuleTree& tree, std::ptrdiff_t stride)
      : branches_(tree.branches.data()), root_(tree.root) {
    for (std::size_t i = 0; i < Cells; ++i)
      offsets_[i] = tree.order[i].y * stride + tree.order[i].x;
  }

  /// The new states of `Count` cells in a row, whose walks go in step.
  template <std::size_t Count>
  [[gnu::always_inline]] void step(const std::uint8_t* from, std::uint8_t* to) const noexcept {
    std::array<std::uint32_t, Count> at{};
#pragma GCC unroll 8
    for (std::size_t x = 0; x < Count; ++x) at[x] = root_;
#pragma GCC unroll 9
    for (const std::ptrdiff_t offset : offsets_) {
      const std::uint8_t* const cells = from + offset;
#pragma GCC unroll 8
      for (std::size_t x = 0; x < Count; ++x) at[x] = branches_[at[x] + cells[x]];
    }
#pragma GCC unroll 8
    for (std::size_t x = 0; x < Count; ++x) to[x] = static_cast<std::uint8_t>(at[x]);
  }

 private:
  const std::uint32_t* branches_;
  std::uint32_t root_;
  std::array<std::ptrdiff_t, Cells> offsets_{};
};

template <class Work>
auto with_walker(const RuleTree& tree, std::ptrdiff_t stride, Work work) {
  switch (tree.order.size()) {
    case 3: return work(Walker<3>(tree, stride));
    case 5: return work(Walker<5>(tree, stride));
    case 7: return work(Walker<7>(tree, stride));
    default: return work(Walker<9>(tree, stride));
  }
}

}  // namespace

bool step_by_tree(const RuleTree& tree, const ByteJob& job) noexcept {
  return with_walker(tree, job.stride, [&job](const auto walker) {
    bool changed = false;
    const std::uint8_t* from = job.from;
    std::uint8_t* to = job.to;
    for (std::size_t y = 0; y < job.height; ++y, from += job.stride, to += job.stride) {
      std::size_t x = 0;
      for (; x + 8 <= job.width; x += 8) walker.template step<8>(from + x, to + x);
      for (; x < job.width; ++x) walker.template step<1>(from + x, to + x);
      changed = changed || std::memcmp(from, to, job.width) != 0;
    }
    return changed;
  });
}

void step_leaves_by_tree(const RuleTree& tree, const LeafJob& job) noexcept {
  with_walker(tree, 8, [&job](const auto walker) {
    std::array<std::uint8_t, 64> cells{};
    std::array<std::uint8_t, 64> later{};
    for (std::size_t i = 0; i < job.count; ++i) {
      for (std::size_t part = 0; part < 16; ++part) {
        const auto* const leaf =
            reinterpret_cast<const std::uint8_t*>(job.blocks[i][part / 8 * 2 + part % 2]);
        std::memcpy(&cells[4 * part], leaf + part / 2 % 4 * 4, 4);
      }
      for (std::size_t y = 1; y < 7 && job.generations == 2; ++y)
        walker.template step<6>(&cells[8 * y + 1], &later[8 * y + 1]);
      LeafBytes middle{};
      for (std::size_t y = 0; y < 4; ++y) {
        const std::uint8_t* const row = &(job.generations == 2 ? later : cells)[8 * y + 18];
        if (job.generations == 0) {
          std::memcpy(&middle[4 * y], row, 4);
        } else {
          walker.template step<4>(row, &middle[4 * y]);
        }
      }
      job.middles[i] = std::bit_cast<Leaf>(middle);
    }
  });
}

}  // namespace life
