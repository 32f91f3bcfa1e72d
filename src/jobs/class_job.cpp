// `grade --each`: a mark for each submission in a folder.
#include <algorithm>
#include <filesystem>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "base/warnings.hpp"
#include "jobs/grader.hpp"
#include "jobs/junit_file.hpp"
#include "jobs/ordered_map.hpp"
#include "jobs/record_table.hpp"
#include "verify/grading/case_files.hpp"

namespace life {
namespace {

constexpr std::string_view kSubmission = "{submission}";

std::vector<std::filesystem::path> submissions_in(const ClassJob& job) {
  std::vector<std::filesystem::path> paths;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(job.folder, failure)) {
    const std::string name = entry.path().filename();
    std::error_code ignored;
    const bool is_ours =
        job.each.save && std::filesystem::equivalent(entry.path(), *job.each.save, ignored);
    if (!name.starts_with('.') && name != "__pycache__" && !is_ours) paths.push_back(entry.path());
  }
  if (failure)
    throw Error(formatted("cannot list the submissions: {}", failure.message()), {job.folder});
  if (paths.empty()) throw Error("this folder holds no submissions", {job.folder});
  std::ranges::sort(paths);
  return paths;
}

GradeJob job_for(GradeJob job, const std::string& path) {
  for (std::string& word : job.command) {
    for (std::size_t at = word.find(kSubmission); at != std::string::npos;
         at = word.find(kSubmission, at + path.size()))
      word.replace(at, kSubmission.size(), path);
  }
  job.resources.threads = 1;
  job.save.reset();
  job.format = Format::text;
  job.colour = false;
  return job;
}

struct GradedSubmission {
  GradeReport report;
  std::vector<std::string> warnings;  ///< without the word that marks them
};

GradedSubmission grade_submission(GradeJob job) {
  std::vector<std::string> warnings;
  job.read.strict = false;
  job.read.warn = [&](std::string_view text) {
    take_prefix(text, "warning: ");
    warnings.emplace_back(text);
  };

  GradeReport report;
  try {
    report = grade_command(job, true);
  } catch (const Error& error) {
    if (error.place().file != job.command[0]) throw;  // only a failure to start is the submission's
    report.grade.cases = {{"start",
                           CheckResult::Status::failed,
                           0,
                           0,
                           {{{"start"}, error.what(), {}, {}, {}, {}, {}}},
                           {}}};
    report.grade.totals.add(CheckResult::Status::failed);
    report.marks = {false, false, false, false, false};
    report.seconds = {0};
  }
  for (const std::string& warning : warnings) report.remarks.push_back("warning: " + warning);
  return {std::move(report), std::move(warnings)};
}

constexpr std::array<std::pair<std::string_view, std::optional<bool> Marks::*>, 5> kAreas{
    {{"runs", &Marks::runs},
     {"rule", &Marks::rule},
     {"edges", &Marks::edges},
     {"shapes", &Marks::shapes},
     {"generations", &Marks::generations}}};

std::vector<Field> record_of(const GradeReport& report, Format format) {
  std::vector<Field> record{Field::of(report.submission)};
  for (const auto& [name, area] : kAreas) {
    const std::optional<bool> mark = report.marks.*area;
    const char* const word = format == Format::text ? (mark == true ? "ok" : "wrong")
                                                    : (mark == true ? "true" : "false");
    record.push_back({mark ? word : "", Json(mark)});
  }
  record.push_back(Field::decimal(report.marks.score()));
  std::vector<std::string_view> codes;
  codes.reserve(report.grade.mistakes.size());
  for (const Mistake& mistake : report.grade.mistakes) codes.emplace_back(mistake.code);
  record.push_back({join(codes, " "), Json(codes)});
  return record;
}

std::string feedback_page(const GradeReport& report, const GradeJob& job) {
  std::string page =
      formatted("{}\nscore: {:.2f}\n", printable(report.submission), report.marks.score());
  for (const auto& [name, area] : kAreas) {
    const std::optional<bool> mark = report.marks.*area;
    page += formatted("{}: {}\n", name, !mark ? "not tested" : *mark ? "ok" : "wrong");
  }
  return page + '\n' + to_text(report, job);
}

}  // namespace

std::vector<GradeReport> run_job(const ClassJob& job, Host& host) {
  const GradeJob& each = job.each;
  if (std::ranges::none_of(each.command,
                           [](const std::string& word) { return contains(word, kSubmission); }))
    throw Error(
        "the command does not say where a submission goes; write it like 'life grade <<each=DIR>> "
        "-- python3 {submission}'",
        {"<<each>>"});
  require_gradable(each);
  warn_of_unknown_placeholders(job_for(each, ""));
  const std::vector<std::filesystem::path> paths = submissions_in(job);
  JunitFile junit(each.junit, host);
  std::vector<GradeReport> reports;
  std::vector<JunitReport> suites;
  JobControl control(host);
  control.status = [&](const Progress&) {
    return formatted("{} of {}", reports.size(), plural(paths.size(), "submission"));
  };
  const auto grade_all = [&](RecordTable& table) {
    const auto deliver = [&](std::size_t index, GradedSubmission& graded) {
      GradeReport& report = graded.report;
      report.submission = paths[index].filename();
      table.add(record_of(report, each.format));
      host.flush();
      for (const std::string& warning : graded.warnings) {
        // Even with `strict`, the others get their marks.
        const auto warn = [&] { Warnings(each.read).warn({paths[index]}, warning); };
        if (const auto failure = attempt(paths[index], {}, warn)) control.fail(*failure);
      }
      if (each.save)
        write_whole_file(std::filesystem::path(*each.save) / (report.submission + ".feedback.txt"),
                         feedback_page(report, job_for(each, paths[index])));
      suites.push_back(junit_of(report, "grade " + report.submission, each));
      reports.push_back(std::move(report));
    };
    const auto grade = [&](std::size_t index) {
      return grade_submission(job_for(each, paths[index]));
    };
    try {
      OrderedMap(batch_resources(each), control.token(), true).run(paths.size(), grade, deliver);
    } catch (const StopError&) {
      throw control.stopped("while grading");
    }
  };
  host.set_patient(true);  // only we can end the programs that we started
  print_table(control, each.format,
              {"submission", "runs", "rule", "edges", "shapes", "generations", "score", "mistakes"},
              grade_all);
  host.set_patient(false);
  junit.write([&] { return JunitReport::joined(suites); });
  host.finish_output(true);
  return reports;
}

}  // namespace life
