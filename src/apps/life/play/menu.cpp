#include "apps/life/play/menu.hpp"

#include <algorithm>
#include <random>

#include "apps/life/play/viewport.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "life/error.hpp"

namespace life::cli {
namespace {

constexpr int kListWidth = 22;
constexpr int kFirstBuiltIn = 2;

std::string_view label_of(int entry) {
  if (entry < kFirstBuiltIn) return entry == 0 ? "empty board" : "random soup";
  return all_built_ins()[static_cast<std::size_t>(entry - kFirstBuiltIn)].name;
}

Frame frame_for(int entry, const BoardOptions& board, std::uint64_t seed) {
  ReadOptions options{{}, board, {}};
  options.wide_rules.emplace();
  if (entry >= kFirstBuiltIn) return read('@' + std::string(label_of(entry)), options);
  // A soup fills the screen at half a block a cell; the empty board has whole cells to draw on.
  const Size screen{std::max(Terminal::columns() - 2, 8), std::max(2 * Terminal::rows() - 8, 8)};
  const Size size =
      board.size.value_or(entry == 0 ? Size{screen.width / 2, screen.height / 2} : screen);
  Frame frame = place(Soup{size, seed, entry == 0 ? 0 : 0.35}, board);
  if (entry == 0) frame.seed.reset();
  frame.notes.comments = {entry == 0 ? "Draw your own: arrows move, 1 makes a cell live, 0 dead."
                                     : "Random cells, filling the screen."};
  return frame;
}

void draw_list(const Terminal& terminal, int entries, int chosen) {
  const int rows = std::max(Terminal::rows() - 3, 1);
  const int top = std::clamp(chosen - rows / 2, 0, std::max(entries - rows, 0));
  terminal.put(0, 1, "life: pick a pattern", Style::heading);
  for (int entry = top; entry < std::min(top + rows, entries); ++entry) {
    terminal.put(
        2 + entry - top, 0,
        formatted("{} {:<{}}", entry == chosen ? '>' : ' ', label_of(entry), kListWidth - 4),
        entry == chosen ? Style::bar : Style::plain);
  }
  terminal.put_bar(Terminal::rows() - 1, " up/down choose   type to find   enter play   q quit");
}

void draw_preview(const Terminal& terminal, const Frame& frame) {
  int row = 0;
  int column = kListWidth + 1;
  std::string_view description = frame.notes.comments.at(0);
  for (std::string_view word = take_word(description); !word.empty();
       word = take_word(description)) {
    if (column + std::ssize(word) >= Terminal::columns() && row == 0) {
      row = 1;
      column = kListWidth + 1;
    }
    terminal.put(row, column, word);
    column += static_cast<int>(word.size()) + 1;
  }
  Viewport preview;
  preview.set_pane({2, kListWidth + 1, Terminal::rows() - 3, Terminal::columns() - kListWidth - 2});
  preview.fit(frame);
  preview.draw(terminal, frame, std::nullopt);
}

/// Adds a letter to the search, or starts a new one with it, and moves to the first match.
void find_typed(char letter, int entries, std::string& typed, int& chosen) {
  for (const std::string& prefix : {typed + letter, std::string(1, letter)}) {
    for (int entry = 0; entry < entries; ++entry) {
      if (!label_of(entry).starts_with(prefix)) continue;
      typed = prefix;
      chosen = entry;
      return;
    }
  }
}

}  // namespace

std::optional<Frame> choose_from_menu(const Terminal& terminal, const BoardOptions& board) {
  const int entries = kFirstBuiltIn + static_cast<int>(all_built_ins().size());
  const std::uint64_t seed = std::random_device()() % 1'000'000;
  std::string typed;
  for (int chosen = 0;;) {
    Terminal::wipe();
    draw_list(terminal, entries, chosen);
    std::optional<Frame> frame;
    try {
      draw_preview(terminal, frame.emplace(frame_for(chosen, board, seed)));
    } catch (const Error& error) {
      terminal.put(2, kListWidth + 1, error.message());
    }
    const int key = Terminal::wait_for_key(-1).value_or(kOther);
    if (key == kEnter && frame) return frame;
    if (key == 'q' || key == kEscape) return std::nullopt;
    if (key > ' ' && key < 127) {
      find_typed(static_cast<char>(key), entries, typed, chosen);
    } else if (key == kUp || key == kDown) {
      chosen = (chosen + (key == kUp ? entries - 1 : 1)) % entries;
      typed.clear();
    }
  }
}

}  // namespace life::cli
