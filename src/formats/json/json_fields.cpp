#include "formats/json/json_fields.hpp"

#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/glyphs.hpp"
#include "formats/row_builder.hpp"

namespace life {
namespace {

/// Lets the handler see how far the parser has read, which the parser itself does not tell.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** position;

  reference operator*() const { return **position; }
  SharedCursor& operator++() {
    ++*position;
    return *this;
  }
  bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

class Handler final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Handler(std::string_view text, const PlaceFinder& place_at)
      : text_(text), cursor_(text.data()), place_at_(place_at) {}

  JsonFields parse() {
    const char* end = text_.data() + text_.size();
    try {
      nlohmann::json::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end}, this);
    } catch (const Error& error) {
      throw error.within(place_at_(offset() - 1));
    }
    return std::move(result_);
  }

  bool null() override { return depth_ == 1 || section_ == Section::other || scalar("null"); }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& text) override {
    const bool exact = std::abs(value) < 0x1p53 && is_whole_number(text);
    return scalar(exact ? std::to_string(static_cast<std::int64_t>(value)) : text);
  }
  bool string(string_t& value) override {
    if (section_ != Section::rows || depth_ != 2) return scalar(std::move(value));
    RowBuilder row(result_.rows, result_.row_size.height);
    for (std::string_view rest = value; !rest.empty();) {
      const std::size_t size = first_character(rest).size;
      row.add(is_live(rest.substr(0, size)));
      rest.remove_prefix(size);
    }
    return end_row(row);
  }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    if (++depth_ > 1 && section_ != Section::other)
      throw Error("an object does not belong among the cells; give rows or numbers");
    if (depth_ > 1) field_->values.emplace_back("{...}");
    return true;
  }
  bool end_object() override {
    --depth_;
    return true;
  }
  bool key(string_t& name) override {
    if (depth_ > 1) return true;
    const auto [field, is_new] = result_.fields.try_emplace(name);
    if (!is_new) throw Error(formatted("the key {} appears twice; remove one", quote(name)));
    field_ = &field->second;
    field_->offset = offset();
    section_ = name == "rows" ? Section::rows : (name == "cells" ? Section::cells : Section::other);
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    if (depth_ == 0) {
      std::string name = "rows";
      key(name);
      ++depth_;
    }
    if (++depth_ == 2) field_->is_array = true;
    if (depth_ > 2 && section_ == Section::other) field_->values.emplace_back("[...]");
    if (section_ == Section::other) return true;
    if (depth_ > 3)
      throw Error("these arrays are nested too deeply for cells; give an array of rows");
    if (depth_ == 3 && section_ == Section::rows)
      row_.emplace(result_.rows, result_.row_size.height);
    pair_.clear();
    return true;
  }
  bool end_array() override {
    if (depth_-- != 3 || section_ == Section::other) return true;
    return section_ == Section::rows ? end_row(row_.value()) : end_pair();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::detail::exception& error) override {
    std::string_view cause = error.what();
    cause = cause.substr(cause.find(" - ") == std::string_view::npos ? cause.find("] ") + 2
                                                                     : cause.find(" - ") + 3);
    throw Error(formatted("this is not valid JSON ({}); it is mistyped or cut short",
                          cause.substr(0, std::min<std::size_t>(cause.find(';'), 80))));
  }

 private:
  enum class Section { other, rows, cells };

  [[nodiscard]] std::size_t offset() const {
    return static_cast<std::size_t>(cursor_ - text_.data());
  }

  bool scalar(std::string value) {
    constexpr std::size_t kMostValues = 8;  // no field that is read has more than four
    if (section_ == Section::other) {
      if (field_->values.size() < kMostValues) field_->values.push_back(std::move(value));
    } else if (depth_ != 3) {
      throw Error(
          formatted("{} stands where an array belongs; give an array of rows, or of [x,y] cells",
                    quote(value)));
    } else if (section_ == Section::rows) {
      row_.value().add(is_live(value));
    } else if (pair_.size() < kMostValues) {
      pair_.push_back(parse_integer(value));
    }
    return true;
  }

  /// Any of the drawings' glyphs will do, but only one for each state.
  bool is_live(std::string_view value) {
    if (value == live_ && !value.empty()) return true;
    if (value == dead_ && !value.empty()) return false;
    const auto glyph =
        count_characters(value) == 1 ? find_glyph(first_character(value).code) : std::nullopt;
    const bool live = glyph ? is_live_glyph(*glyph) : value == "true";
    std::string& known = live ? live_ : dead_;
    if (!known.empty() || (!glyph && !live && value != "false")) {
      throw Error(formatted(
          "{} is not a cell here; use one value for live cells and one for dead, like 1 and 0",
          quote(value)));
    }
    known = value;
    return live;
  }

  bool end_row(RowBuilder& row) {
    Size& size = result_.row_size;
    if (row.finish() != size.width && size.height > 0) {
      throw Error(formatted("row {} has {} cells, but the first has {}; make the rows equally long",
                            size.height + 1, row.width(), size.width));
    }
    size = {row.width(), size.height + 1};
    return true;
  }

  bool end_pair() {
    if (pair_.size() != 2) throw Error("a cell is not a pair; write it as [x,y]");
    const Point point{pair_[0], pair_[1]};
    if (result_.cells.empty()) result_.cell_origin = point;
    const auto cell = to_cell(point - result_.cell_origin);
    if (!cell)
      throw Error("the cells lie over 10^18 apart; use a macrocell file for a pattern so wide");
    result_.cells.push_back(*cell);
    return true;
  }

  std::string_view text_;
  const char* cursor_;
  const PlaceFinder& place_at_;
  JsonFields result_;
  JsonField* field_ = nullptr;
  Section section_ = Section::other;
  int depth_ = 0;
  std::optional<RowBuilder> row_;
  std::vector<Integer> pair_;
  std::string live_;
  std::string dead_;
};

}  // namespace

JsonFields parse_json_fields(std::string_view text, const PlaceFinder& place_at) {
  return Handler(text, place_at).parse();
}

}  // namespace life
