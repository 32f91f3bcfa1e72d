#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "io/escapes.hpp"
#include "io/json.hpp"
#include "life/report.hpp"

namespace life {
namespace {

struct StatusSpec {
  std::string_view name;
  std::string_view label;
  int colour;
  std::size_t CheckTotals::*total;
};

const StatusSpec& spec_of(CheckResult::Status status) noexcept {
  static constexpr std::array<StatusSpec, 5> kSpecs{
      {{"passed", "ok", 32, &CheckTotals::passed},
       {"failed", "FAILED", 31, &CheckTotals::failed},
       {"updated", "updated", 33, &CheckTotals::updated},
       {"skipped", "skipped", 2, &CheckTotals::skipped},
       {"error", "ERROR", 31, &CheckTotals::errors}}};
  return kSpecs[static_cast<std::size_t>(status)];
}

Json json_of(const Difference& difference) {
  const auto unless_zero = [](std::uint64_t number) { return number == 0 ? Json() : Json(number); };
  return Json::object({{"file", difference.place.file},
                       {"line", unless_zero(difference.place.line)},
                       {"column", unless_zero(difference.place.column)},
                       {"generation", difference.generation},
                       {"cell", difference.cell},
                       {"message", difference.message},
                       {"cause", Json::unless_empty(difference.cause)},
                       {"hints", difference.hints}});
}

/// Those that still stand.
std::string differences_in(const CheckResult& result) {
  std::string text;
  if (result.status == CheckResult::Status::updated) return text;
  for (const Difference& difference : result.differences) text += difference.to_string();
  return text;
}

std::string time_attribute(std::optional<double> seconds) {
  return seconds ? formatted(R"( time="{:.3f}")", *seconds) : "";
}

}  // namespace

void CheckTotals::add(CheckResult::Status status) noexcept { ++(this->*spec_of(status).total); }

std::string to_text(const CheckResult& result, bool colour) {
  const StatusSpec& status = spec_of(result.status);
  std::string text = formatted("{:<8}", status.label);
  if (colour) text = formatted("\033[{}m{}\033[0m", status.colour, text);
  text += printable(result.input);
  const std::string differences = differences_in(result);
  if (!differences.empty() || result.error || result.frames + result.claims == 0)
    return text + '\n' + differences;
  return formatted("{} ({}{}{})\n", text, result.frames > 0 ? plural(result.frames, "frame") : "",
                   result.frames > 0 && result.claims > 0 ? ", " : "",
                   result.claims > 0 ? plural(result.claims, "claim") : "");
}

std::string to_text(const CheckTotals& totals) {
  std::string text = formatted("{} passed, {} failed", totals.passed, totals.failed);
  if (totals.updated > 0) text += formatted(", {} updated", totals.updated);
  if (totals.errors > 0) text += ", " + plural(totals.errors, "error");
  if (totals.skipped > 0) text += formatted(", {} skipped", totals.skipped);
  return text + '\n';
}

std::string to_json(const CheckResult& result) {
  std::vector<Json> differences;
  differences.reserve(result.differences.size());
  for (const Difference& difference : result.differences)
    differences.push_back(json_of(difference));
  return Json::record({{"input", result.input},
                       {"status", spec_of(result.status).name},
                       {"frames", result.frames},
                       {"claims", result.claims},
                       {"differences", differences},
                       {"error", result.error ? Json(result.error->what()) : Json()}})
      .line();
}

std::string to_json(const CheckTotals& totals) {
  return Json::record({{"passed", totals.passed},
                       {"failed", totals.failed},
                       {"updated", totals.updated},
                       {"skipped", totals.skipped},
                       {"errors", totals.errors}})
      .line();
}

std::string to_json(const std::optional<Difference>& difference) {
  return Json::record(
             {{"same", !difference}, {"difference", difference ? json_of(*difference) : Json()}})
      .line();
}

void JunitReport::add(const CheckResult& result) { add_timed(result, std::nullopt); }

void JunitReport::add_timed(const CheckResult& result, std::optional<double> seconds) {
  // GitLab shows only an element's text, so that repeats the message.
  const std::string details = xml_text(differences_in(result));
  std::string body;
  if (result.error) {
    body = formatted(R"(<error message="{0}">{1}{0}</error>)", xml_text(result.error->what()),
                     details);
  } else if (result.status == CheckResult::Status::failed) {
    body = formatted(R"(<failure message="{}">{}</failure>)",
                     xml_text(result.differences.at(0).message), details);
  } else if (result.status == CheckResult::Status::skipped) {
    body = result.skip_reason
               ? formatted(R"(<skipped message="{}"/>)", xml_text(result.skip_reason->what()))
               : "<skipped/>";
  }
  totals_.add(result.status);
  cases_ += formatted("    <testcase classname=\"life.{}\" name=\"{}\"{}>{}</testcase>\n",
                      xml_text(verb_), xml_text(result.input), time_attribute(seconds), body);
  if (seconds) seconds_ = seconds_.value_or(0) + *seconds;
}

std::string JunitReport::to_string() const { return joined({*this}); }

std::string JunitReport::joined(const std::vector<JunitReport>& suites) {
  std::string body;
  std::optional<double> seconds;
  for (const JunitReport& suite : suites) {
    body += formatted(
        R"(  <testsuite name="life {}" tests="{}" failures="{}" errors="{}" skipped="{}"{}>
{}  </testsuite>
)",
        xml_text(suite.verb_), suite.totals_.all(), suite.totals_.failed, suite.totals_.errors,
        suite.totals_.skipped, time_attribute(suite.seconds_), suite.cases_);
    if (suite.seconds_) seconds = seconds.value_or(0) + *suite.seconds_;
  }
  return formatted("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites{}>\n{}</testsuites>\n",
                   time_attribute(seconds), body);
}

}  // namespace life
