#include "apps/life/options.hpp"

#include <algorithm>
#include <filesystem>

#include "apps/life/interface.hpp"
#include "base/numbers.hpp"
#include "formats/alphabet.hpp"
#include "formats/board.hpp"
#include "formats/table.hpp"

namespace life::cli {

void Options::refuse(std::string_view names, const std::string& message) const {
  for (const std::string_view name : given) {
    if (has_word(names, name)) throw Error(message, {std::string(name)});
  }
}

std::size_t Value::choice() const {
  const auto names = split(option.choices, ' ', SIZE_MAX);
  const auto found = std::ranges::find(names, to_lower(text));
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Error(formatted("{} is not a choice here; use one of {}", quote(text), join(names, ", ")));
}

Format Value::format() const {
  const auto found = find_format(text);
  if (found && has_word(option.choices, format_name(*found))) return *found;
  throw Error(
      formatted("{}; use one of {}",
                found ? formatted("'life {}' does not {} {}", verb,
                                  option.name == "--from" ? "read" : "print", format_name(*found))
                      : quote(text) + " is not a format",
                join(split(option.choices, ' ', SIZE_MAX), ", ")));
}

Integer Value::positive() const {
  Integer count = parse_count(text);
  if (count == 0) throw Error("0 is too few; give 1 or more");
  return count;
}

unsigned Value::up_to(unsigned most) const {
  if (positive() > most)
    throw Error(formatted("{} is too many; the most is {}", quote(text), most));
  return static_cast<unsigned>(positive().get_ui());
}

Size Value::size() const {
  const Size size = parse_size(text);
  if (size.width == 0 || size.height == 0)
    throw Error(formatted("{} has no cells; the least is 1x1", quote(text)));
  return size;
}

double Value::share() const {
  if (const double share = parse_decimal(text); share <= 1) return share;
  throw Error(formatted("{} is over 1; give a share from 0 to 1, like 0.5", quote(text)));
}

std::optional<DensityRange> Value::densities() const {
  return contains(text, "..") ? std::optional(DensityRange::parse(text)) : std::nullopt;
}

double Value::seconds() const { return parse_duration(text).count(); }

std::string Value::topology() const {
  if (!has_word(option.choices, text)) static_cast<void>(named_topology(text, Size{1, 1}));
  return text;
}

std::string Value::glyphs() const {
  static_cast<void>(Alphabet::parse(text));
  return text;
}

std::string Value::symmetry() const {
  for (const std::string_view name : catagolue_symmetries()) {
    if (to_lower(name) == to_lower(text)) return std::string(name);
  }
  static_cast<void>(CatagolueSoup{text, ""}.cells());  // for its error
  return text;
}

std::vector<std::string> Value::folders() const {
  for (const std::string& folder : all) {
    if (std::error_code failure; !std::filesystem::is_directory(folder, failure))
      throw Error(
          formatted("{} is no folder; name one that holds .rule files, or give one file with -r",
                    quote(folder)));
  }
  return {all.begin(), all.end()};
}

std::vector<Addition> Value::additions() const {
  std::vector<Addition> found;
  for (std::size_t i = 0; i + 1 < all.size(); i += 2)
    found.push_back(Addition::parse(all[i], all[i + 1]));
  return found;
}

std::string Value::lines() const {
  std::string broken = text;
  for (std::size_t at = 0; (at = broken.find("\\n", at)) != std::string::npos;)
    broken.replace(at, 2, "\n");
  return broken;
}

void Value::add_turns(Turn first, std::vector<Turn>& turns) const {
  for (const std::string& one : all)
    turns.push_back(static_cast<Turn>(static_cast<std::size_t>(first) +
                                      Value{verb, option, {&one, 1}}.choice()));
}

}  // namespace life::cli
