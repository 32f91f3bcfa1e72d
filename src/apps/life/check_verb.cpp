#include <array>

#include "apps/life/batch_runner.hpp"
#include "apps/life/overwrites.hpp"
#include "apps/life/reports.hpp"
#include "apps/life/starts.hpp"
#include "apps/life/verbs.hpp"
#include "apps/life/watchdog.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "verify/check.hpp"

namespace life::cli {
namespace {

using Status = CheckResult::Status;

std::string describe(const CheckResult& result, bool colour) {
  struct Label {
    std::string_view text;
    int colour;
  };
  constexpr std::array<Label, 5> kLabels{
      {{"ok", 32}, {"FAILED", 31}, {"updated", 33}, {"skipped", 2}, {"ERROR", 31}}};
  const Label& label = kLabels[static_cast<std::size_t>(result.status)];
  std::string text = formatted("{:<8}", label.text);
  if (colour) text = formatted("\033[{}m{}\033[0m", label.colour, text);
  text += printable(result.input);
  if (result.status != Status::updated && !result.differences.empty()) {
    text += '\n';
    for (const Difference& difference : result.differences) text += difference.to_string();
    return text;
  }
  if (result.error || result.frames + result.claims == 0) return text + '\n';
  return formatted("{} ({}{}{})\n", text, result.frames > 0 ? plural(result.frames, "frame") : "",
                   result.frames > 0 && result.claims > 0 ? ", " : "",
                   result.claims > 0 ? plural(result.claims, "claim") : "");
}

class Tally {
 public:
  void add(Status status) { ++counts_[static_cast<std::size_t>(status)]; }
  [[nodiscard]] std::size_t operator[](Status status) const {
    return counts_[static_cast<std::size_t>(status)];
  }

  [[nodiscard]] std::string summary(Format format) const {
    const auto [passed, failed, updated, skipped, errors] = counts_;
    if (format == Format::json) {
      return formatted(
          R"({{"schema":1,"passed":{},"failed":{},"updated":{},"skipped":{},"errors":{}}})"
          "\n",
          passed, failed, updated, skipped, errors);
    }
    std::string text = formatted("{} passed, {} failed", passed, failed);
    if (updated > 0) text += formatted(", {} updated", updated);
    if (errors > 0) text += ", " + plural(errors, "error");
    if (skipped > 0) text += formatted(", {} skipped", skipped);
    return text + '\n';
  }

 private:
  std::array<std::size_t, 5> counts_{};
};

}  // namespace

ExitCode check_verb(const Arguments& arguments, Console& console) {
  const Format format = report_format(arguments);
  std::vector<CheckTarget> targets = find_targets(inputs_or_stdin(arguments));
  refuse_overwrites(arguments, targets);
  BatchRunner work(resources(arguments), console, targets.size() > 1);
  const VerifyOptions options{read_options(arguments), work.resources(), false,
                              arguments.has("--update")};
  std::optional<OutputFile> junit_file;
  if (const auto path = arguments.text("--junit"))
    watchdog::remove_on_exit(junit_file.emplace(*path).unfinished_path());
  console.open_output();

  JunitReport junit;
  Tally tally;
  std::size_t started = 0;
  const auto report = [&](const CheckResult& result, const std::vector<std::string>& warnings) {
    if (watchdog::stop_requested() && result.status != Status::failed)
      throw stopped_error("at " + result.input);
    for (const std::string& warning : warnings) console.note(warning);
    if (const auto& reason = result.skip_reason)
      console.warnings().warn(reason->place(), reason->message());
    if (format == Format::json) {
      console.write(to_json(result) + '\n');
    } else if (result.status != Status::skipped || arguments.has("--verbose")) {
      console.write(describe(result, console.wants_colour()));
    }
    if (result.error) console.fail(*result.error);
    if (result.status == Status::failed) console.raise_exit_code(kDifferent);
    if (junit_file) junit.add(result);
    tally.add(result.status);
  };
  work.run(
      [&]() -> Task {
        if (started == targets.size()) return {};
        return [&, index = started++]() -> Delivery {
          std::vector<std::string> warnings;
          VerifyOptions own = options;
          own.read.warn = [&warnings](const std::string& text) { warnings.push_back(text); };
          CheckResult result;
          try {
            work.within_memory([&](const Resources& resources) {
              warnings.clear();
              own.resources = resources;
              result = check(targets[index], own);
              if (result.error && result.error->is_out_of_memory()) throw Error(*result.error);
            });
          } catch (const std::exception&) {
            result = {targets[index].input,
                      Status::error,
                      0,
                      0,
                      result.differences,
                      as_error(std::current_exception()).within({targets[index].input})};
          }
          if (result.status == Status::skipped) warnings.clear();
          return [&, result = std::move(result), warnings] { report(result, warnings); };
        };
      },
      [&] { return formatted("file {} of {}", started, targets.size()); });

  console.write(tally.summary(format));
  if (tally[Status::skipped] == targets.size()) {
    console.fail(Error(
        "nothing was checked; save a run with --every, or add a life-expect claim to a pattern"));
  }
  if (junit_file) {
    junit_file->write(junit.to_string());
    junit_file->commit();
  }
  console.detail(formatted("{} in {:.3f} s", plural(targets.size(), "file"), console.seconds()));
  return console.finish_report();
}

}  // namespace life::cli
