// What Life programs print: runs in many styles, each of which `check` must read cell for cell.
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "life/read.hpp"
#include "life/verify.hpp"
#include "life/write.hpp"
#include "support/catch.hpp"
#include "support/print_style.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

struct Verdict {
  CheckResult result;
  std::string warnings;
};

/// With LIFE_KEEP_TRACES set, each trace is also left in that folder, beside its options.
Verdict check_trace(const Sandbox& sandbox, const std::string& name, const std::string& text,
                    const ReadOptions& options) {
  if (const char* const folder =
          std::getenv("LIFE_KEEP_TRACES")) {  // NOLINT(concurrency-mt-unsafe)
    const std::string stem = (std::filesystem::path(folder) / name).string();
    std::ofstream(stem + ".txt") << text;
    std::ofstream(stem + ".args") << "-r\n"
                                  << options.board.rule.value().name() << "\n-t\n"
                                  << options.board.topology.value() << '\n'
                                  << (options.glyphs ? "--in-glyphs\n" + *options.glyphs + '\n'
                                                     : "");
  }
  sandbox.write("run.txt", text);
  Verdict verdict;
  VerifyOptions verify;
  verify.read = options;
  verify.read.warn = [&](const std::string& warning) { verdict.warnings += warning + '\n'; };
  verdict.result = check(sandbox.path("run.txt"), verify);
  if (verdict.result.error) verdict.warnings += verdict.result.error->what();
  return verdict;
}

/// Once through every combination, or as often as LIFE_STYLE_ROUNDS says.
template <class Test>
void for_each_style(Test test) {
  const char* const rounds = std::getenv("LIFE_STYLE_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
  const auto seeds = PrintStyle::combinations() * (rounds == nullptr ? 1 : std::stoul(rounds));
  for (unsigned seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    if (const auto style = PrintStyle::from_seed(seed)) test(*style, seed);
  }
}

Cell random_cell(std::mt19937& random, const Frame& frame) {
  const Size size = frame.topology.size();
  return {static_cast<std::int64_t>(random()) % size.width,
          static_cast<std::int64_t>(random()) % size.height};
}

}  // namespace

TEST_CASE("a run in any style passes", "[verify][styles]") {
  const Sandbox sandbox;
  for_each_style([&](const PrintStyle& style, unsigned seed) {
    const std::string text = style.print(style.frames());
    const auto [result, warnings] =
        check_trace(sandbox, "right-" + std::to_string(seed), text, style.options(false));
    INFO(text << warnings);
    CHECK((result.status == CheckResult::Status::passed && result.frames == 4));
  });
}

TEST_CASE("a run in any style fails at the cell that is changed", "[verify][styles]") {
  const Sandbox sandbox;
  for_each_style([&](const PrintStyle& style, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Frame> frames = style.frames();
    Frame& spoilt = frames[1 + random() % 4];
    const Cell cell = random_cell(random, spoilt);
    spoilt.pattern =
        spoilt.pattern.with_cell({cell.x, cell.y}, !spoilt.pattern.contains({cell.x, cell.y}));
    const std::string text = style.print(frames);
    const auto [result, warnings] =
        check_trace(sandbox, "wrong-" + std::to_string(seed), text, style.options(true));
    INFO(text << warnings);
    CHECK((result.differences.size() == 1 && result.differences[0].cell == Point{cell.x, cell.y} &&
           result.differences[0].generation == spoilt.generation));
    // Nor may the rule's evidence find glyphs under which it passes.
    if (style.options(true).glyphs == style.options(false).glyphs) return;

    CHECK(check_trace(sandbox, "unaided-" + std::to_string(seed), text, style.options(false))
              .result.status != CheckResult::Status::passed);
  });
}

TEST_CASE("a run with a damaged row never passes in silence", "[verify][styles]") {
  const Sandbox sandbox;
  for_each_style([&](const PrintStyle& style, unsigned seed) {
    std::mt19937 random(seed);
    const PrintStyle::Damage damage{static_cast<PrintStyle::Damage::Kind>(random() % 3),
                                    random() % 5, random_cell(random, style.frames()[0])};
    const std::string text = style.print(style.frames(), damage);
    const auto [result, warnings] =
        check_trace(sandbox, "damaged-" + std::to_string(seed), text, style.options(true));
    INFO(text);
    CHECK((result.status != CheckResult::Status::passed ||
           warnings.find("warning") != std::string::npos));
  });
}

TEST_CASE("one drawing in any style is read, but not in silence once a row is damaged",
          "[verify][styles]") {
  for_each_style([&](const PrintStyle& style, unsigned seed) {
    std::mt19937 random(seed);
    const Frame& start = style.frames()[0];
    for (const auto kind : {std::optional<PrintStyle::Damage::Kind>(),
                            std::optional(PrintStyle::Damage::Kind::cell_deleted),
                            std::optional(PrintStyle::Damage::Kind::cell_garbled)}) {
      const std::string text = style.print(
          {start}, kind ? std::optional(PrintStyle::Damage{*kind, 0, random_cell(random, start)})
                        : std::nullopt);
      std::string complaint;
      ReadOptions options = style.options(true);
      options.warn = [&](const std::string& warning) { complaint += warning; };
      std::optional<Frame> frame;
      try {
        frame = parse(text, options);
      } catch (const Error& error) {
        complaint = error.what();
      }
      INFO(text << complaint << (frame ? to_string(*frame) : ""));
      const bool is_right =
          frame && frame->pattern == start.pattern && frame->topology == start.topology;
      // Unless some row is padded, rows of spaces may have any length.
      const bool may_be_ragged =
          style.has_blank_glyph() &&
          start.pattern.cropped({start.topology.size().width - 1, 0, 1, 99}).population() + 1 >=
              start.topology.size().height;
      CHECK((is_right || (kind && (!complaint.empty() || may_be_ragged))));
    }
  });
}

TEST_CASE("another program's JSON may number its frames under a key of its own", "[verify]") {
  const Sandbox sandbox;
  sandbox.write("run.json", R"({"gen":0,"cells":[{"x":1,"y":2},{"x":2,"y":2},{"x":3,"y":2}]}
{"gen":2,"cells":[{"x":1,"y":2},{"x":2,"y":2},{"x":3,"y":2}]}
{"gen":5,"cells":[{"x":2,"y":1},{"x":2,"y":2},{"x":2,"y":3}]}
)");
  CHECK_HAS(sandbox.output("life check run.json"), "2 frames");
}

TEST_CASE("the stored traces pass, and fail under another rule", "[verify]") {
  const Sandbox sandbox;
  std::istringstream lines(read_file(source_path("tests/traces/expected.jsonl")));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    const auto trace = nlohmann::json::parse(line);
    std::string command = "life check --strict '" +
                          source_path("tests/traces/" + trace["file"].get<std::string>()).string() +
                          "'";
    for (const auto& word : trace["args"]) command += " '" + word.get<std::string>() + "'";
    CAPTURE(command);
    CHECK(sandbox.run(command).code == 0);
    CHECK(sandbox.run(command + " -r B3/S2").code == 1);
  }
  CHECK(count == 23);
}

}  // namespace life::test
