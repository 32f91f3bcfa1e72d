#pragma once

#include <span>

#include "pattern/bit_rows.hpp"

namespace life {

/// Two cells can affect each other if they are at most this far apart in x and in y.
inline constexpr std::int64_t kTouching = 2;

/// A box in steady motion, which holds some periodic cells at every generation.
struct Path {
  Extent box;  ///< now
  Cell displacement;
  std::int64_t period;

  /// For cells that stay within `reach` during the period that begins now.
  [[nodiscard]] static Path of(Extent reach, Cell displacement, std::int64_t period) noexcept;

  /// As it looks to one who flies with `other`.
  [[nodiscard]] Path seen_from(const Path& other) const noexcept;
  /// After as many whole periods as fit in these generations.
  [[nodiscard]] Path after(std::int64_t generations) const noexcept;
};

/// Whether the ground that one box will ever cover comes within touching distance of the other's.
[[nodiscard]] bool tracks_touch(const Path& a, const Path& b) noexcept;
[[nodiscard]] bool have_same_velocity(const Path& a, const Path& b) noexcept;

/// Whether a line lies for ever between two sets of cells, each of which lies among some paths: in
/// their boxes, or anywhere between them.
[[nodiscard]] bool line_separates(std::span<const Path> first,
                                  std::span<const Path> second) noexcept;

/// Whether the two boxes ever come within touching distance.
[[nodiscard]] bool paths_cross(const Path& a, const Path& b) noexcept;
/// Whether any path of one fleet crosses any of another. The paths of a fleet share a velocity, and
/// the two velocities differ.
[[nodiscard]] bool fleets_cross(std::span<const Path> first, std::span<const Path> second);

}  // namespace life
