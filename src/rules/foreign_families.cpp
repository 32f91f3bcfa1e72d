// The families that other programs run and we do not. Naming one says more than a typo's message.
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

std::size_t first_digit(std::string_view text) { return text.find_first_of("0123456789"); }

/// Whether it is lists of counts, with no letters but `others`, and then one of `endings`.
bool is_counts(std::string_view text, const std::string& others, std::string_view endings) {
  const std::size_t end = text.find_first_not_of("0123456789bs/" + others);
  return end != std::string_view::npos && first_digit(text) < end && text.find('/') < end &&
         has_word(endings, text.substr(end));
}

bool is_alternating(std::string_view text) {
  const auto is_whole_rule = [](std::string_view part) {
    part = trim(part);
    const bool has_lists = part.find_first_of("s/", 1) != std::string_view::npos &&
                           first_digit(part) != std::string_view::npos;
    return find_named_rule(part) != nullptr ||
           (has_lists && (part[0] == 'b' || is_digit(part[0])) &&
            has_only(part, "0123456789bs/-aceijknqrtwyzhv"));
  };
  const std::size_t gap = text.find_first_of(",; ");
  return contains(text, '|') ||
         (gap != std::string_view::npos && is_whole_rule(text.substr(0, gap)) &&
          is_whole_rule(text.substr(gap + 1)));
}

bool is_margolus(std::string_view text) {
  const bool has_mark = take_prefix(text, "ms,d") || take_prefix(text, "m");
  return has_mark && text.size() > 30 && has_only(text, "0123456789,; ");
}

/// Empty if the text, in lower case, is in none of them.
std::string_view family_of(std::string_view text) {
  if (is_alternating(text)) return "an alternating rule, which takes two rules in turn";
  if (is_margolus(text)) return "a Margolus rule, which works on blocks of 2x2 cells";
  if (text.starts_with("2pca4,")) return "a partitioned cellular automaton";
  if (text.starts_with("3d") && contains(text, '/')) return "a rule in three dimensions";
  if (is_counts(text, "xyz", "l le lv li lo")) return "a rule on triangles";
  if (is_counts(text, "", "ht")) return "a tripod rule";
  if (has_any(text, "omp") && is_counts(text, "omp-", "h")) return "an isotropic rule on hexagons";
  return {};
}

}  // namespace

void refuse_foreign_family(std::string_view text) {
  if (const std::string_view family = family_of(to_lower(text)); !family.empty())
    throw Error(
        formatted("{} is {}, and that notation does not run here; give a rule table with "
                  "<<rule>> FILE.rule, or use LifeViewer or Golly",
                  quote(text), family));
}

}  // namespace life
