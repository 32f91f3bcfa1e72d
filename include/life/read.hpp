#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/error.hpp"
#include "life/format.hpp"
#include "life/frame.hpp"
#include "life/soup.hpp"
#include "life/transform.hpp"

namespace life {

/// Overrides what an input says of its rule and board. docs/commands.md gives the defaults.
struct BoardOptions {
  /// As `--topology` takes it: `wrap`, `torus`, `bounded`, `infinite`, or a suffix like `K30*,20`.
  std::optional<std::string> topology;
  std::optional<Size> size;
  std::optional<Point> at;  ///< where the input's top-left position goes
  std::optional<Rule> rule;
  /// Puts drawings and soups on the infinite plane, unless a board is stated.
  bool prefer_infinite = false;
  Edits edits = {};
};

struct ReadOptions {
  std::optional<Format> format;  ///< found from the content if not given
  BoardOptions board;
  WarningHandler warn;
  bool strict = false;  ///< every warning is an error, and so is a file that `check` would skip
  /// A drawing's live and dead glyph, as `--in-glyphs` takes them. They are found if not given.
  std::optional<std::string> glyphs = {};
  /// The size that a program's frames should have. It separates frames that nothing else does, and
  /// gives rows of spaces their length. `BoardOptions::size` does the same.
  std::optional<Size> frame_size = {};
  /// The caller says how long to run, so a file that says so too needs no warning.
  bool has_generations = false;
  /// Asks for rules with more states or a wider range too. Without it, they are refused.
  std::optional<RuleOptions> wide_rules = {};
};

/// Reads the frames of one input, one at a time. Every failure is an `Error` that names its place.
class Reader {
 public:
  /// `input` is a path, `-` for standard input, `@name` for a built-in, or `@apgcode`.
  explicit Reader(const std::string& input, ReadOptions options = {});
  /// Reads `bytes`; `name` stands for them in messages.
  Reader(std::string bytes, const std::string& name, ReadOptions options);
  Reader(Reader&&) noexcept;
  Reader& operator=(Reader&&) noexcept;
  ~Reader();

  /// None after the last. An input with no frame at all is an error.
  [[nodiscard]] std::optional<Frame> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The first frame of an input, named as for `Reader`.
[[nodiscard]] Frame read(const std::string& input, const ReadOptions& options = {});
/// The first frame of `bytes`.
[[nodiscard]] Frame parse(std::string_view bytes, const ReadOptions& options = {});
/// A soup, on the board that `board` asks for.
[[nodiscard]] Frame place(const Soup& soup, const BoardOptions& board);

/// On the infinite plane, unless `board` asks for another.
[[nodiscard]] Frame place_catagolue(const CatagolueSoup& soup, const BoardOptions& board);

/// A pattern that is compiled into the library.
struct BuiltIn {
  std::string_view name;
  std::string_view file;
  std::string_view text;
};

/// Those in `life_like` rules, sorted by name.
[[nodiscard]] const std::vector<BuiltIn>& built_ins();
/// With those too that need `ReadOptions::wide_rules`.
[[nodiscard]] const std::vector<BuiltIn>& all_built_ins();
/// The built-in of this name. Throws an `Error` that suggests the nearest.
[[nodiscard]] const BuiltIn& find_built_in(std::string_view name);

}  // namespace life
