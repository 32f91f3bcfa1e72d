#pragma once

#include <string>
#include <string_view>

namespace life {

/// How a drawing shows its cells. Either may be empty, for a drawing that does not use it.
struct Glyphs {
  std::string live;
  std::string dead;

  /// From `LD`, or from `LIVE,DEAD` for cells of several characters. Throws `Error`.
  [[nodiscard]] static Glyphs parse(std::string_view text);
  /// As `parse` takes them.
  [[nodiscard]] std::string spelt() const;

  /// Whether one of them is all spaces, so that spaces cannot be padding.
  [[nodiscard]] bool has_blank() const noexcept;
  /// Whether each is one visible character, as the header of a text frame needs.
  [[nodiscard]] bool are_plain() const noexcept;
  [[nodiscard]] bool use(std::string_view character) const noexcept {
    return live.find(character) != std::string::npos || dead.find(character) != std::string::npos;
  }

  friend bool operator==(const Glyphs&, const Glyphs&) = default;
};

/// Throws unless the text is two different, visible characters.
void require_glyphs(std::string_view text);

}  // namespace life
