#include "apps/life/jobs.hpp"

#include <unistd.h>

#include "apps/life/interface.hpp"
#include "base/numbers.hpp"
#include "formats/alphabet.hpp"
#include "formats/board.hpp"
#include "formats/table.hpp"
#include "verify/grading/suite.hpp"

namespace life::cli {
namespace {

/// Only an option may name a rule by the path of its file.
RuleField parse_rule_option(std::string_view text, const RuleOptions& options) {
  const std::string_view file = rule_file_in(text);
  RuleFinder rules(options);
  if (file.empty()) return parse_rule_field(text, rules);
  RuleField field = parse_rule_field(formatted("Life{}", text.substr(file.size())), rules);
  field.rule = Rule::parse_any(file, options);
  return field;
}

/// What `-r` says. In a range, the field is its first rule, on the board of its last.
struct RuleChoice {
  RuleField field;
  std::optional<RuleRange> range = {};
};

/// Larger than Life and paths have two dots too, so a range is the last thing to try.
RuleChoice parse_rule_choice(const Options& options, std::string_view text) try {
  return {parse_rule_option(text, options.rules)};
} catch (const Error&) {
  const std::size_t dots = text.find("..");
  RuleFinder rules(options.rules);
  const auto least =
      dots == std::string_view::npos ? std::nullopt : as_rule_field(text.substr(0, dots), rules);
  if (!least || least->rule.family() == Rule::Family::larger_than_life) throw;
  if (!has_word(kBatching, options.verb))
    throw Error("only run, info, census and reverse sweep over rules; give one rule");
  const RuleField most = parse_rule_option(trim(text.substr(dots + 2)), options.rules);
  RuleChoice choice{*least, RuleRange(least->rule, most.rule)};
  if (most.topology) choice.field.topology = most.topology;
  return choice;
}

RuleChoice rule_choice(const Options& options) {
  return for_option("--rule", [&] { return parse_rule_choice(options, options.rule.value()); });
}

Haul haul_of(const Options& options, const std::string& symmetry) {
  const Size size = options.soup.value_or(Size{16, 16});
  if (options.density ||
      (size != Size{16, 16} && (!is_digit(symmetry[0]) || size.width * size.height != 256)))
    throw Error("Catagolue's soups have their own size and density; leave out --soup and --density",
                {"--symmetry"});
  return {symmetry, options.seed.value_or(options.count ? "" : "0"), options.count.has_value()};
}

Soups soups_of(const Options& options) {
  if (!options.inputs.empty())
    throw Error(formatted("{} takes the place of inputs; give one or the other",
                          options.symmetry ? "--symmetry" : "--soup"));
  const Soup first =
      options.symmetry
          ? Soup{{16, 16}}
          : Soup{options.soup.value(),
                 for_option("--seed", [&] { return parse_seed(options.seed.value_or("0")); }),
                 options.density.value_or(0.5)};
  const Integer count = options.count.value_or(1);
  if (!count.fits_ulong_p() || !Integer(count - 1 + first.seed).fits_ulong_p())
    throw Error("the seeds would pass 2^64-1; lower --seed or --count", {"--count"});
  return {first, count.get_ui()};
}

/// Adds what `run`, `info` and `census` share.
template <class Job>
Job with_starts(Job job, const Options& options, const WarningHandler& warn) {
  job.inputs = starts_of(options, warn);
  job.resources = options.resources;
  if (!options.checkpoint) {
    options.refuse("--checkpoint-every",
                   "this applies only with a checkpoint; add --checkpoint FILE");
    return job;
  }
  job.checkpoint = {*options.checkpoint,
                    options.checkpoint_every.value_or(CheckpointOptions().every_seconds)};
  return job;
}

/// `--from` and `--in-glyphs` are about the traces, and the start may well be in another style.
Frame read_start(const std::string& input, ReadOptions options) {
  options.warn = {};
  try {
    return read(input, options);
  } catch (const Error&) {
    if (!options.format && !options.glyphs) throw;
    options.format.reset();
    options.glyphs.reset();
    return read(input, options);
  }
}

void refuse_options_for(const FormatSpec& format, const Options& options) {
  const auto refuse_unless = [&](bool applies, std::string_view names, std::string_view remedy) {
    if (!applies)
      options.refuse(names, formatted("this does not apply to {} output; {}", format.name, remedy));
  };
  const bool has_frames = format.holds(FormatSpec::kManyFrames);
  refuse_unless(format.is_picture() && format.format != Format::html, "--scale",
                "use -f png or -f gif");
  refuse_unless(format.is_picture(), "--theme --trail --follow", "use -f png, gif, svg or html");
  refuse_unless(format.is_picture() && has_frames, "--delay", "use -f gif");
  refuse_unless(!format.is_picture(), "--cells", "use -f json");
  refuse_unless(has_frames || options.split, "--every",
                "it holds one frame, so use -f gif, text or rle, or add --split");
}

}  // namespace

ReadOptions read_options(const Options& options, const WarningHandler& warn) {
  ReadOptions read = options.starts.read;
  read.warn = warn;
  read.wide_rules = options.rules;
  read.has_generations = options.generations || options.grade.generations;
  if (!options.rule) return read;
  const RuleField field = rule_choice(options).field;
  if (!field.doubt.empty() && warn) Warnings(read).warn({"--rule"}, field.doubt);
  BoardOptions& board = read.board;
  board.rule = field.rule;
  const bool needs_size = board.topology && board.topology != kAnyTopology && !board.size &&
                          named_topology(*board.topology, Size{1, 1}).size() == Size{1, 1};
  if (needs_size && field.topology && field.topology->is_finite())
    board.size = field.topology->size();
  if (field.topology && !board.topology)
    board.topology = *field.topology == Topology() ? "infinite" : field.topology->suffix();
  return read;
}

std::vector<std::string> inputs_or_stdin(const Options& options) {
  if (!options.inputs.empty()) return options.inputs;
  if (isatty(STDIN_FILENO) == 0) return {"-"};
  throw Error("no input was given; name a file or a built-in like @glider, or see 'life --help'");
}

Inputs starts_of(const Options& options, const WarningHandler& warn) {
  Inputs inputs = options.starts;
  inputs.read = read_options(options, warn);
  const auto& rule = inputs.read.board.rule;
  if (rule && rule->is_life_like() && contains(options.rule.value(), ".."))
    inputs.rules = rule_choice(options).range;
  if (options.soup || options.symmetry) {
    inputs.soups = soups_of(options);
  } else {
    options.refuse("--seed --density --count",
                   "this applies only to random starts; add --soup WxH");
    inputs.names = inputs_or_stdin(options);
  }
  if (options.symmetry) inputs.haul = haul_of(options, *options.symmetry);
  return inputs;
}

Format output_format(const Options& options) {
  if (options.format) return *options.format;
  const Format format = format_to_write(options.output.value_or(""));
  // Scripts rely on the verbs that make no pages writing text under such a name.
  if (format == Format::html && !has_word("run reverse", options.verb)) return Format::text;
  const std::string name(format_name(format));
  return Value{options.verb, *find_option(options.verb, "--format"), {&name, 1}}.format();
}

RunJob run_job_of(const Options& options, const WarningHandler& warn) {
  constexpr unsigned kPageDelayMs = 200;
  RunJob job = options.run;
  const FormatSpec& format = format_spec(job.write.format = output_format(options));
  job.write.glyphs = options.glyphs.value_or(job.write.glyphs);
  for_option("--glyphs", [&] {
    if (options.glyphs && format.format != Format::grid) Glyphs::parse_plain(*options.glyphs);
    if (options.glyphs) static_cast<void>(Alphabet::parse(*options.glyphs));
  });
  refuse_options_for(format, options);
  if (!job.until_stable)
    options.refuse("--keep-unsettled",
                   "this applies only to a run that waits for a repeat; add --until-stable");
  job.generations = options.generations.value_or(job.until_stable ? kDefaultLimit : 1);
  job.write.warn = warn;
  job.write.strict = options.starts.read.strict;
  job.picture.delay_ms = options.delay_ms.value_or(
      format.format == Format::html ? kPageDelayMs : job.picture.delay_ms);
  if (options.split) job.split = options.output.value_or("");
  if (!job.every && (job.split || (format.is_picture() && format.holds(FormatSpec::kManyFrames))))
    job.every = 1;
  if (options.run.every && !options.output)
    options.refuse(
        "--checkpoint",
        "with --every, frames already printed could not be taken back on resuming; add -o FILE");
  return with_starts(std::move(job), options, warn);
}

InfoJob info_job_of(const Options& options, const WarningHandler& warn) {
  InfoJob job = with_starts(options.info, options, warn);
  job.limit = options.generations.value_or(job.limit);
  job.format = output_format(options);
  return job;
}

CensusJob census_job_of(const Options& options, const WarningHandler& warn) {
  if (options.census.merge)
    options.refuse(
        "--soup --seed --count --density --rule --topology --size --checkpoint --symmetry --with "
        "--crop --flip --rotate --linear",
        "--merge only adds up saved results, so this does not apply; leave it out");
  if (options.census.detail == CensusJob::Detail::total)
    options.refuse("--keep-unsettled", "this applies only to records for each start; add --each");
  else
    options.refuse("--seeds", "each of these records has one start; leave out --each and --list");
  CensusJob job = with_starts(options.census, options, warn);
  job.limit = options.generations.value_or(job.limit);
  job.format = output_format(options);
  return job;
}

ReverseJob reverse_job_of(const Options& options, const WarningHandler& warn) {
  const RunJob run = run_job_of(options, warn);
  ReverseJob job{run.inputs, options.reverse, run.write, run.picture, run.resources, run.split};
  job.search.generations = run.generations;
  return job;
}

VerifyOptions verify_options(const Options& options, const WarningHandler& warn) {
  if (!options.junit)
    options.refuse("--junit-times", "this applies only to a JUnit report; add --junit FILE");
  VerifyOptions verify = options.verify;
  verify.read = read_options(options, warn);
  verify.resources = options.resources;
  if (options.start) verify.start = read_start(*options.start, verify.read);
  return verify;
}

}  // namespace life::cli
