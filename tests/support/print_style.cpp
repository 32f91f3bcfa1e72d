#include "support/print_style.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "life/simulation.hpp"
#include "pattern/state_rows.hpp"

namespace life::test {
namespace {

using Strings = std::vector<std::string>;

/// Programs of one kind, which differ only in their glyphs.
struct GlyphKind {
  std::string rule;
  std::vector<Strings> choices;
  bool is_ambiguous = false;
  std::size_t columns = 1;
};

const std::vector<GlyphKind>& glyph_kinds() {
  static const std::vector<GlyphKind> kinds{
      {"Life",
       {{".", "*"}, {".", "#"}, {".", "O"}, {"-", "X"}, {"□", "■"}, {"░", "█"}, {"_", "@"}}},
      {"Life", {{"0", "1"}}},
      {"Life", {{" ", "*"}, {" ", "#"}, {" ", "O"}, {" ", "█"}, {" ", "0"}}},
      {"Life", {{"O", "X"}, {"d", "a"}}, true},
      {"Life", {{"⬜", "⬛"}, {"🌑", "👩‍🚀"}}, true, 2},
      {"345/2/4", {{".", "A", "B", "C"}, {" ", "A", "B", "C"}}},
      {"345/2/4", {{"0", "1", "2", "3"}}},
      {"WireWorld", {{" ", "H", "t", "."}}},
      {"/2/3", {{".", "#", "+"}, {" ", "O", "o"}}, true}};
  return kinds;
}

constexpr std::array kSeparators{"", " ", ",", "\t"};
constexpr unsigned kBorders = 9;
constexpr auto kMargins = std::to_array<std::pair<const char*, const char*>>(
    {{"", ""}, {"> ", ""}, {"2026-03-01 09:15:# INFO ", ""}, {"", "$"}});

std::string times(const std::string& text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string filled_in(const std::string& form, const std::string& number,
                      const std::string& count) {
  std::string text;
  for (const char c : form) text += c == '#' ? number : c == '@' ? count : std::string(1, c);
  return text;
}

}  // namespace

unsigned PrintStyle::combinations() {
  return static_cast<unsigned>(glyph_kinds().size() * 2 * kSeparators.size() * kBorders *
                               kMargins.size());
}

std::optional<PrintStyle> PrintStyle::from_seed(unsigned seed) {
  std::mt19937 random(seed);
  const auto pick = [&]<class Item>(const std::vector<Item>& items) {
    return items[random() % items.size()];
  };
  auto count_through = [rest = std::size_t{seed}](std::size_t choices) mutable {
    return std::exchange(rest, rest / choices) % choices;
  };
  PrintStyle style;
  const GlyphKind& kind = glyph_kinds()[count_through(glyph_kinds().size())];
  style.glyphs_ = pick(kind.choices);
  style.columns_ = kind.columns;
  style.rule_ = kind.rule;
  style.is_ambiguous_ = kind.is_ambiguous;
  style.repeats_ = 1 + count_through(2);
  style.separator_ = kSeparators.at(count_through(kSeparators.size()));
  style.border_ = static_cast<Border>(count_through(kBorders));
  std::tie(style.prefix_, style.suffix_) = kMargins.at(count_through(kMargins.size()));

  // Tables and arrays have separators of their own, and cells are widened only to look square.
  const bool is_array = style.border_ >= Border::python;
  const bool is_table = style.border_ >= Border::markdown;
  const bool has_delimiter = style.separator_ == "," || style.separator_ == "\t";
  if ((is_table && !style.separator_.empty()) || (is_array && style.has_blank_glyph()) ||
      (style.repeats_ > 1 && (is_table || !style.separator_.empty())) ||
      (has_delimiter && style.border_ != Border::none && style.border_ != Border::numbers) ||
      (style.border_ == Border::hashes && std::ranges::count(style.glyphs_, "#") > 0) ||
      (style.border_ == Border::numbers && style.has_blank_glyph() && style.glyphs_[1] == "0"))
    return std::nullopt;
  if (is_table)
    style.separator_ = style.border_ == Border::markdown ? " | "
                       : style.border_ == Border::python ? ", "
                                                         : " ";

  const bool is_on_terminal = style.prefix_.empty() && style.suffix_.empty() &&
                              style.separator_ != "\t" && random() % 2 == 0;
  style.label_ =
      pick(Strings{"", "Generation #", "Step #/40", "--- gen # ---", "Generation: #  Population: @",
                   "Tick #:", "After # iterations", "(#)"});
  style.is_label_below_ = random() % 4 == 0;
  style.between_frames_ =
      is_on_terminal ? pick(Strings{"\033[2J\033[H", "\033[H", "\033c", "\033[#A\033[J", "\f"})
                     : pick(Strings{"\n", "\n", "\n\n", "====================\n"});
  style.title_ = pick(Strings{"", "Conway's Game of Life\n\n", "Welcome! Press Ctrl-C to stop.\n"});
  style.farewell_ = pick(Strings{"", "Done.\n", "Simulation finished in 0.02 seconds\n"});
  style.line_end_ = style.suffix_.empty() ? pick(Strings{"\n", "\n", "\r\n"}) : "\n";
  style.is_coloured_ = is_on_terminal && random() % 2 == 0;
  style.topology_ = pick(Strings{"wrap", "bounded"});

  const Size size{6 + static_cast<int>(random() % 12), 5 + static_cast<int>(random() % 8)};
  Frame start = place({size, seed, 0.4}, style.options(false).board);
  if (style.glyphs_.size() > 2) {
    StateRowBuilder rows;
    for (std::int64_t y = 0; y < size.height; ++y) {
      std::vector<std::uint8_t> states(static_cast<std::size_t>(size.width));
      for (std::uint8_t& state : states)
        state = static_cast<std::uint8_t>(random() % 3 == 0 ? 0 : random() % style.glyphs_.size());
      rows.add_row(y, 0, states);
    }
    start.pattern = rows.take({});
  }
  const int gap = style.label_.size() > 3 && random() % 3 == 0 ? 2 : 1;
  for (style.frames_ = {start}; style.frames_.size() < 5;)
    style.frames_.push_back(advance(style.frames_.back(), gap));
  return style;
}

ReadOptions PrintStyle::options(bool names_glyphs) const {
  ReadOptions options;
  options.wide_rules.emplace();
  options.board.rule = Rule::parse_any(rule_);
  options.board.topology = topology_;
  if (names_glyphs ? is_ambiguous_ || has_wide_cells() : is_ambiguous_ && glyphs_.size() > 2) {
    Strings cells;
    for (const std::string& glyph : glyphs_)
      cells.push_back(times(glyph, repeats_) + (has_blank_glyph() && separator_ == " " ? " " : ""));
    std::rotate(cells.begin(), cells.begin() + 1, cells.end());
    options.glyphs = fmt::format("{}", fmt::join(cells, has_wide_cells() ? "," : ""));
  }
  return options;
}

std::string PrintStyle::cells_of(const Frame& frame, std::int64_t y, const Damage* damage) const {
  Strings cells;
  for (std::int64_t x = 0; x < frame.topology.size().width; ++x) {
    const unsigned state = frame.pattern.state_at({x, y});
    const bool is_damaged = damage != nullptr && damage->cell == Cell{x, y};
    if (is_damaged && damage->kind == Damage::Kind::cell_deleted) continue;
    std::string cell = times(is_damaged ? "?" : glyphs_[state], repeats_);
    if (border_ == Border::python && glyphs_[0] != "0") cell = fmt::format("'{}'", cell);
    cells.push_back(is_coloured_ && state > 0 ? fmt::format("\033[1;3{}m{}\033[0m", state, cell)
                                              : cell);
  }
  return fmt::format("{}", fmt::join(cells, separator_));
}

std::vector<std::string> PrintStyle::lines_of(const Frame& frame, const Damage* damage) const {
  const auto width = static_cast<std::size_t>(frame.topology.size().width);
  const std::int64_t height = frame.topology.size().height;
  const std::size_t inside = width * columns_ * repeats_ + (width - 1) * separator_.size();
  Strings lines;
  for (std::int64_t y = 0; y < height; ++y) {
    if (damage != nullptr && damage->kind == Damage::Kind::row_deleted && damage->cell.y == y)
      continue;
    const std::string cells = cells_of(frame, y, damage);
    switch (border_) {
      case Border::none: lines.push_back(cells); break;
      case Border::ascii:
      case Border::bars: lines.push_back('|' + cells + '|'); break;
      case Border::box: lines.push_back("│" + cells + "│"); break;
      case Border::hashes: lines.push_back('#' + cells + '#'); break;
      case Border::numbers:
        lines.push_back(
            fmt::format("{:2}{}{}", y, separator_.size() == 1 ? separator_ : " ", cells));
        break;
      case Border::markdown: lines.push_back("| " + cells + " |"); break;
      case Border::python: lines.push_back('[' + cells + ']'); break;
      case Border::numpy:
        lines.push_back((y == 0 ? "[[" : " [") + cells + (y + 1 == height ? "]]" : "]"));
        break;
    }
  }
  const auto enclose = [&](const std::string& top, const std::string& bottom) {
    lines.insert(lines.begin(), top);
    lines.push_back(bottom);
  };
  if (border_ == Border::ascii)
    enclose('+' + times("-", inside) + '+', '+' + times("-", inside) + '+');
  if (border_ == Border::box)
    enclose("┌" + times("─", inside) + "┐", "└" + times("─", inside) + "┘");
  if (border_ == Border::hashes) enclose(times("#", inside + 2), times("#", inside + 2));
  if (border_ == Border::markdown) {
    std::string heading = "|";
    for (std::size_t x = 0; x < width; ++x) heading += fmt::format(" {} |", x);
    lines.insert(lines.begin(), {heading, '|' + times("---|", width)});
  }
  if (!label_.empty())
    lines.insert(
        is_label_below_ ? lines.end() : lines.begin(),
        filled_in(label_, frame.generation.get_str(), frame.pattern.population().get_str()));
  return lines;
}

std::string PrintStyle::print(const std::vector<Frame>& frames,
                              const std::optional<Damage>& damage) const {
  std::string plain = title_;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Strings lines = lines_of(frames[i], damage && damage->frame == i ? &*damage : nullptr);
    if (i > 0 || between_frames_ == "\033[H")
      plain += filled_in(between_frames_, std::to_string(lines.size()), "");
    for (const std::string& line : lines) plain += line + '\n';
  }
  plain += farewell_;

  std::string text;
  for (std::size_t start = 0, count = 0; start < plain.size(); ++count) {
    const std::size_t end = plain.find('\n', start);
    text += filled_in(prefix_, fmt::format("{:02}", count % 60), "") +
            plain.substr(start, end - start) + suffix_ + line_end_;
    start = end + 1;
  }
  return text;
}

}  // namespace life::test
