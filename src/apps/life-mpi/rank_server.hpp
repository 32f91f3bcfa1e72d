#pragma once

#include <optional>

#include "apps/life-mpi/band.hpp"
#include "apps/life-mpi/ranks.hpp"
#include "apps/life/arguments.hpp"

namespace life::mpi {

/// What one rank does when asked.
class RankServer {
 public:
  RankServer(const Ranks& ranks, cli::Arguments arguments)
      : ranks_(ranks), arguments_(std::move(arguments)) {}

  Packet handle(Request request);

 private:
  [[nodiscard]] Resources resources() const;

  Load::Reply answer(const Load& request);
  Done answer(const Advance& request);
  Report::Reply answer(const Report& request);
  Done answer(const Save& request);
  Count::Reply answer(const Count& request);

  const Ranks& ranks_;
  cli::Arguments arguments_;
  std::optional<Band> band_;  // none on a rank that the board has no rows for
};

// Cells on their way between ranks.
[[nodiscard]] std::string to_row_bytes(const Pattern& cells);
void add_row_bytes(std::string_view bytes, BitRows& rows);

}  // namespace life::mpi
