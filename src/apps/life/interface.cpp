#include "apps/life/interface.hpp"

#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engines/table.hpp"
#include "formats/table.hpp"
#include "life/soup.hpp"

namespace life::cli {
namespace {

constexpr std::array kVerbs{
    VerbSpec{"run", "[INPUT...]", "advance, and print frames",
             "life run glider.txt -n 100\n"
             "life run @glider -n 20 --every 1 -t bounded -f json\n"
             "life run @gosper-gun -n 1e9 -f json --cells none\n"
             "life run --soup 64x64 -n 200 --scale 5 -o soup.gif\n"
             "life run @copperhead -n 100 --follow --trail -o ship.html\n"},
    VerbSpec{"check", "PATH...", "verify golden files and stated claims",
             "life check tests/golden --junit report.xml\n"
             "life check student.txt -t bounded\n"},
    VerbSpec{"diff", "EXPECTED ACTUAL", "compare by cells, in any two formats",
             "life run glider.txt -n 100 | life diff saved.txt -\n"
             "life diff a.rle b.cells --ignore-position\n"},
    VerbSpec{
        "grade", "-- COMMAND [ARG...]", "test another Life program, and name its mistake",
        "life grade --watch -- python3 life.py\n"
        "life grade --each submissions -t any --glyphs '#.' -- python3 {submission}\n"
        "life grade -t bounded --glyphs '#.' --header '{height} {width}' -- ./life {file} {n}\n"},
    VerbSpec{"info", "[INPUT...]", "say what a pattern is: period, speed, lifespan",
             "life info @lwss @pulsar @acorn\n"
             "life info @r-pentomino --plot population.svg\n"},
    VerbSpec{"census", "[INPUT...]", "run until settled, and count the objects",
             "life census --soup 16x16 --count 10000\n"
             "life census --merge a.json b.json\n"},
    VerbSpec{"reverse", "[INPUT...]", "find a board that becomes the input",
             "life reverse @glider -n 2 --fewest\n"
             "life reverse boards.npy --timeout-each 10s -o earlier.npy\n"},
    VerbSpec{"patterns", "[NAME]", "list the built-in patterns, or show one",
             "life patterns\n"
             "life patterns glider > glider.txt\n"},
    VerbSpec{"play", "[INPUT]", "watch and edit in the terminal",
             "life play\n"
             "life play @gosper-gun --delay 50\n"},
};

constexpr std::string_view kReading = "run check diff info census reverse play";
constexpr std::string_view kStarting = "run info census reverse play";
constexpr std::string_view kWorking = "run check diff info census reverse";

/// An option's values, from one of the library's tables.
struct Choices {
  std::string words;
  std::string help;

  explicit Choices(const std::vector<std::string_view>& names, std::string_view after = "")
      : words(join(names, " ")), help(one_of(names) + std::string(after)) {}
};

std::vector<std::string_view> engine_names() {
  std::vector<std::string_view> names{"auto"};
  for (const EngineSpec& engine : engine_specs()) names.push_back(engine.name);
  return names;
}

EngineChoice engine_choice(std::size_t index) {
  return index == 0 ? EngineChoice::automatic : engine_specs()[index - 1].choice;
}

}  // namespace

std::span<const VerbSpec> verb_specs() noexcept { return kVerbs; }

std::span<const OptionSpec> option_specs() {
  static const Choices read(format_names(&FormatSpec::is_read));
  static const Choices written(format_names(&FormatSpec::is_written));
  static const Choices given(format_names([](const FormatSpec& format) {
    return format.is_text_output() && format.holds(FormatSpec::kCells);
  }));
  static const Choices symmetries(catagolue_symmetries());
  static const Choices engines(engine_names(), " (auto)");
  // clang-format off
  static const std::array options{
    OptionSpec{"Run", "-n", "--generations", "N", "", "generations to advance (1), or the limit with --until-stable (100000)", "run", [](auto& to, auto& it) { to.generations = parse_count(it.text); }},
    OptionSpec{"Run", "-n", "--generations", "LIMIT", "", "give up after this many generations (100000)", "info census", [](auto& to, auto& it) { to.generations = parse_count(it.text); }},
    OptionSpec{"Run", "-n", "--generations", "N", "", "generations a case (1), the most if COMMAND takes {n}, or frames to --watch (30)", "grade", [](auto& to, auto& it) { to.grade.generations = it.up_to(100'000); }},
    OptionSpec{"Run", "-n", "--generations", "K", "", "generations to go back (1)", "reverse", [](auto& to, auto& it) { to.generations = parse_count(it.text); }},
    OptionSpec{"Run", "", "--margin", "M", "", "on the plane, search this far beyond the bounding box (K + 1)", "reverse", [](auto& to, auto& it) { to.reverse.margin = parse_count(it.text); }},
    OptionSpec{"Run", "", "--fewest", "", "", "find one with the fewest live cells", "reverse", [](auto& to, auto&) { to.reverse.fewest = true; }},
    OptionSpec{"Run", "", "--every", "K", "", "print the start, every Kth generation, and the last", "run", [](auto& to, auto& it) { to.run.every = it.positive(); }},
    OptionSpec{"Run", "", "--until-stable", "", "", "stop at the first generation that repeats an earlier one", "run", [](auto& to, auto&) { to.run.until_stable = true; }},
    OptionSpec{"Run", "", "--keep-unsettled", "", "", "with --until-stable, print the last frame of a start that has not repeated", "run", [](auto& to, auto&) { to.run.keep_unsettled = true; }},
    OptionSpec{"Run", "", "--update", "", "", "rewrite wrong frames and claims with the right ones", "check", [](auto& to, auto&) { to.verify.update = true; }},
    OptionSpec{"Run", "", "--start", "FILE", "", "every trace must begin with this board, or its next generation", "check", [](auto& to, auto& it) { to.start = it.text; }},
    OptionSpec{"Run", "", "--junit", "FILE", "", "also write a JUnit XML report", "check grade", [](auto& to, auto& it) { to.junit = it.text; }},
    OptionSpec{"Run", "", "--junit-times", "", "", "give each case in that report the time that it took", "check grade", [](auto& to, auto&) { to.junit_times = true; }},
    OptionSpec{"Run", "", "--ignore-position", "", "", "compare shapes, wherever they lie", "diff", [](auto& to, auto&) { to.verify.ignore_position = true; }},
    OptionSpec{"Run", "", "--plot", "FILE", "", "draw population against generation as SVG", "info", [](auto& to, auto& it) { to.info.plot = it.text; }},
    OptionSpec{"Run", "", "--stats", "", "", "add heat, volatility, symmetry, growth and the like", "info", [](auto& to, auto&) { to.info.stats = true; }},
    OptionSpec{"Run", "", "--rule-range", "", "", "add the least and the greatest isotropic rule in which it runs alike", "info", [](auto& to, auto&) { to.info.rule_range = true; }},
    OptionSpec{"Run", "", "--each", "", "", "print a census for each start", "census", [](auto& to, auto&) { to.census.detail = CensusJob::Detail::each_start; }},
    OptionSpec{"Run", "", "--list", "", "", "print each object, with its position", "census", [](auto& to, auto&) { to.census.detail = CensusJob::Detail::each_object; }},
    OptionSpec{"Run", "", "--keep-unsettled", "", "", "with --each or --list, print a record for a start that dies", "census", [](auto& to, auto&) { to.census.keep_unsettled = true; }},
    OptionSpec{"Run", "", "--merge", "", "", "add up the results of earlier runs, saved as JSON", "census", [](auto& to, auto&) { to.census.merge = true; }},
    OptionSpec{"Run", "", "--linear", "", "", "count guns, puffers and rakes too, under yl codes", "census", [](auto& to, auto&) { to.census.linear = true; }},
    OptionSpec{"Run", "", "--seeds", "N", "", "keep the lowest N seeds of each object", "census", [](auto& to, auto& it) { to.census.seeds = it.up_to(100'000); }},
    OptionSpec{"Run", "", "--watch", "", "", "give no board, and check the frames of the program's own start", "grade", [](auto& to, auto&) { to.grade.watch = true; }},
    OptionSpec{"Run", "", "--endless", "", "", "run it on a terminal, and end it once its answer has been read", "grade", [](auto& to, auto&) { to.grade.endless = true; }},
    OptionSpec{"Run", "", "--each", "DIR", "", "grade each file or folder in DIR, with its path as {submission}", "grade", [](auto& to, auto& it) { to.submissions = it.text; }},
    OptionSpec{"Run", "", "--tiny", "", "", "add boards one or two cells wide", "grade", [](auto& to, auto&) { to.grade.tiny = true; }},
    OptionSpec{"Run", "", "--seed", "S", "", "for the random cases (0)", "grade", [](auto& to, auto& it) { to.grade.seed = parse_seed(it.text); }},
    OptionSpec{"Run", "", "--save", "DIR", "", "keep each failing input and its answer (with no COMMAND, all), or feedback for --each", "grade", [](auto& to, auto& it) { to.grade.save = it.text; }},
    OptionSpec{"Board", "-t", "--topology", "BOARD", "wrap bounded infinite torus", "wrap, bounded, infinite, or Golly's spelling, like K30*,20", kReading, [](auto& to, auto& it) { to.starts.read.board.topology = it.topology(); }},
    OptionSpec{"Board", "", "--size", "WxH", "", "centre the input on a board of this size", kReading, [](auto& to, auto& it) { to.starts.read.board.size = it.size(); }},
    OptionSpec{"Board", "", "--at", "X,Y", "", "put the input's top-left cell here", kReading, [](auto& to, auto& it) { to.starts.read.board.at = parse_point(it.text); }},
    OptionSpec{"Board", "-r", "--rule", "RULE", "", "like B36/S23, HighLife, 345/2/4, Bosco, FILE.rule, or a sweep like B3/S23..B36/S238", kBatching, [](auto& to, auto& it) { to.rule = it.text; }},
    OptionSpec{"Board", "-r", "--rule", "RULE", "", "like B36/S23, HighLife, 345/2/4, Bosco or FILE.rule (the input's, or B3/S23)", "check diff play", [](auto& to, auto& it) { to.rule = it.text; }},
    OptionSpec{"Board", "", "--rules", "DIR", "", "look for rule tables here too; may be repeated", kReading, [](auto& to, auto& it) { to.rules.folders = it.folders(); }},
    OptionSpec{"Board", "", "--keep-states", "", "", "run a History rule with all its seven states", kReading, [](auto& to, auto&) { to.rules.keep_states = true; }},
    OptionSpec{"Board", "-t", "--topology", "BOARD", "wrap bounded infinite torus any", "what the program is meant to run on (wrap), or any", "grade", [](auto& to, auto& it) { to.starts.read.board.topology = it.topology(); }},
    OptionSpec{"Board", "", "--size", "WxH", "", "for a program with a board of one size", "grade", [](auto& to, auto& it) { to.starts.read.board.size = it.size(); }},
    OptionSpec{"Board", "-r", "--rule", "RULE", "", "the rule that it is meant to run (B3/S23)", "grade", [](auto& to, auto& it) { to.rule = it.text; }},
    OptionSpec{"Input", "", "--give", "FORMAT", given.words, "how the program is given its board (grid)", "grade", [](auto& to, auto& it) { to.grade.give = it.format(); }},
    OptionSpec{"Input", "", "--glyphs", "LD", "", "the live and dead glyph of that board (*·)", "grade", [](auto& to, auto& it) { to.grade.glyphs = it.glyphs(); }},
    OptionSpec{"Input", "", "--header", "TEXT", "", "put this above the board, like '{height} {width}'; \\n breaks the line", "grade", [](auto& to, auto& it) { to.grade.header = it.lines(); }},
    OptionSpec{"Input", "", "--sep", "TEXT", "", "put this between the cells of the board", "grade", [](auto& to, auto& it) { to.grade.separator = it.text == "\\t" ? "\t" : it.text; }},
    OptionSpec{"Input", "", "--file-as", "NAME", "", "put the board in a file of this name, in a folder of the program's own", "grade", [](auto& to, auto& it) { to.grade.file_as = it.text; }},
    OptionSpec{"Input", "", "--type", "TEXT", "", "type this in place of the board, and its last line whenever more is wanted", "grade", [](auto& to, auto& it) { to.grade.typed = it.lines(); }},
    OptionSpec{"Input", "", "--output-as", "NAME", "", "read its answers from a file of this name", "grade", [](auto& to, auto& it) { to.grade.output_as = it.text; }},
    OptionSpec{"Input", "", "--strict", "", "", "make every warning an error", "grade", [](auto& to, auto&) { to.starts.read.strict = true; }},
    OptionSpec{"Input", "", "--from", "FORMAT", read.words, "the format of its answers, if that is not found", "grade", [](auto& to, auto& it) { to.starts.read.format = it.format(); }},
    OptionSpec{"Input", "", "--in-glyphs", "LD", "", "the glyphs of its answers, if they are not found", "grade", [](auto& to, auto& it) { to.starts.read.glyphs = it.glyphs(); }},
    OptionSpec{"Input", "", "--from", "FORMAT", read.words, "read this format, rather than the one detected", kReading, [](auto& to, auto& it) { to.starts.read.format = it.format(); }},
    OptionSpec{"Input", "", "--in-glyphs", "LD", "", "a drawing's live and dead glyph, like XO; a comma separates wider ones", kReading, [](auto& to, auto& it) { to.starts.read.glyphs = it.glyphs(); }},
    OptionSpec{"Input", "", "--strict", "", "", "make every warning an error, and every file that check would skip", kReading, [](auto& to, auto&) { to.starts.read.strict = true; }},
    OptionSpec{"Input", "", "--crop", "X,Y,W,H", "", "keep only this box of the input", kStarting, [](auto& to, auto& it) { to.starts.read.board.edits.crop = parse_box(it.text); }},
    OptionSpec{"Input", "", "--flip", "AXIS", "x y", "then mirror it: x for left and right, y for top and bottom", kStarting, [](auto& to, auto& it) { it.add_turns(Turn::flip_x, to.starts.read.board.edits.turns); }},
    OptionSpec{"Input", "", "--rotate", "DEGREES", "90 180 270", "then turn it clockwise: 90, 180 or 270", kStarting, [](auto& to, auto& it) { it.add_turns(Turn::rotate_90, to.starts.read.board.edits.turns); }},
    OptionSpec{"Input", "", "--with", "INPUT PLACE", "", "add a pattern at a place like 10..20,-12,rot180,+0..3; may be repeated", kStarting, [](auto& to, auto& it) { to.starts.additions = it.additions(); }},
    OptionSpec{"Input", "", "--symmetry", "NAME", symmetries.words, "start from Catagolue's soups, like C1 or D8_1; --seed is then any text", kStarting, [](auto& to, auto& it) { to.symmetry = it.symmetry(); }},
    OptionSpec{"Input", "", "--soup", "WxH", "", "start from random cells", kStarting, [](auto& to, auto& it) { to.soup = it.size(); }},
    OptionSpec{"Input", "", "--seed", "S", "", "the first soup's seed (0)", kStarting, [](auto& to, auto& it) { to.seed = it.text; }},
    OptionSpec{"Input", "", "--density", "D", "", "the share of a soup's cells that are live (0.5), or a sweep like 0.1..0.9:0.05", kBatching, [](auto& to, auto& it) { to.starts.densities = it.densities(); to.density = to.starts.densities ? to.starts.densities->at(0) : it.share(); }},
    OptionSpec{"Input", "", "--density", "D", "", "the share of a soup's cells that are live (0.5)", "play", [](auto& to, auto& it) { to.density = it.share(); }},
    OptionSpec{"Input", "", "--count", "N", "", "how many soups, with seeds from S up (1)", kBatching, [](auto& to, auto& it) { to.count = it.positive(); }},
    OptionSpec{"Output", "-f", "--format", "FORMAT", written.words, written.help, "run reverse", [](auto& to, auto& it) { to.format = it.format(); }},
    OptionSpec{"Output", "-f", "--format", "FORMAT", "text json csv", "text, json or csv", "info census patterns", [](auto& to, auto& it) { to.format = it.format(); }},
    OptionSpec{"Output", "-f", "--format", "FORMAT", "text json", "text or json", "check diff", [](auto& to, auto& it) { to.format = it.format(); }},
    OptionSpec{"Output", "-f", "--format", "FORMAT", "text json csv", "text or json, or with --each, csv", "grade", [](auto& to, auto& it) { to.format = it.format(); }},
    OptionSpec{"Output", "-o", "--output", "FILE", "", "write here; the extension picks the format, and .gz compresses", "run check diff grade info census reverse patterns", [](auto& to, auto& it) { to.output = it.text; }},
    OptionSpec{"Output", "", "--label", "", "", "name the start of each record, and number those of one file", kBatching, [](auto& to, auto&) { to.starts.label = true; }},
    OptionSpec{"Output", "", "--view", "X,Y,W,H", "", "show only this box", "run reverse", [](auto& to, auto& it) { to.run.write.view = parse_box(it.text); }},
    OptionSpec{"Output", "", "--glyphs", "LD", "", "the characters for live and dead cells (*·)", "run reverse", [](auto& to, auto& it) { to.glyphs = it.text; }},
    OptionSpec{"Output", "", "--cells", "STYLE", "rows list rle none", "how JSON gives cells: rows, list, rle or none", "run reverse", [](auto& to, auto& it) { to.run.write.cells = static_cast<CellStyle>(it.choice()); }},
    OptionSpec{"Output", "", "--scale", "S", "", "pixels a cell in a picture", "run reverse", [](auto& to, auto& it) { to.run.picture.scale = it.up_to(4096); }},
    OptionSpec{"Output", "", "--delay", "MS", "", "milliseconds a frame in a GIF (100) or a page (200)", "run", [](auto& to, auto& it) { to.delay_ms = it.up_to(655'350); }},
    OptionSpec{"Output", "", "--theme", "NAME", "auto light dark mono amber blueprint", "the colours of a picture: light, dark, mono, amber or blueprint", "run reverse", [](auto& to, auto& it) { to.run.picture.theme = static_cast<Theme>(it.choice()); }},
    OptionSpec{"Output", "", "--trail", "", "", "in a picture, let cells that were live fade out", "run", [](auto& to, auto&) { to.run.trail = true; }},
    OptionSpec{"Output", "", "--follow", "", "", "keep a picture on a ship, or on the core while gliders leave", "run", [](auto& to, auto&) { to.run.follow = true; }},
    OptionSpec{"Output", "", "--split", "", "", "a file for each frame, numbered as in -o frame%04d.png", "run reverse", [](auto& to, auto&) { to.split = true; }},
    OptionSpec{"Output", "", "--delay", "MS", "", "milliseconds a generation (200)", "play", [](auto& to, auto& it) { to.delay_ms = it.up_to(60'000); }},
    OptionSpec{"Work", "", "--engine", "ENGINE", engines.words, engines.help, "run check diff info census play", [](auto& to, auto& it) { to.resources.engine = engine_choice(it.choice()); }},
    OptionSpec{"Work", "-j", "--threads", "N", "", "use at most this many threads (all)", kReading, [](auto& to, auto& it) { to.resources.threads = it.up_to(1024); }},
    OptionSpec{"Work", "", "--memory", "SIZE", "", "use about this much memory at most, like 512M or 4G", kReading, [](auto& to, auto& it) { to.resources.memory = parse_bytes(it.text); }},
    OptionSpec{"Work", "", "--timeout", "TIME", "", "give up after this long, like 0.5s or 10m", kWorking, [](auto& to, auto& it) { to.timeout = it.seconds(); }},
    OptionSpec{"Work", "", "--timeout-each", "TIME", "", "give up on a start after this long, and go on with the others", kBatching, [](auto& to, auto& it) { to.starts.seconds_each = it.seconds(); }},
    OptionSpec{"Work", "", "--timeout", "TIME", "", "give up the whole grading after this long", "grade", [](auto& to, auto& it) { to.timeout = it.seconds(); }},
    OptionSpec{"Work", "", "--timeout-each", "TIME", "", "how long one start of the program may take (10s)", "grade", [](auto& to, auto& it) { to.grade.seconds_each = it.seconds(); }},
    OptionSpec{"Work", "-j", "--threads", "N", "", "run at most this many cases at once (all cores)", "grade", [](auto& to, auto& it) { to.resources.threads = it.up_to(1024); }},
    OptionSpec{"Work", "", "--memory", "SIZE", "", "use about this much memory at most, apart from the program's own", "grade", [](auto& to, auto& it) { to.resources.memory = parse_bytes(it.text); }},
    OptionSpec{"Work", "-q", "--quiet", "", "", "no warnings or progress", "grade", [](auto& to, auto&) { to.quiet = true; }},
    OptionSpec{"Work", "-v", "--verbose", "", "", "list every case", "grade", [](auto& to, auto&) { to.verbose = true; }},
    OptionSpec{"Work", "", "--checkpoint", "FILE", "", "save the state here, and resume from it", "run info census", [](auto& to, auto& it) { to.checkpoint = it.text; }},
    OptionSpec{"Work", "", "--checkpoint-every", "TIME", "", "how often to save it (60s)", "run info census", [](auto& to, auto& it) { to.checkpoint_every = it.seconds(); }},
    OptionSpec{"Work", "-q", "--quiet", "", "", "no notes, warnings or progress", kReading, [](auto& to, auto&) { to.quiet = true; }},
    OptionSpec{"Work", "-v", "--verbose", "", "", "say which engine ran, and how long it took", kWorking, [](auto& to, auto&) { to.verbose = true; }},
};
  // clang-format on
  return options;
}

const OptionSpec* find_option(std::string_view verb, std::string_view name) {
  for (const OptionSpec& option : option_specs()) {
    if (option.belongs_to(verb) && !name.empty() &&
        (option.name == name || option.short_name == name))
      return &option;
  }
  return nullptr;
}

}  // namespace life::cli
