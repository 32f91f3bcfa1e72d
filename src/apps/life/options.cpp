#include "apps/life/options.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "apps/life/interface.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engines/table.hpp"
#include "formats/alphabet.hpp"
#include "formats/board.hpp"
#include "verify/grading/suite.hpp"

namespace life::cli {
namespace {

/// Which of the option's choices the text is.
std::size_t parse_choice(const Arguments& arguments, std::string_view option,
                         std::string_view text) {
  const auto names = split(find_option(arguments.verb, option)->choices, ' ', SIZE_MAX);
  const auto found = std::ranges::find(names, to_lower(text));
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Error(formatted("{} is not a choice here; use one of {}", quote(text), join(names, ", ")));
}

std::optional<std::size_t> choice_option(const Arguments& arguments, std::string_view option) {
  return arguments.get(
      option, [&](std::string_view text) { return parse_choice(arguments, option, text); });
}

Size parse_board_size(std::string_view text) {
  const Size size = parse_size(text);
  if (size.width == 0 || size.height == 0)
    throw Error(formatted("{} has no cells; the least is 1x1", quote(text)));
  return size;
}

std::string checked_topology(std::string_view text) {
  static_cast<void>(named_topology(text, Size{1, 1}));
  return std::string(text);
}

double parse_density(std::string_view text) {
  const double density = parse_decimal(text);
  if (density > 1)
    throw Error(formatted("{} is over 1; give a share from 0 to 1, like 0.5", quote(text)));
  return density;
}

/// Messages list only the formats that the option takes in this verb.
Format parse_format_for(const Arguments& arguments, std::string_view option,
                        std::string_view text) {
  const auto names = split(find_option(arguments.verb, option)->choices, ' ', SIZE_MAX);
  const auto format = find_format(text);
  if (format && std::ranges::count(names, format_name(*format)) > 0) return *format;
  throw Error(formatted("{}; use one of {}",
                        format
                            ? formatted("'life {}' does not {} {}", arguments.verb,
                                        option == "--from" ? "read" : "print", format_name(*format))
                            : quote(text) + " is not a format",
                        join(names, ", ")));
}

/// Only an option may name a rule by the path of its file.
RuleField parse_rule_option(std::string_view text, const RuleOptions& options) {
  const std::string_view file = rule_file_in(text);
  RuleFinder rules(options);
  if (file.empty()) return parse_rule_field(text, rules);
  RuleField field = parse_rule_field(formatted("Life{}", text.substr(file.size())), rules);
  field.rule = Rule::parse_any(file, options);
  return field;
}

}  // namespace

std::optional<Format> format_option(const Arguments& arguments, std::string_view option) {
  return arguments.get(
      option, [&](std::string_view text) { return parse_format_for(arguments, option, text); });
}

std::string checked_glyphs(std::string_view text) {
  static_cast<void>(Alphabet::parse(text));
  return std::string(text);
}

Integer parse_positive(std::string_view text) {
  Integer count = parse_count(text);
  if (count == 0) throw Error("0 is too few; give 1 or more");
  return count;
}

std::optional<unsigned> small_option(const Arguments& arguments, std::string_view option,
                                     unsigned most) {
  return arguments.get(option, [most](std::string_view text) {
    const Integer count = parse_positive(text);
    if (count > most) throw Error(formatted("{} is too many; the most is {}", quote(text), most));
    return static_cast<unsigned>(count.get_ui());
  });
}

std::optional<double> seconds_option(const Arguments& arguments, std::string_view option) {
  return arguments.get(option, [](std::string_view text) { return parse_duration(text).count(); });
}

std::vector<std::string> inputs_or_stdin(const Arguments& arguments) {
  if (!arguments.inputs.empty()) return arguments.inputs;
  if (isatty(STDIN_FILENO) == 0) return {"-"};
  throw Error("no input was given; name a file or a built-in like @glider, or see 'life --help'");
}

Integer generations(const Arguments& arguments, const Integer& otherwise) {
  return arguments.get("--generations", parse_count).value_or(otherwise);
}

PictureOptions picture_options(const Arguments& arguments) {
  constexpr unsigned kLargestScale = 4096;
  constexpr unsigned kLongestDelay = 655'350;
  PictureOptions options;
  options.scale = small_option(arguments, "--scale", kLargestScale);
  options.delay_ms = small_option(arguments, "--delay", kLongestDelay).value_or(options.delay_ms);
  options.theme = static_cast<Theme>(choice_option(arguments, "--theme").value_or(0));
  return options;
}

ReadOptions read_options(const Arguments& arguments, WarningHandler warn) {
  ReadOptions options;
  options.warn = std::move(warn);
  const RuleOptions& rules = options.wide_rules.emplace(
      RuleOptions{arguments.all("--rules"), arguments.has("--keep-states")});
  for (const std::string& folder : rules.folders) {
    std::error_code failure;
    if (!std::filesystem::is_directory(folder, failure))
      throw Error(
          formatted("{} is no folder; name one that holds .rule files, or give one file with -r",
                    quote(folder)),
          {"--rules"});
  }
  options.format = format_option(arguments, "--from");
  options.strict = arguments.has("--strict");
  options.glyphs = arguments.get("--in-glyphs", checked_glyphs);
  options.has_generations = arguments.has("--generations");
  BoardOptions& board = options.board;
  const bool takes_any = arguments.verb == "grade" && arguments.text("--topology") == kAnyTopology;
  board.topology =
      takes_any ? std::string(kAnyTopology) : arguments.get("--topology", checked_topology);
  board.size = arguments.get("--size", parse_board_size);
  board.at = arguments.get("--at", parse_point);
  board.edits.crop = arguments.get("--crop", parse_box);
  for (const auto& [option, first] :
       {std::pair{"--flip", Turn::flip_x}, {"--rotate", Turn::rotate_90}}) {
    const char* const name = option;
    for (const std::size_t choice : arguments.get_all(
             name, [&](std::string_view text) { return parse_choice(arguments, name, text); }))
      board.edits.turns.push_back(static_cast<Turn>(static_cast<std::size_t>(first) + choice));
  }
  if (const auto field = arguments.get(
          "--rule", [&](std::string_view text) { return parse_rule_option(text, rules); })) {
    if (!field->doubt.empty() && options.warn) Warnings(options).warn({"--rule"}, field->doubt);
    board.rule = field->rule;
    const bool needs_size = board.topology && !takes_any && !board.size &&
                            named_topology(*board.topology, Size{1, 1}).size() == Size{1, 1};
    if (needs_size && field->topology && field->topology->is_finite())
      board.size = field->topology->size();
    if (field->topology && !board.topology)
      board.topology = *field->topology == Topology() ? "infinite" : field->topology->suffix();
  }
  return options;
}

bool junit_times(const Arguments& arguments) {
  if (arguments.has("--junit-times") && !arguments.has("--junit"))
    throw Error("this applies only to a JUnit report; add --junit FILE", {"--junit-times"});
  return arguments.has("--junit-times");
}

std::optional<Haul> haul(const Arguments& arguments) {
  const auto symmetry = arguments.get("--symmetry", [](std::string_view text) {
    for (const std::string_view name : catagolue_symmetries()) {
      if (to_lower(name) == to_lower(text)) return std::string(name);
    }
    static_cast<void>(CatagolueSoup{std::string(text), ""}.cells());  // for its error
    return std::string();
  });
  if (!symmetry) return std::nullopt;
  const Size size = arguments.get("--soup", parse_board_size).value_or(Size{16, 16});
  if (arguments.has("--density") ||
      (size != Size{16, 16} && (!is_digit(symmetry->front()) || size.width * size.height != 256)))
    throw Error("Catagolue's soups have their own size and density; leave out --soup and --density",
                {"--symmetry"});
  return Haul{*symmetry, arguments.text("--seed").value_or(arguments.has("--count") ? "" : "0"),
              arguments.has("--count")};
}

std::vector<Addition> additions(const Arguments& arguments) {
  const std::vector<std::string> words = arguments.all("--with");
  std::vector<Addition> all;
  for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
    try {
      all.push_back(Addition::parse(words[i], words[i + 1]));
    } catch (const Error& error) {
      throw Error(error.message(), {"--with"});
    }
  }
  return all;
}

std::optional<Soups> soups(const Arguments& arguments) {
  const bool is_haul = arguments.has("--symmetry");
  const auto size = is_haul ? Size{16, 16} : arguments.get("--soup", parse_board_size);
  if (!size) {
    for (const char* option : {"--seed", "--density", "--count"}) {
      if (arguments.has(option))
        throw Error("this applies only to random starts; add --soup WxH", {option});
    }
    return std::nullopt;
  }
  if (!arguments.inputs.empty())
    throw Error(formatted("{} takes the place of inputs; give one or the other",
                          is_haul ? "--symmetry" : "--soup"));
  const Soup first{*size, is_haul ? 0 : arguments.get("--seed", parse_seed).value_or(0),
                   arguments.get("--density", parse_density).value_or(0.5)};
  const Integer count = arguments.get("--count", parse_positive).value_or(1);
  if (!count.fits_ulong_p() || !Integer(count - 1 + first.seed).fits_ulong_p()) {
    throw Error("the seeds would pass 2^64-1; lower --seed or --count", {"--count"});
  }
  return Soups{first, count.get_ui()};
}

Resources resources(const Arguments& arguments) {
  constexpr unsigned kMostThreads = 1024;
  static_cast<void>(chosen_instruction_set());  // a wrong LIFE_ISA is bad usage too
  Resources resources;
  const auto engine = choice_option(arguments, "--engine");
  if (engine > 0) resources.engine = engine_specs()[*engine - 1].choice;  // auto comes first
  resources.threads = small_option(arguments, "--threads", kMostThreads).value_or(0);
  resources.memory = arguments.get("--memory", parse_bytes).value_or(0);
  return resources;
}

WriteOptions write_options(const Arguments& arguments) {
  WriteOptions options;
  options.format = output_format(arguments);
  options.strict = arguments.has("--strict");
  options.view = arguments.get("--view", parse_box);
  options.glyphs = arguments
                       .get("--glyphs",
                            [&](std::string_view text) {
                              if (options.format != Format::grid) Glyphs::parse_plain(text);
                              return checked_glyphs(text);
                            })
                       .value_or(options.glyphs);
  options.cells = static_cast<CellStyle>(choice_option(arguments, "--cells").value_or(0));

  return options;
}

Format output_format(const Arguments& arguments) {
  if (const auto format = format_option(arguments, "--format")) return *format;
  return parse_format_for(arguments, "--format",
                          format_name(format_to_write(arguments.text("--output").value_or(""),
                                                      arguments.verb == "run")));
}

}  // namespace life::cli
