#include "formats/record.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/parse_context.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

/// Without `#C`, `#`, `!` or `//`.
std::string_view without_marker(std::string_view line) {
  line = trim(line);
  if (take_prefix(line, "#")) {
    if (has_any(line.substr(0, 1), "CcD") &&
        (line.size() == 1 || is_blank(line[1]) || line.substr(1).starts_with(kClaimWord)))
      line.remove_prefix(1);
  } else if (!take_prefix(line, "!")) {
    take_prefix(line, "//");
  }
  take_prefix(line, " ");
  return line;
}

/// `Life-expect`, `life_expect` and the like, which must not pass as mere comments.
bool is_misspelt_claim(std::string_view text) {
  take_any(text, "#!/ \t");
  const std::string start = to_lower(text.substr(0, 12));
  return start.starts_with("life") && start.ends_with("expect ") && contains(text, '=');
}

std::string describe(const std::optional<Box>& box) { return box ? format_box(*box) : "none"; }

}  // namespace

Summary Summary::of(const Pattern& pattern) {
  return {pattern.population(), std::make_optional(pattern.bounds()), pattern.hash()};
}

std::optional<std::string> first_mismatch(const Summary& actual, const Summary& expected) {
  if (actual.population && expected.population && *actual.population != *expected.population) {
    return formatted("population: expected {}, got {}", *expected.population, *actual.population);
  }
  if (actual.bounds && expected.bounds && *actual.bounds != *expected.bounds) {
    return formatted("bounding box: expected {}, got {}", describe(*expected.bounds),
                     describe(*actual.bounds));
  }
  if (actual.hash && expected.hash && *actual.hash != *expected.hash) {
    return formatted("hash: expected {:016x}, got {:016x}", *expected.hash, *actual.hash);
  }
  return std::nullopt;
}

bool is_claim(std::string_view line) noexcept {
  return trim(without_marker(line)).starts_with(kClaimWord);
}

Place Record::place_of(const Point& cell) const {
  if (!grid) return place;
  const Point offset = cell - grid->box.corner();
  if (offset.x < 0 || offset.y < 0 || offset.x >= grid->box.width || offset.y >= grid->box.height)
    return place;
  return {place.file, grid->first_line + offset.y.get_ui() * grid->line_step,
          grid->first_column + offset.x.get_ui() * grid->column_step};
}

void Record::require_stated_states() const {
  if (!states || !rule || *states == rule->states()) return;
  throw Error(formatted("the frame says that it has {} states, but the rule {} has {}; mend one of "
                        "them, or give the right table with <<rules>>",
                        *states, rule->name(), rule->states()),
              place);
}

bool Record::set_extra(std::string_view key, std::string_view value) {
  if (key == "seed") seed = parse_seed(value);
  if (key == "period") period = parse_natural(value);
  if (key == "states") states = parse_natural(value);
  if (key == "view") view = parse_box(value);
  if (key == "input") input = value;
  if (key == "density") density = parse_decimal(value);
  return has_word("seed period states view input density", key);
}

void Record::add_comment(std::string_view text, const Place& where) {
  note_bytes += text.size() + sizeof(std::string);
  if (note_bytes > limits::kNoteBytes)
    throw Error::limit("over 16 MiB of comments; remove some", where);
  std::string_view rest = trim(text);
  if (take_prefix(rest, kClaimWord)) {
    claims.push_back({std::string(trim(rest)), where});
  } else if (is_misspelt_claim(rest)) {
    claims.push_back({std::string(rest), where});  // its first word is then an unknown key
  } else if (take_prefix(rest, "life ") && !contains(rest, ' ')) {
    const auto parts = split(rest, '=', 2);
    // Releases took this for a mere comment, whatever its value.
    const bool is_prose = parts[0] == "density" && !has_only(parts.back(), "0123456789.");
    if (parts.size() == 2 && !is_prose &&
        with_place(where, [&] { return set_extra(parts[0], parts[1]); }))
      return;
  }
  notes.comments.emplace_back(trim_right(text));
}

void Record::add_comment_line(std::string_view line, const Place& where) {
  note_lines.push_back(where.line);
  const bool has_hash = line.starts_with('#');
  const char tag = has_hash && line.size() > 2 && is_blank(line[2]) ? line[1] : '\0';
  if (tag != '\0' && trim(line.substr(2)).starts_with(kClaimWord))
    return add_comment(line.substr(3), where);
  std::string_view text = without_marker(line);
  if (notes.name.empty() && (has_hash ? tag == 'N' : take_prefix(text, "Name:"))) {
    notes.name = trim(has_hash ? line.substr(2) : text);
  } else if (notes.author.empty() && (has_hash ? tag == 'O' : take_prefix(text, "Author:"))) {
    notes.author = trim(has_hash ? line.substr(2) : text);
  } else {
    add_comment(text, where);
  }
}

}  // namespace life
