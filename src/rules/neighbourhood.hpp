#pragma once

#include <array>
#include <bit>
#include <optional>
#include <string_view>

#include "life/rule.hpp"

/// The bits of an index into `Rule::Table`, and the sets of them that rule notations count.
namespace life::neighbourhood {

inline constexpr unsigned kNW = 256, kN = 128, kNE = 64;
inline constexpr unsigned kW = 32, kCentre = 16, kE = 8;
inline constexpr unsigned kSW = 4, kS = 2, kSE = 1;
inline constexpr unsigned kCount = 512;

inline constexpr unsigned kMoore = (kCount - 1) & ~kCentre;
inline constexpr unsigned kHexagonal = kMoore & ~(kNE | kSW);
inline constexpr unsigned kVonNeumann = kN | kE | kS | kW;

[[nodiscard]] constexpr unsigned cells_of(Rule::Neighbourhood neighbourhood) noexcept {
  if (neighbourhood == Rule::Neighbourhood::moore) return kMoore;
  return neighbourhood == Rule::Neighbourhood::hexagonal ? kHexagonal : kVonNeumann;
}

[[nodiscard]] constexpr unsigned live_count(unsigned index, unsigned neighbours = kMoore) noexcept {
  return static_cast<unsigned>(std::popcount(index & neighbours));
}

/// With x and y swapped.
[[nodiscard]] constexpr unsigned transposed(unsigned index) noexcept {
  return (index & (kNW | kCentre | kSE)) | (index & (kN | kE)) >> 2U | (index & (kW | kS)) << 2U |
         (index & kNE) >> 4U | (index & kSW) << 4U;
}

/// With left and right swapped.
[[nodiscard]] constexpr unsigned mirrored(unsigned index) noexcept {
  return (index & (kN | kCentre | kS)) | (index & (kNW | kW | kSW)) >> 2U |
         (index & (kNE | kE | kSE)) << 2U;
}

/// Hensel's letters for the shapes that `count` live neighbours can make, in alphabetical order.
[[nodiscard]] std::string_view letters(unsigned count) noexcept;
/// The letter for the shape of the live neighbours. 0 when there are none or eight.
[[nodiscard]] char letter(unsigned index) noexcept;

/// A rule such as B3/S23 has 18 outcomes: birth with 0 to 8 neighbours, and then survival.
inline constexpr unsigned kOutcomes = 18, kSurvival = 9;
[[nodiscard]] const std::array<Rule::Table, kOutcomes>& entries_by_outcome();
/// Bit i is outcome i. None if it is no such rule.
[[nodiscard]] std::optional<unsigned> outcomes_of(const Rule::Table& table);
[[nodiscard]] Rule::Table table_of(unsigned outcomes);

/// Whether the outcome depends only on the cell and on how many of `neighbours` are live.
[[nodiscard]] bool is_totalistic(const Rule::Table& table, unsigned neighbours = kMoore);
/// Whether the outcome is the same under every rotation and reflection.
[[nodiscard]] bool is_isotropic(const Rule::Table& table);

/// The cells whose state can change the outcome.
[[nodiscard]] unsigned cells_read(const Rule::Table& table);

/// Wolfram's elementary rule `number`, drawn downwards: live cells stay, and the row above breeds.
[[nodiscard]] Rule::Table wolfram_table(unsigned number);

inline constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace life::neighbourhood
