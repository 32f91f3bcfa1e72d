#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/warnings.hpp"
#include "formats/parse_context.hpp"
#include "formats/record.hpp"
#include "life/read.hpp"

// From what a file says and what the options ask, to a pattern on a board.
namespace life {

/// A rule as files give it: perhaps with a board suffix, perhaps in a variant that marks cells.
struct RuleField {
  Rule rule;
  std::optional<Topology> topology;
  unsigned states = 2;  ///< more for History and Super rules, whose odd states are the live ones

  std::string doubt;  ///< a warning, if other programs read the rule differently

  /// Whether a cell in `state` is live. Throws `Error` if it has no meaning in two-state Life.
  [[nodiscard]] bool is_live(unsigned state) const;
};

/// With `overridden`, an unknown rule is no error, since another will be used.
[[nodiscard]] RuleField parse_rule_field(std::string_view text, bool overridden = false);
/// As `parse_rule_field`, for a part of the line in hand.
[[nodiscard]] RuleField read_rule_field(std::string_view text, const ParseContext& context);
// What follows a mark such as `#R` or `#P`, with a space between or not. None for any other line.
[[nodiscard]] std::optional<std::string_view> rule_after(std::string_view mark,
                                                         std::string_view line);
[[nodiscard]] std::optional<std::string_view> numbers_after(std::string_view mark,
                                                            std::string_view line);
/// The frame's rule with its board as a suffix.
[[nodiscard]] std::string rule_field(const Frame& frame);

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
