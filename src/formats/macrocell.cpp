// Golly's macrocell format: a quadtree, a node a line, children first. It is never flattened.
#include "formats/macrocell.hpp"

#include <algorithm>
#include <charconv>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/golly_limits.hpp"
#include "formats/macrocell_states.hpp"
#include "formats/viewer_script.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"

namespace life {
namespace {

using Id = Quadtree::Id;
constexpr unsigned kLeafLevel = Quadtree::kLeafLevel;
constexpr std::string_view kMagic = "[M2]";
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
      : may_be_ours_(writer.empty() || writer == "(life)"),
        context_(context),
        lines_(context.lines),
        record_(context.new_record(Format::macrocell)) {}

  Record read() {
    while (const auto line = lines_.next_filled()) {
      if (line->starts_with(kMagic)) {
        lines_.unread();
        break;
      }
      if (line->starts_with('#')) {
        read_hash_line(*line);
      } else if (!read_own_table(*line, rule_, context_)) {
        if (nodes_.size() == 1 && rule_.states > 2 && !rule_.drops_marks) states_.emplace();
        nodes_.push_back(is_digit(line->front()) ? read_node(*line) : read_leaf(*line));
      }
    }
    require_whole();
    const Node& root = nodes_.back();
    tree_.set_root(root.level < kLeafLevel ? tree_.leaf(root.bits) : root.id,
                   std::max(root.level, kLeafLevel));
    const Point corner = root_corner(std::max(root.level, 1U));
    record_.pattern =
        states_ ? states_->take(root.level, corner) : PatternParts::make(std::move(tree_), corner);
    finish_rule_field(rule_, context_);
    if (record_.rule) record_.rule = rule_.rule;
    if (rule_.topology)
      set_board(record_, *rule_.topology, Point{} - golly_corner(*rule_.topology));
    warn_of_viewer_script(record_, context_);
    return std::move(record_);
  }

 private:
  struct Node {
    unsigned level = 0;
    Id id = 0;
    std::uint64_t bits = 0;  // of a square smaller than a leaf, in a leaf's layout
    bool used = false;
  };

  void read_hash_line(std::string_view line) {
    std::string_view rest = line;
    const std::string_view mark = take_word(rest);
    if (const auto rule = rule_after("#R", line)) {
      rule_ = begin_rule_field(*rule, lines_.place_of(*rule), context_, record_.states);
      record_.rule = rule_.rule;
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
      record_.add_hash_comment(line, lines_.place());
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
    if (states_) states_->add_leaf(bits);
    return {kLeafLevel, tree_.leaf(bits)};
  }

  Node read_node(std::string_view line) {
    const std::string_view start = line;
    const std::uint32_t level = take_number(line);
    if (level < 1 || level > Quadtree::kMaxLevel)
      fail(start, formatted("level {} is not from 1 to {}", level, Quadtree::kMaxLevel));
    Node node{level};
    Quadtree::Quadrants children{};
    Quadtree::Quadrants numbers{};
    for (unsigned quadrant = 0; quadrant < 4; ++quadrant) {
      const Node child = take_child(line, level - 1, numbers[quadrant]);
      children[quadrant] = child.id;
      if (level <= kLeafLevel)
        node.bits |= child.bits << ((quadrant / 2 * 8 + quadrant % 2) << (level - 1));
    }
    if (!line.empty()) fail(trim(line), "a node has only a level and four children");
    if (states_) {
      states_->add(level, numbers);
    } else if (level >= kLeafLevel) {
      node.id = level == kLeafLevel ? tree_.leaf(node.bits) : tree_.join(level, children);
    }
    return node;
  }

  Node take_child(std::string_view& line, unsigned level, std::uint32_t& number) {
    const std::string_view start = trim(line);
    number = take_number(line);
    if (level == 0)
      return {0, 0,
              lines_.parse(start, [&](std::string_view) { return rule_.state_of(number); }) & 1U};
    if (number >= nodes_.size())
      fail(start, formatted("node {} is not defined above this line", number));
    Node& child = nodes_[number];
    if (number != 0 && child.level != level) {
      fail(start,
           formatted("node {} is of level {}, where level {} belongs", number, child.level, level));
    }
    child.used = true;
    return child;
  }

  std::uint32_t take_number(std::string_view& line) const {
    const std::string_view word = take_word(line);
    std::uint32_t number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (word.empty()) fail(word, "this node has fewer than four children");
    if (failure != std::errc() || end != word.data() + word.size())
      fail(word, quote(word) + " is not a node's number");
    return number;
  }

  /// In a whole file, every node but the last is part of a later one.
  void require_whole() const {
    const std::size_t count = nodes_.size() - 1;
    // For a pattern that has died, Golly writes just a header.
    if (expected_nodes_ ? *expected_nodes_ != count
                        : count == 0 && (may_be_ours_ || !record_.rule)) {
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
  LineReader& lines_;
  Record record_;
  RuleField rule_ = unstated_rule_field(context_);
  Quadtree tree_;
  std::optional<StateNodes> states_;  // in place of the tree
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

/// `window` numbers nodes in the order of a walk from the NW, so equal patterns give equal files
/// whatever made them.
Quadtree centred_tree(const Pattern& pattern, unsigned level) {
  const auto [tree, origin] = PatternParts::quadtree(pattern);
  return window(*tree, root_corner(level) - origin, level);
}

}  // namespace

Evidence detect_macrocell(std::string_view line) {
  return line.starts_with(kMagic) ? Evidence::opens_file : Evidence::none;
}

std::optional<Record> read_macrocell(const ParseContext& context) {
  const auto line = context.lines.next_filled();
  if (!line) return std::nullopt;
  if (!line->starts_with(kMagic)) {
    throw Error("a macrocell file starts with [M2]; remove what stands above that line",
                context.lines.place());
  }
  return MacrocellReader(context, trim(line->substr(kMagic.size()))).read();
}

void write_macrocell(const FrameView& view, TextOut& out) {
  const Rule& rule = view.frame.rule;
  const Pattern cells = view.cells.moved(golly_corner(view.frame.topology));
  const unsigned level = centred_level(cells);
  // Golly reads the leaves only in a rule like Life, even where another has two states.
  const Quadtree tree = centred_tree(rule.is_life_like() ? cells : Pattern(), level);
  const auto state_nodes =
      list_state_nodes(rule.is_life_like() ? Pattern() : cells, root_corner(level), level);
  warn_if_unlike_in_golly(view);
  out.print("{} (life)\n", kMagic);
  write_states_comment(rule, out);
  out.print("#R {}\n#G {}\n", rule_field(view.frame), view.frame.generation);
  write_hash_comments(view, out);
  out.print("{}{}\n", kNodeCount, tree.size() - 1 + state_nodes.size());
  for (const auto& [own, nw, ne, sw, se] : state_nodes)
    out.print("{} {} {} {} {}\n", own, nw, ne, sw, se);
  for (Id id = 1; id < tree.size(); ++id) {
    const auto [nw, ne, sw, se] = tree.children(id);
    if (tree.level_of(id) == kLeafLevel) {
      write_leaf(tree.bits(id), out);
    } else {
      out.print("{} {} {} {} {}\n", tree.level_of(id), nw, ne, sw, se);
    }
  }
  write_own_table(as_embedded(rule), out);
}

}  // namespace life
