// The only part of the library that knows the JSON parser.
#include "formats/json/json_fields.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

/// Depth 1 is the object, 2 a key's array, and 3 a row or a cell in that.
class Handler final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit Handler(JsonText& text) : text_(text) {}

  JsonFields parse() {
    // Not strict, so that it stops after one value.
    nlohmann::json::sax_parse(text_.iterator(), text_.iterator(), this,
                              nlohmann::json::input_format_t::json, false);
    return std::move(fields_);
  }

  bool null() override { return depth_ == 1 || scalar({"null", {}}); }
  bool boolean(bool value) override { return scalar({value ? "true" : "false", {}}); }
  bool number_integer(number_integer_t value) override {
    return value >= -kMaxCoordinate && value <= kMaxCoordinate
               ? scalar({{}, value})
               : scalar({std::to_string(value), {}});
  }
  bool number_unsigned(number_unsigned_t value) override {
    return value <= kMaxCoordinate ? scalar({{}, static_cast<std::int64_t>(value)})
                                   : scalar({std::to_string(value), {}});
  }
  bool number_float(number_float_t value, const string_t& text) override {
    return std::abs(value) < 0x1p53 && is_whole_number(text)
               ? number_integer(static_cast<std::int64_t>(value))
               : scalar({text, {}});
  }
  bool string(string_t& value) override { return scalar({value, {}}); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    if (depth_ == 0) return descend() == 1;
    keep({"{...}", {}});
    if (depth_ == 1) {
      outer_keys_.push_back(key_ + '.');
      require_depth();
      return true;
    }
    const auto no_object = [](auto&) {
      return "an object does not belong among the cells; give rows or numbers";
    };
    feed(field_->matrix, no_object);
    field_->state_rows.give_up();
    field_->triples.reset();
    if (descend() == 3) {
      cell_.emplace();
    } else {
      feed(field_->list, no_object);
    }
    return true;
  }
  bool end_object() override {
    if (depth_ == 1 && !outer_keys_.empty()) {
      outer_keys_.pop_back();
    } else if (depth_-- == 3) {
      feed(field_->list, [&](JsonCellList& list) { return list.add(*cell_); });
      cell_.reset();
    }
    return true;
  }
  bool key(string_t& name) override {
    key_ = depth_ > 1 || outer_keys_.empty() ? name : outer_keys_.back() + name;
    if (depth_ > 1) return true;
    if (fields_.erase(key_) > 0 && outer_keys_.empty())
      throw Error(formatted("the key {} appears twice; remove one", quote(name)), last_place());
    field_ = &fields_[key_];
    field_->place = text_.place();
    if (key_ == "cells") field_->triples.emplace().cells.expect_states();
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    if (depth_ == 0) {
      std::string name;
      key(name);
      ++depth_;
    }
    if (descend() == 2) return field_->is_array = true;
    keep({"[...]", {}});
    if (depth_ > 3)
      spoil([] { return "these arrays are nested too deeply for cells; give an array of rows"; });
    field_->matrix.cells.begin_row();
    field_->list.cells.begin_cell();
    if (depth_ > 3) field_->state_rows.give_up();
    field_->state_rows.begin_row();
    if (field_->triples) field_->triples->cells.begin_cell();
    return true;
  }
  bool end_array() override {
    if (depth_-- != 3) return true;
    feed(field_->matrix, [](JsonMatrix& matrix) { return matrix.end_row(); });
    feed(field_->list, [](JsonCellList& list) { return list.end_cell(); });
    if (field_->triples) feed(*field_->triples, [](JsonCellList& list) { return list.end_cell(); });
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::detail::exception& /*error*/) override {
    // The parser's token runs from the last string or number to the character that was wrong.
    constexpr std::size_t kShown = 24;
    const Place place = last_place();
    throw Error(formatted("this is not valid JSON, at the end of {}; it is mistyped or cut short",
                          quote(token.substr(token.size() - std::min(token.size(), kShown)))),
                place);
  }

 private:
  /// Of the character that the parser read last.
  Place last_place() {
    Place place = text_.place();
    place.column -= place.column > 1 ? 1 : 0;
    return place;
  }

  std::size_t descend() {
    ++depth_;
    require_depth();
    return depth_;
  }

  void require_depth() {
    if (depth_ + outer_keys_.size() > limits::kJsonDepth)
      throw Error("the JSON is nested over 32 deep; a frame needs 3", last_place());
  }

  static Fault no_array(const JsonScalar& value) {
    return formatted("{} stands where an array belongs; give an array of rows, or of [x,y] cells",
                     quote(value.spelt()));
  }

  void keep(const JsonScalar& value) {
    constexpr std::size_t kMostValues = 8;  // no field that is read has more than four
    if (field_->values.size() < kMostValues) field_->values.push_back(value.spelt());
  }

  /// Whether an array was meant as cells is not known yet, so a fault is only kept.
  template <class Cells, class Step>
  void feed(JsonReading<Cells>& reading, Step step) {
    if (reading.fault) return;
    if (Fault fault = step(reading.cells)) reading.fault.emplace(std::move(*fault), last_place());
  }

  template <class Describe>
  void spoil(Describe describe) {
    feed(field_->matrix, [&](JsonMatrix&) { return describe(); });
    feed(field_->list, [&](JsonCellList&) { return describe(); });
  }

  bool scalar(const JsonScalar& value) {
    stop_point(4 + value.text.size() / 8);
    keep(value);
    if (depth_ == 2) {
      feed(field_->matrix, [&](JsonMatrix& matrix) { return matrix.add_item(value); });
      feed(field_->list, [&](JsonCellList&) { return no_array(value); });
      field_->state_rows.add_item(value);
      field_->triples.reset();
    }
    if (depth_ != 3) return true;
    if (cell_) {
      cell_->set(key_, value.spelt());
      return true;
    }
    feed(field_->matrix, [&](JsonMatrix& matrix) { return matrix.add(value); });
    feed(field_->list, [&](JsonCellList& list) { return list.add(value); });
    field_->state_rows.add(value);
    if (field_->triples)
      feed(*field_->triples, [&](JsonCellList& list) { return list.add(value); });
    return true;
  }

  JsonText& text_;
  JsonFields fields_;
  JsonField* field_ = nullptr;
  std::string key_;
  std::vector<std::string> outer_keys_;
  std::optional<JsonCellObject> cell_;
  std::size_t depth_ = 0;
};

}  // namespace

void JsonField::use_states(unsigned states) {
  // Where neither pairs nor triples will do, the later fault is the telling one.
  const auto position = [](const Error& error) {
    return std::pair(error.place().line, error.place().column);
  };
  if (triples && list.fault &&
      (!triples->fault || position(*triples->fault) > position(*list.fault))) {
    list = std::move(*triples);
  } else if (state_rows.is_usable()) {
    const Fault fault = state_rows.decode(states, matrix.cells);
    if (!fault) matrix.fault.reset();
    if (fault && matrix.fault) matrix.fault.emplace(*fault, place);
  }
}

JsonFields parse_json_fields(JsonText& text) { return Handler(text).parse(); }

}  // namespace life
