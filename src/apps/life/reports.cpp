#include "apps/life/reports.hpp"

#include <array>

#include "base/formatted.hpp"
#include "io/escapes.hpp"

namespace life::cli {
namespace {

using Status = CheckResult::Status;

std::string json_position(std::uint64_t number) {
  return number == 0 ? "null" : std::to_string(number);
}

template <class Item, class ToJson>
std::string json_array(const std::vector<Item>& items, ToJson to_json) {
  std::string text = "[";
  for (const Item& item : items) text += (&item == items.data() ? "" : ",") + to_json(item);
  return text + ']';
}

}  // namespace

std::string_view status_name(Status status) noexcept {
  constexpr std::array<std::string_view, 5> kNames{"passed", "failed", "updated", "skipped",
                                                   "error"};
  return kNames[static_cast<std::size_t>(status)];
}

std::string to_json(const Difference& difference) {
  const auto& cell = difference.cell;
  return formatted(
      R"({{"file":{},"line":{},"column":{},"generation":{},"cell":{},"message":{},"cause":{},"hints":{}}})",
      json_string(difference.place.file), json_position(difference.place.line),
      json_position(difference.place.column),
      difference.generation ? json_integer(*difference.generation) : "null",
      cell ? formatted("[{},{}]", json_integer(cell->x), json_integer(cell->y)) : "null",
      json_string(difference.message),
      difference.cause.empty() ? "null" : json_string(difference.cause),
      json_array(difference.hints, json_string));
}

std::string to_json(const CheckResult& result) {
  return formatted(
      R"({{"schema":1,"input":{},"status":"{}","frames":{},"claims":{},"differences":{},"error":{}}})",
      json_string(result.input), status_name(result.status), result.frames, result.claims,
      json_array(result.differences,
                 [](const Difference& difference) { return to_json(difference); }),
      result.error ? json_string(result.error->what()) : "null");
}

void JunitReport::add(const CheckResult& result) {
  std::string details;
  for (const Difference& difference : result.differences) details += difference.to_string();
  std::string body;
  if (result.error) {
    ++errors_;
    body = formatted(R"(<error message="{0}">{1}{0}</error>)", xml_text(result.error->what()),
                     xml_text(details));
  } else if (result.status == Status::failed) {
    ++failures_;

    body = formatted(R"(<failure message="{}">{}</failure>)",
                     xml_text(result.differences.front().message), xml_text(details));
  } else if (result.status == Status::skipped) {
    ++skipped_;
    body = result.skip_reason
               ? formatted(R"(<skipped message="{}"/>)", xml_text(result.skip_reason->what()))
               : "<skipped/>";
  }
  ++tests_;
  cases_ += formatted("    <testcase classname=\"life.check\" name=\"{}\">{}</testcase>\n",
                      xml_text(result.input), body);
}

std::string JunitReport::to_string() const {
  return formatted(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"life check\" tests=\"{}\" failures=\"{}\" errors=\"{}\" "
      "skipped=\"{}\">\n{}  </testsuite>\n</testsuites>\n",
      tests_, failures_, errors_, skipped_, cases_);
}

}  // namespace life::cli
