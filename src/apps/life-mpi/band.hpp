#pragma once

#include <functional>

#include "engines/dense/dense_engine.hpp"
#include "life/rule.hpp"

namespace life::mpi {

/// One rank's band of a wrap or bounded board, run by the dense engine.
///
/// The engine's own board is the band with a halo of the neighbours' rows on each side. Errors
/// creep in from its outer edges a row a generation, so the halo is renewed just before they reach
/// the band.
class Band {
 public:
  Band(const Topology& topology, int bands, int band, const Rule& rule, const Resources& resources);

  /// How many generations the ranks run between two exchanges.
  [[nodiscard]] static std::int64_t halo_depth(std::int64_t height, int bands) noexcept;

  [[nodiscard]] std::int64_t top() const noexcept { return top_; }
  [[nodiscard]] std::int64_t bottom() const noexcept { return bottom_; }
  [[nodiscard]] std::uint64_t memory() const { return engine_.memory(); }

  /// Calls `visit(top, bottom)` for runs of the band's rows that are small enough to copy freely.
  void for_each_strip(const std::function<void(std::int64_t, std::int64_t)>& visit) const;
  // Rows and cells are in the whole board's coordinates.
  void write(const Pattern& cells, std::int64_t top, std::int64_t bottom);
  [[nodiscard]] Pattern read(std::int64_t top, std::int64_t bottom);

  /// All ranks that hold a band must call this together.
  void advance(std::int64_t generations);

 private:
  /// Sends `rows` rows from `first` to one rank, and puts those that another sends at `place`.
  void pass_rows(std::int64_t rows, std::int64_t first, int to, std::int64_t place, int from);

  std::int64_t width_;
  std::int64_t top_;
  std::int64_t bottom_;
  std::int64_t depth_;
  int above_;  // negative where there is no rank
  int below_;
  std::int64_t origin_;  // the row of the whole board that is the engine's row 0
  DenseEngine engine_;
};

}  // namespace life::mpi
