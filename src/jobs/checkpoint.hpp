#pragma once

#include <cstdint>

#include <optional>
#include <string>
#include <string_view>

#include "jobs/saved_state.hpp"
#include "life/pattern.hpp"
#include "life/write.hpp"

namespace life {

/// The saved state of a job: a few named fields and a payload, under a version and a checksum.
/// docs/long-runs.md gives the layout.
class Checkpoint {
 public:
  /// None if there is no such file. Throws `Error` if it is damaged or of a newer version.
  [[nodiscard]] static std::optional<Checkpoint> load(const std::string& path);
  /// Replaces the file atomically.
  static void save(const std::string& path, const SavedState& state);
  static void save(const std::string& path, const SavedState& state, const Pattern& cells);

  [[nodiscard]] const std::string& path() const noexcept { return path_; }
  [[nodiscard]] const SavedState& state() const noexcept { return state_; }
  [[nodiscard]] std::string_view payload() const noexcept { return payload_; }

  /// The cells. Of a board that was saved in bands, only the bands that touch rows `top` to
  /// `bottom - 1` are read.
  [[nodiscard]] Pattern cells(std::int64_t top = INT64_MIN, std::int64_t bottom = INT64_MAX) const;

  [[noreturn]] void refuse(std::string_view problem) const;

 private:
  [[nodiscard]] const std::string& text(std::string_view field) const;

  std::string path_;
  CheckpointFields fields_;
  SavedState state_;
  std::string payload_;
};

// Cells of any shape and any states, without their rule.
[[nodiscard]] std::string to_macrocell(const Pattern& cells);
[[nodiscard]] Pattern from_macrocell(const std::string& text, const std::string& name);

/// A board saved in bands has a file for each, in one of two sets that take turns, so that the
/// main file always names a set that is whole.
[[nodiscard]] std::string band_path(const std::string& path, unsigned set, std::int64_t band);
/// The first row of a band. Band number `bands` starts just below the board.
[[nodiscard]] std::int64_t band_top(std::int64_t height, std::int64_t bands,
                                    std::int64_t band) noexcept;
void remove_bands(const std::string& path, unsigned set);

[[nodiscard]] std::uint32_t update_crc(std::uint32_t crc, std::string_view bytes) noexcept;

}  // namespace life
