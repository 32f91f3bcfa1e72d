#pragma once

#include <optional>
#include <string_view>

#include "base/warnings.hpp"
#include "formats/record.hpp"
#include "formats/rule_field.hpp"
#include "life/read.hpp"

// From what a file says and what the options ask, to a pattern on a board.
namespace life {

/// From the name in a frame or in `--topology`. `wrap` and `bounded` need the size.
[[nodiscard]] Topology named_topology(std::string_view name, std::optional<Size> size);
/// Golly's coordinates for the board's (0, 0).
[[nodiscard]] Point golly_corner(const Topology& topology);

/// States the record's board, and checks that its cells, moved by `offset`, lie on it.
void set_board(Record& record, const Topology& topology, const Point& offset = {});

/// Applies the defaults and the options. Refuses a record that lacks some of its cells.
[[nodiscard]] Frame to_frame(const Record& record, const BoardOptions& options,
                             const Warnings& warnings);
/// For a record with all its cells: warns if someone has edited them and left the figures.
void warn_if_stale(const Record& record, const Warnings& warnings);
/// The board that `to_frame` would choose.
[[nodiscard]] Topology choose_topology(const Record& record, const BoardOptions& options);
/// How far the record's cells move to reach their place on that board.
[[nodiscard]] Point placement(const Record& record, const Topology& topology,
                              const std::optional<Point>& at);
/// All that is known of a soup before its cells are made.
[[nodiscard]] Record soup_record(const Soup& soup);

}  // namespace life
