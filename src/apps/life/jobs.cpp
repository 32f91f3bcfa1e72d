#include "apps/life/jobs.hpp"

#include "apps/life/options.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"

namespace life::cli {
namespace {

constexpr unsigned kPageDelayMs = 200;

std::optional<CheckpointOptions> checkpoint_options(const Arguments& arguments) {
  const auto every = seconds_option(arguments, "--checkpoint-every");
  const auto path = arguments.text("--checkpoint");
  if (every && !path)
    throw Error("this applies only with a checkpoint; add --checkpoint FILE",
                {"--checkpoint-every"});
  if (!path) return std::nullopt;
  return every ? CheckpointOptions{*path, *every} : CheckpointOptions{*path};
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

void refuse_options_for(const FormatSpec& format, const Arguments& arguments) {
  const auto refuse_unless = [&](bool applies, const char* option, std::string_view remedy) {
    if (arguments.has(option) && !applies)
      throw Error(formatted("this does not apply to {} output; {}", format.name, remedy), {option});
  };
  const bool has_frames = format.holds(FormatSpec::kManyFrames);
  refuse_unless(format.is_picture() && format.format != Format::html, "--scale",
                "use -f png or -f gif");
  for (const char* option : {"--theme", "--trail", "--follow"})
    refuse_unless(format.is_picture(), option, "use -f png, gif, svg or html");
  refuse_unless(format.is_picture() && has_frames, "--delay", "use -f gif");
  refuse_unless(!format.is_picture(), "--cells", "use -f json");
  refuse_unless(has_frames || arguments.has("--split"), "--every",
                "it holds one frame, so use -f gif, text or rle, or add --split");
}

}  // namespace

Inputs inputs(const Arguments& arguments, Console& console) {
  Inputs all{{}, soups(arguments), read_options(arguments, console.warning_handler())};
  all.haul = haul(arguments);
  all.additions = additions(arguments);
  all.label = arguments.has("--label");
  all.seconds_each = seconds_option(arguments, "--timeout-each");
  if (!all.soups) all.names = inputs_or_stdin(arguments);
  return all;
}

VerifyOptions verify_options(const Arguments& arguments, Console& console) {
  VerifyOptions options{read_options(arguments, console.warning_handler()), resources(arguments),
                        arguments.has("--ignore-position"), arguments.has("--update")};
  if (const auto start = arguments.text("--start"))
    options.start = read_start(*start, options.read);
  return options;
}

RunJob prepare_run(const Arguments& arguments, Console& console) {
  RunJob job;
  job.until_stable = arguments.has("--until-stable");
  job.generations = generations(arguments, job.until_stable ? kDefaultLimit : 1);
  job.every = arguments.get("--every", parse_positive);
  job.write = write_options(arguments);
  job.write.warn = console.warning_handler();
  job.picture = picture_options(arguments);
  const FormatSpec& format = format_spec(job.write.format);
  refuse_options_for(format, arguments);
  if (format.format == Format::html && !arguments.has("--delay"))
    job.picture.delay_ms = kPageDelayMs;
  job.trail = arguments.has("--trail");
  job.follow = arguments.has("--follow");
  if (arguments.has("--split")) job.split = arguments.text("--output").value_or("");
  if (!job.every && (job.split || (format.is_picture() && format.holds(FormatSpec::kManyFrames))))
    job.every = 1;
  job.inputs = inputs(arguments, console);
  job.resources = resources(arguments);
  job.checkpoint = checkpoint_options(arguments);
  if (job.checkpoint && arguments.has("--every") && !arguments.has("--output"))
    throw Error(
        "with --every, frames already printed could not be taken back on resuming; add -o FILE",
        {"--checkpoint"});
  if (job.split) return job;
  console.open_output();
  if (format.is_picture() && console.output_is_terminal())
    throw Error("a picture cannot be shown on a terminal; add -o FILE, or redirect the output");
  return job;
}

CensusJob prepare_census(const Arguments& arguments, Console& console) {
  const bool merge = arguments.has("--merge");
  for (const char* option :
       {"--soup", "--seed", "--count", "--density", "--rule", "--topology", "--size",
        "--checkpoint", "--symmetry", "--with", "--crop", "--flip", "--rotate"}) {
    if (merge && arguments.has(option))
      throw Error("--merge only adds up saved results, so this does not apply; leave it out",
                  {option});
  }
  CensusJob job{inputs(arguments, console), generations(arguments, kDefaultLimit),
                output_format(arguments),   merge,
                resources(arguments),       checkpoint_options(arguments)};
  if (arguments.has("--each")) job.detail = CensusJob::Detail::each_start;
  if (arguments.has("--list")) job.detail = CensusJob::Detail::each_object;
  console.open_output();
  return job;
}

}  // namespace life::cli
