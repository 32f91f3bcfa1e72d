#include "jobs/saved_state.hpp"

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {
namespace {

// The field holds the command's exit code.
constexpr int kInvalidExit = 2;
constexpr int kLimitExit = 3;

}  // namespace

SavedState SavedState::from(const CheckpointFields& fields) {
  const auto text = [&](const char* name) { return fields.contains(name) ? fields.at(name) : ""; };
  const auto number = [&](const char* name) {
    return fields.contains(name) ? parse_natural(fields.at(name)) : Integer(0);
  };
  SavedState state;
  state.job = text("job");
  state.finished = number("finished").get_ui();
  if (number("exit") != 0)
    state.failure = number("exit") == kLimitExit ? Error::Kind::limit : Error::Kind::invalid;
  if (fields.contains("style"))
    state.output = {text("style"), number("spool-size").get_ui(),
                    static_cast<std::uint32_t>(number("spool-crc").get_ui()),
                    number("first-had-seed") != 0};
  if (fields.contains("generation"))
    state.position = {number("generation"), number("next"), number("last"), number("period")};
  if (text("cells") == "bands")
    state.bands = {number("bands").get_si(), number("height").get_si(),
                   number("set") == 0 ? 0U : 1U};
  state.given_up = number("given-up").get_ui();
  const std::string unread = text("unread");
  for (std::string_view rest = unread; !rest.empty();)
    state.unread.insert(parse_seed(take_word(rest)));
  return state;
}

CheckpointFields SavedState::fields() const {
  CheckpointFields all{{"job", job}};
  const auto put = [&](const char* name, const Integer& number) { all[name] = number.get_str(); };
  put("finished", finished);
  put("exit", !failure ? 0 : (*failure == Error::Kind::limit ? kLimitExit : kInvalidExit));
  if (given_up > 0) put("given-up", given_up);
  for (const std::uint64_t start : unread) all["unread"] += formatted(" {}", start);
  if (output) {
    all["style"] = output->style;
    put("spool-size", output->size);
    put("spool-crc", output->crc);
    put("first-had-seed", output->first_had_seed ? 1 : 0);
  }
  if (position) {
    put("generation", position->generation);
    put("next", position->next);
    put("last", position->last);
    put("period", position->period);
  }
  if (bands) {
    all["cells"] = "bands";
    put("bands", bands->count);
    put("height", bands->height);
    put("set", bands->set);
  }
  return all;
}

}  // namespace life
