// Golly's macrocell format: a quadtree, a node a line, children first. It is never flattened.
#include <algorithm>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"
#include "pattern/state_trees.hpp"

namespace life {
namespace {

using Id = Quadtree::Id;
constexpr unsigned kLeafLevel = Quadtree::kLeafLevel;
/// The format has no end mark, so life's own files say how many nodes to expect.
constexpr std::string_view kNodeCount = "#C life nodes=";

/// The top-left cell of a root of this level. Its SE quadrant starts at (0, 1).
Point root_corner(unsigned level) {
  return {-power_of_two(level - 1), 1 - power_of_two(level - 1)};
}

class MacrocellReader {
 public:
  /// `writer` is what follows the magic word, such as `(golly 3.3)`.
  MacrocellReader(const ParseContext& context, std::string_view writer)
      : may_be_ours_(writer.empty() || writer == "(life)"), context_(context) {}

  Record read() {
    while (const auto line = lines_.next_filled()) {
      if (line->starts_with(kMacrocellMark)) {
        lines_.unread();
        break;
      }
      if (line->starts_with('#')) {
        read_hash_line(*line);
      } else if (!rule_.read_own_table(*line)) {
        nodes_.push_back(is_digit(line->front()) ? read_node(*line) : read_leaf(*line));
      }
    }
    require_whole();
    Planes planes;
    for (unsigned bit = 1; state_bits_ > 1 && bit <= state_bits_; bit *= 2)
      planes.push_back(cells_with_any_bit(bit));
    record_.pattern = from_planes(std::move(planes), cells_with_any_bit(UINT8_MAX));
    if (const auto board = rule_.finish(record_))
      set_board(record_, *board, Point{} - golly_corner(*board));
    return std::move(record_);
  }

 private:
  struct Node {
    unsigned level = 0;
    Quadtree::Quadrants children{};  // states at level 1, and above that the numbers of nodes
    bool used = false;
    std::uint64_t bits = 0;  // of a leaf that is drawn, whose live cells have state 1
  };

  /// The cells whose state has any of these bits.
  [[nodiscard]] Pattern cells_with_any_bit(unsigned mask) const {
    Quadtree tree;
    std::vector<std::uint64_t>
        made;  // a square of the tree, or the bits of one smaller than a leaf
    for (const auto& [level, children, used, drawn] : nodes_) {
      stop_point(4);
      std::uint64_t bits = (mask & 1U) != 0 ? drawn : 0;
      Quadtree::Quadrants ids{};
      for (unsigned i = 0; i < 4 && level > 0; ++i) {
        const std::uint64_t child =
            level == 1 ? std::min(children[i] & mask, 1U) : made[children[i]];
        ids[i] = static_cast<Id>(child);
        if (level <= kLeafLevel) bits |= child << ((i / 2 * 8 + i % 2) << (level - 1));
      }
      made.push_back(level < kLeafLevel    ? bits
                     : level == kLeafLevel ? tree.leaf(bits)
                                           : tree.join(level, ids));
    }
    const unsigned level = nodes_.back().level;
    tree.set_root(level < kLeafLevel ? tree.leaf(made.back()) : static_cast<Id>(made.back()),
                  std::max(level, kLeafLevel));
    return PatternParts::make(std::move(tree), root_corner(std::max(level, 1U)));
  }

  void read_hash_line(std::string_view line) {
    std::string_view rest = line;
    const std::string_view mark = take_word(rest);
    if (const auto rule = rule_after("#R", line)) {
      rule_.read(*rule, lines_.place_of(*rule), record_);
    } else if (const auto generation = numbers_after("#G", line)) {
      record_.generation = lines_.parse(*generation, parse_count);
    } else if (mark == "#FRAMES") {
      throw Error(
          "this file holds a timeline of several frames; delete the timeline in Golly and save "
          "again",
          lines_.place());
    } else if (take_prefix(line, kNodeCount)) {
      // Golly keeps our comments when it saves over our file.
      if (may_be_ours_) expected_nodes_ = lines_.parse(line, parse_natural);
    } else {
      record_.add_comment_line(line, lines_.place());
    }
  }

  Node read_leaf(std::string_view line) {
    std::uint64_t bits = 0;
    for (unsigned x = 0, y = 0; !line.empty(); line.remove_prefix(1)) {
      const char glyph = line[0];
      if (glyph != '.' && glyph != '*' && glyph != '$')
        fail(line, quote_first(line) + " has no meaning in a leaf");
      if (y >= 8 || (x >= 8 && glyph != '$')) fail(line, "this leaf is larger than 8x8");
      if (glyph == '*') bits |= std::uint64_t{1} << (8 * y + x);
      x = glyph == '$' ? 0 : x + 1;
      y += glyph == '$' ? 1 : 0;
    }
    return {kLeafLevel, {}, false, bits};
  }

  Node read_node(std::string_view line) {
    const std::string_view start = line;
    const std::uint32_t level = take_number(line);
    if (level < 1 || level > Quadtree::kMaxLevel)
      fail(start, formatted("level {} is not from 1 to {}", level, Quadtree::kMaxLevel));
    Node node{level};
    for (std::uint32_t& child : node.children) child = take_child(line, level - 1);
    if (!line.empty()) fail(trim(line), "a node has only a level and four children");
    return node;
  }

  std::uint32_t take_child(std::string_view& line, unsigned level) {
    const std::string_view start = trim(line);
    const std::uint32_t number = take_number(line);
    if (level == 0) {
      const unsigned state =
          lines_.parse(start, [&](std::string_view) { return rule_.states().state_of(number); });
      state_bits_ |= state;
      return state;
    }
    if (number >= nodes_.size())
      fail(start, formatted("node {} is not defined above this line", number));
    Node& child = nodes_[number];
    if (number != 0 && child.level != level) {
      fail(start,
           formatted("node {} is of level {}, where level {} belongs", number, child.level, level));
    }
    child.used = true;
    return number;
  }

  std::uint32_t take_number(std::string_view& line) const {
    const std::string_view word = take_word(line);
    if (const auto number = as_number<std::uint32_t>(word)) return *number;
    fail(word, word.empty() ? "this node has fewer than four children"
                            : quote(word) + " is not a node's number");
  }

  /// In a whole file, every node but the last is part of a later one.
  void require_whole() const {
    const std::size_t count = nodes_.size() - 1;
    // For a pattern that has died, Golly writes just a header.
    if (expected_nodes_ ? *expected_nodes_ != count
                        : count == 0 && (may_be_ours_ || !rule_.is_stated())) {
      throw Error(formatted("the file ends after {}; it may be cut short, so fetch it again",
                            plural(count, "node")),
                  lines_.place());
    }
    for (std::size_t number = 1; number < count; ++number) {
      if (nodes_[number].used) continue;
      throw Error(
          formatted(
              "node {} is not part of the last node; the file may be cut short, so fetch it again",
              number),
          lines_.place());
    }
  }

  [[noreturn]] void fail(std::string_view at, const std::string& problem) const {
    throw Error(problem + "; the macrocell file is damaged or cut short", lines_.place_of(at));
  }

  bool may_be_ours_;
  const ParseContext& context_;
  LineReader& lines_ = context_.lines;
  Record record_ = context_.new_record(Format::macrocell);
  FileRule rule_{context_};
  unsigned state_bits_ = 0;  // that any cell has
  std::vector<Node> nodes_{1};
  std::optional<Integer> expected_nodes_;
};

void write_leaf(std::uint64_t bits, TextOut& out) {
  char* at = out.reserve(std::size_t{8} * 9 + 1);
  for (; bits != 0; bits >>= 8U) {
    for (std::uint64_t row = bits & 0xFFU; row != 0; row >>= 1U)
      *at++ = (row & 1U) != 0 ? '*' : '.';
    *at++ = '$';
  }
  *at++ = '\n';
  out.advance_to(at);
}

/// The level of the smallest root that is centred as the format demands.
unsigned centred_level(const Pattern& pattern) {
  const Box box = pattern.bounds().value_or(Box{});
  const Integer reach =
      std::max<Integer>({-box.x, box.x + box.width, 1 - box.y, box.y + box.height - 1});
  return std::max(bit_length(reach - 1), kLeafLevel) + 1;
}

/// The nodes of a file with no drawn leaves. They go down to level 1, whose children are states.
Quadtree state_nodes(const Pattern& pattern, unsigned level) {
  Quadtree nodes;
  const auto square = [&](const auto& self, const StateSquare& states, std::size_t first,
                          unsigned own) -> Id {
    if (own == 0) return states[first];
    Quadtree::Quadrants children{};
    for (std::size_t i = 0; i < 4; ++i)
      children[i] = self(self, states, first + ((i / 2 * 8 + i % 2) << (own - 1)), own - 1);
    return nodes.join(own, children);
  };
  make_state_tree(pattern, root_corner(level), level,
                  {[&](const StateSquare& states) { return square(square, states, 0, kLeafLevel); },
                   std::bind_front(&Quadtree::join, &nodes)});
  return nodes;
}

}  // namespace

std::optional<Record> read_macrocell(const ParseContext& context) {
  const auto line = context.lines.next_filled();
  if (!line) return std::nullopt;
  if (!line->starts_with(kMacrocellMark)) {
    throw Error("a macrocell file starts with [M2]; remove what stands above that line",
                context.lines.place());
  }
  return MacrocellReader(context, trim(line->substr(kMacrocellMark.size()))).read();
}

void write_macrocell(const FrameView& view, TextOut& out) {
  const Rule& rule = view.frame.rule;
  const Pattern cells = view.cells.moved(golly_corner(view.frame.topology));
  const unsigned level = centred_level(cells);
  // `window` numbers nodes from the NW, so equal patterns give equal files whatever made them.
  // Golly reads the leaves only in a rule like Life, even where another has two states.
  const auto [own, origin] = PatternParts::quadtree(cells);
  const Quadtree tree = rule.is_life_like() ? window(*own, root_corner(level) - origin, level)
                                            : state_nodes(cells, level);
  warn_if_unlike_in_golly(view);
  out.print("{} (life)\n", kMacrocellMark);
  write_states_comment(rule, out);
  out.print("#R {}\n#G {}\n", rule_field(view.frame), view.frame.generation);
  write_hash_comments(view, out);
  out.print("{}{}\n", kNodeCount, tree.size() - 1);
  for (Id id = 1; id < tree.size(); ++id) {
    const auto [nw, ne, sw, se] = tree.children(id);
    if (tree.level_of(id) == kLeafLevel && rule.is_life_like()) {
      write_leaf(tree.bits(id), out);
    } else {
      out.print("{} {} {} {} {}\n", tree.level_of(id), nw, ne, sw, se);
    }
  }
  out.put(embedded_table(rule));
}

}  // namespace life
