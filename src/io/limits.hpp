#pragma once

#include <cstddef>
#include <cstdint>

/// What keeps a small hostile file from taking the machine. docs/formats.md states these.
namespace life::limits {

/// Unpacking gzip, and expanding run counts into cells, may each give this much for one pattern...
inline constexpr std::size_t kFreeBytes = std::size_t{256} << 20U;
/// ...plus this many times the bytes that they took in.
inline constexpr std::size_t kExpansion = 32;
/// Browsers sometimes gzip a .gz file again.
inline constexpr int kGzipLayers = 2;
inline constexpr std::size_t kNoteBytes = std::size_t{16} << 20U;
inline constexpr std::uint64_t kBlankLines = std::uint64_t{1} << 22U;
inline constexpr std::size_t kDrawingLines = std::size_t{1} << 22U;
inline constexpr std::size_t kJsonDepth = 32;
/// The most positions that are written out as rows.
inline constexpr std::int64_t kRowPositions = std::int64_t{1} << 28U;

}  // namespace life::limits
