// The only part of the library that knows the JSON parser.
#include "formats/json/json_tree.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "base/formatted.hpp"
#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/captions.hpp"
#include "formats/glyphs.hpp"
#include "formats/parse_context.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit TreeBuilder(JsonStream& text) : text_(text) {}

  JsonNode parse() {
    // Not strict, so that it stops after one value.
    const JsonStream::Iterator characters{{}, &text_};
    nlohmann::json::sax_parse(characters, characters, this, nlohmann::json::input_format_t::json,
                              false);
    return std::move(root_);
  }

  bool null() override { return scalar("null", JsonNode::Kind::null); }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& text) override {
    return std::abs(value) < 0x1p53 && is_whole_number(text)
               ? number_integer(static_cast<std::int64_t>(value))
               : scalar(text);
  }
  bool string(string_t& value) override {
    (open_.back().is_array() ? open_.back() : open_.back().children.back()).is_string = true;
    return scalar(value);
  }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override { return open(JsonNode::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(JsonNode::Kind::array); }
  bool end_array() override { return close(); }

  bool end_object() override {
    std::set<std::string_view> keys;
    for (const JsonNode& member : open_.back().children) {
      if (!keys.insert(member.key).second)
        throw Error(formatted("the key {} appears twice; remove one", quote(member.key)),
                    member.place);
    }
    if (is_array_by_keys(open_.back())) {
      std::vector<JsonNode> items = std::exchange(open_.back().children, {});
      open_.back().kind = JsonNode::Kind::array;
      for (JsonNode& item : items) add_node(std::move(item), open_.back());
    }
    return close();
  }

  bool key(string_t& name) override {
    constexpr std::size_t kManyNodes = 1 << 16;
    if (++nodes_ % kManyNodes == 0)
      require_memory("this JSON value", 4.0 * sizeof(JsonNode) * static_cast<double>(nodes_));
    open_.back().children.push_back({JsonNode::Kind::null, name, text_.place()});
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::detail::exception& /*error*/) override {
    // The parser's token runs from the last string or number to the character that was wrong.
    constexpr std::size_t kShown = 24;
    Place place = text_.place();
    place.column -= place.column > 1 ? 1 : 0;
    throw Error(formatted("this is not valid JSON, at the end of {}; it is mistyped or cut short",
                          quote(token.substr(token.size() - std::min(token.size(), kShown)))),
                place);
  }

 private:
  bool open(JsonNode::Kind kind) {
    if (open_.size() == limits::kJsonDepth)
      throw Error("the JSON is nested over 32 deep; a frame needs 3", text_.place());
    open_.emplace_back().kind = kind;
    open_.back().place.line = text_.line_number();
    return true;
  }

  bool close() {
    JsonNode& node = open_.back();
    if (open_.size() == 1) {
      root_ = std::move(node);
    } else if (JsonNode& parent = open_.end()[-2]; parent.is_object()) {
      node.key = std::move(parent.children.back().key);
      node.place = std::move(parent.children.back().place);
      parent.children.back() = std::move(node);
    } else {
      add_node(std::move(node), parent);
    }
    open_.pop_back();
    return true;
  }

  static void add_node(JsonNode&& node, JsonNode& array) {
    if (node.kind == JsonNode::Kind::scalar ||
        (node.items > 0 && node.is_flat() && !is_strings_of_cells(node))) {
      std::ranges::replace(node.text, '\n', ',');
      add_item(node.text, node.place.line, array);
      array.has_rows = array.has_rows || node.is_array();
      array.is_string = array.is_string || !node.is_array();
    } else {
      array.children.push_back(std::move(node));
    }
  }

  /// Keys such as `0` or `row1` that count up. A row's live columns would have no number twice.
  static bool is_array_by_keys(const JsonNode& object) {
    std::string numbers;
    bool holds_rows = false;
    for (const JsonNode& member : object.children) {
      const std::size_t digits = member.key.find_last_not_of("0123456789") + 1;
      if (digits == member.key.size() || member.is_object()) return false;
      numbers += member.key.substr(digits) + ' ';
      holds_rows =
          holds_rows || member.has_rows ||
          (member.text.size() > 4 &&
           is_all_glyphs(member.text.substr(0, member.is_array() ? 1 : member.text.size())) &&
           !has_any(member.text, "23456789") && !member.text.ends_with("\n11") &&
           !member.text.ends_with("\n10"));
    }
    return holds_rows && counted_columns(numbers) > 1;
  }

  /// As in `["..#", "##."]`, which is a whole board.
  static bool is_strings_of_cells(const JsonNode& node) {
    return node.is_string && count_characters(node.first_item()) > 2 &&
           is_all_glyphs(node.first_item());
  }

  static void add_item(std::string_view item, std::uint64_t line, JsonNode& array) {
    if (line != (array.item_lines.empty() ? array.place.line : array.item_lines.back().second))
      array.item_lines.emplace_back(array.items, line);
    if (array.items++ > 0) array.text += '\n';
    array.text += item;
  }

  bool scalar(std::string_view value, JsonNode::Kind kind = JsonNode::Kind::scalar) {
    stop_point(4 + value.size() / 8);
    if (open_.back().is_array()) {
      add_item(value, text_.line_number(), open_.back());
    } else {
      open_.back().children.back().kind = kind;
      open_.back().children.back().text = value;
    }
    return true;
  }

  JsonStream& text_;
  std::vector<JsonNode> open_;
  JsonNode root_;
  std::size_t nodes_ = 0;
};

}  // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
  const auto member = std::ranges::find(children, name, &JsonNode::key);
  return member == children.end() || member->kind == Kind::null ? nullptr : &*member;
}

std::uint64_t JsonNode::line_of(std::size_t item) const {
  const auto later = std::ranges::upper_bound(item_lines, std::pair(item, UINT64_MAX));
  return later == item_lines.begin() ? place.line : later[-1].second;
}

std::vector<std::string_view> JsonNode::values(std::size_t count) const {
  if (count == 0 && kind == Kind::scalar) return {text};
  if (count > 0 && items == count && is_flat()) return split(text, '\n', count);
  throw Error(count == 0
                  ? "this is not a single value; give a number or a string"
                  : formatted("this has the wrong shape; give an array of {} numbers", count));
}

bool JsonStream::read_line() {
  const auto line = lines_.next();
  if (lines_.bytes_in_pattern() > limits::kNoteBytes)
    require_memory("this JSON value", 4 * static_cast<double>(lines_.bytes_in_pattern()));
  rest_ = line.value_or("");
  counted_ = rest_.data();
  column_ = line ? 1 : 0;
  return is_at_line_feed_ = line.has_value();
}

std::string_view JsonStream::peek() {
  while (take_any(rest_, in_array_ ? " \t," : " \t"), rest_.empty() && read_line()) continue;
  return rest_;
}

Place JsonStream::place() {
  column_ += count_characters({std::exchange(counted_, rest_.data()), rest_.data()});
  return {lines_.name(), lines_.line_number(), column_};
}

std::optional<JsonNode> JsonStream::next(const std::function<void(std::string_view)>& on_comment) {
  while (!peek().empty()) {
    const Place start = place();
    if (rest_[0] == '{' || (rest_[0] == '[' && in_array_)) {
      JsonNode value = TreeBuilder(*this).parse();
      value.place = {start.file, start.line};
      last_line_ = !in_array_ && start.column == 1 && trim(rest_).empty() ? line_number() : 0;
      return value;
    }
    if (take_prefix(rest_, in_array_ ? "]" : "[")) {
      in_array_ = !in_array_;
    } else if (has_comment_marker(rest_)) {
      on_comment(std::exchange(rest_, rest_.substr(rest_.size())));
    } else {
      throw Error(formatted("{} stands where a JSON frame should start; remove it", quote(rest_)),
                  start);
    }
  }
  if (in_array_) throw Error("the JSON array has no closing ]; the file may be cut short", place());
  return std::nullopt;
}

}  // namespace life
