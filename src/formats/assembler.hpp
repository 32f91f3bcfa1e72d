#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/captions.hpp"
#include "formats/cell_list.hpp"
#include "formats/facts.hpp"

namespace life {

/// Makes records of what a parser meets in a drawing, a list of cells or another program's JSON. It
/// gives each frame its captions and facts, and numbers the frames by their labels.
class Assembler {
 public:
  /// How a parser knows where a frame ends.
  enum class Ending {
    guessed,   ///< by a line that is no row, so the frames of a run must be alike
    marked,    ///< by a bracket, say
    complete,  ///< as a value of JSON does, which holds all its own captions
  };

  explicit Assembler(const ParseContext& context) : context_(context) {}

  // The events.
  void add_text(std::string_view text, std::uint64_t line, std::optional<Label> label);
  void add_blank(std::uint64_t line);
  /// A border, or a cleared screen.
  void add_break() { sections_.back().is_marked = true; }
  /// For the next frame.
  void add_label(const Integer& number);
  void add_facts(const Facts& facts) {
    std::ranges::copy(facts, std::back_inserter(sections_.back().facts));
  }
  void add_frame(Record frame, Ending ending);
  /// Starts a list of cells, unless one is open.
  void open_list(const Place& place);
  /// A cell with another label than the last starts another list.
  void add_cell(const ListedCell& cell, std::uint64_t line);
  void close_list();

  [[nodiscard]] const ParseContext& context() const noexcept { return context_; }
  [[nodiscard]] bool has_open_list() const noexcept { return list_.has_value(); }
  [[nodiscard]] bool has_frames() const noexcept { return previous_ || sections_.size() > 1; }

  /// `parse_more` makes some events, or returns false at the end of the file.
  [[nodiscard]] std::optional<Record> next(const std::function<bool()>& parse_more);

 private:
  /// A line that is no cells. A blank one has no text.
  struct Caption {
    std::string text;
    std::uint64_t line = 0;
    std::optional<Label> label = {};
  };

  /// A frame, and what stands between it and the one before. The last has no frame yet.
  struct Section {
    std::vector<Caption> captions;
    Facts facts;
    bool is_marked = false;  // by more than blank lines and prose
    Record frame;
    Ending ending = Ending::guessed;
    std::optional<Integer> label;
  };

  void parse_ahead(std::size_t frames, const std::function<bool()>& parse_more);
  void require_one_drawing_or_trace() const;
  void choose_labels();
  void take_label(const Section& from, Section& to) const;
  void read_captions(std::span<const Caption> captions, bool are_above, Section& section) const;
  void number(Record& record, const std::optional<Integer>& label);

  ParseContext context_;
  std::deque<Section> sections_{1};
  std::size_t caption_bytes_ = 0;
  bool has_ended_ = false;
  std::exception_ptr failure_;  // which waits until the frames before it have been given

  std::optional<CellList> list_;
  Place list_place_;
  std::string list_label_;

  FactKeeper facts_{context_};
  std::optional<int> label_rank_;
  bool labels_follow_ = false;
  Integer label_offset_ = 0;
  Integer gap_ = 1;
  std::optional<Record> previous_;
  bool follows_unlabelled_start_ = false;
};

/// The records of a parser, which is made from an assembler and `arguments`.
template <class Parser, class... Arguments>
[[nodiscard]] auto records_of(const ParseContext& context, Arguments&&... arguments) {
  const auto assembler = std::make_shared<Assembler>(context);
  const auto parser = std::make_shared<Parser>(*assembler, std::forward<Arguments>(arguments)...);
  return [assembler, parser] { return assembler->next([&] { return parser->parse_more(); }); };
}

}  // namespace life
