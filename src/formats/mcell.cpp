// Mirek Wojtowicz's MCell format: keyword lines, of which the #L lines hold runs as in RLE.
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "formats/rle/rle_data.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

class McellReader {
 public:
  explicit McellReader(const ParseContext& context) : context_(context) {}

  Record read() {
    while (const auto line = lines_.next_filled()) read_line(*line);
    if (!has_cells_)
      throw Error("this MCell file has no #L line, and so no cells; it may be cut short",
                  lines_.place());
    record_.pattern = decoder_.take();
    find_rule();
    fold_states();
    place_cells();
    return std::move(record_);
  }

 private:
  void read_line(std::string_view line) {
    std::string_view value = line;
    const std::string key = to_lower(take_word(value));
    value = trim(value);
    if (key == "#l") {
      read_runs(value);
    } else if (key == "#d") {
      record_.add_comment(value, lines_.place());
    } else if (key == "#game") {
      game_ = value;
    } else if (key == "#golly" || key == "#rule") {
      if (golly_.empty() && (rule_.empty() || key == "#golly"))
        rule_place_ = lines_.place_of(value);
      (key == "#golly" ? golly_ : rule_) += value;
    } else if (key == "#board") {
      board_ = lines_.parse(value, parse_size);
    } else if (key == "#wrap") {
      wraps_ = lines_.parse(value, parse_natural) != 0;
    } else if (key == "#div") {
      context_.warn(lines_.place(),
                    "MCell's diversities add cells as a pattern runs, and are passed over");
    } else if (!line.starts_with('#') || (key == "#mcell" && has_cells_)) {
      throw Error(formatted("{} does not belong in an MCell file, whose lines open with keywords "
                            "such as #L; remove it",
                            quote(line)),
                  lines_.place());
    }
  }

  /// MCell starts a state above 24 with a to j, where RLE has p to y.
  void read_runs(std::string_view value) {
    has_cells_ = true;
    std::string runs(value);
    for (std::size_t i = 0; i + 1 < runs.size(); ++i) {
      if (runs[i] >= 'a' && runs[i] <= 'j' && runs[i + 1] >= 'A' && runs[i + 1] <= 'X')
        runs[i] = static_cast<char>(runs[i] + 'p' - 'a');
    }
    std::string_view rest = runs;
    try {
      decoder_.decode(rest);
    } catch (const Error& error) {
      throw error.within(lines_.place_of(value.substr(value.size() - rest.size())));
    }
    if (decoder_.ended())
      throw Error("! has no meaning in an MCell file; remove it", lines_.place());
  }

  void find_rule() {
    if (golly_.empty() && !has_word("life generations", to_lower(game_)) && !game_.empty() &&
        to_lower(game_) != "larger than life") {
      if (context_.rule_is_overridden()) return;
      throw Error(formatted("MCell's family {} does not run here; give a rule table with <<rule>>, "
                            "or name one on a #GOLLY line",
                            quote(game_)),
                  rule_place_);
    }
    if (golly_.empty() && rule_.empty()) return;
    const StatedRule stated = with_place(rule_place_, [&] {
      return context_.rules.read(golly_.empty() ? rule_ : golly_, true,
                                 context_.options.board.rule);
    });
    record_.rule = stated.rule;
    if (!stated.doubt.empty() && !context_.rule_is_overridden())
      context_.warn(rule_place_, stated.doubt);
  }

  /// MCell also uses states as mere colours, and takes those that the rule lacks for state 1.
  void fold_states() {
    const unsigned states = context_.states_for(record_.rule);
    const Pattern beyond = cells_from_state(record_.pattern, states);
    if (beyond.empty()) return;
    context_.warn(
        record_.place,
        formatted(
            "the rule has {} states, so cells in higher ones are read as state 1, as MCell does",
            states));
    record_.pattern = states == 2 ? record_.pattern.live_cells() : beyond | record_.pattern;
  }

  /// As Golly does, which leaves the odd cell of room on the left and above.
  void place_cells() {
    if (board_.width == 0 || board_.height == 0) return;
    const Box box = record_.pattern.bounds().value_or(Box{});
    const auto shift = [](std::int64_t side, const Integer& length) {
      return std::max<Integer>((side + 1 - length) / 2, 0);
    };
    set_board(record_, wraps_ ? Topology::wrap(board_) : Topology::bounded(board_),
              {shift(board_.width, box.width), shift(board_.height, box.height)});
  }

  const ParseContext& context_;
  LineReader& lines_ = context_.lines;
  Record record_ = context_.new_record(Format::mcell);
  RleDecoder decoder_{{.states = kMostStates}};
  bool has_cells_ = false;
  std::string game_;
  std::string rule_;
  std::string golly_;
  Place rule_place_ = record_.place;
  Size board_;
  bool wraps_ = false;
};

}  // namespace

std::optional<Record> read_mcell(const ParseContext& context) {
  if (!context.lines.next_filled()) return std::nullopt;
  context.lines.unread();
  return McellReader(context).read();
}

}  // namespace life
