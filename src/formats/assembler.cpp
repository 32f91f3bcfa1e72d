#include "formats/assembler.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "io/limits.hpp"

namespace life {

void Assembler::add_text(std::string_view text, std::uint64_t line, std::optional<Label> label) {
  caption_bytes_ += text.size() + sizeof(Caption);
  if (caption_bytes_ > 4 * limits::kNoteBytes)
    throw Error::limit("over 16 MiB of comments; remove some", context_.at_line(line));
  if (label) add_break();
  sections_.back().captions.push_back({std::string(text), line, std::move(label)});
}

void Assembler::add_blank(std::uint64_t line) {
  const std::vector<Caption>& captions = sections_.back().captions;
  if (captions.empty() || !captions.back().text.empty()) add_text("", line, {});
}

void Assembler::add_label(const Integer& number) {
  sections_.back().label = number;
  label_rank_ = 0;
}

void Assembler::add_frame(Record frame, Ending ending) {
  Section& section = sections_.back();
  section.frame = std::move(frame);
  section.ending = ending;
  sections_.emplace_back().is_marked = ending != Ending::guessed;
  caption_bytes_ = 0;
}

void Assembler::open_list(const Place& place) {
  if (list_) return;
  list_.emplace();
  list_place_ = place;
}

void Assembler::add_cell(const ListedCell& cell, std::uint64_t line) try {
  if (cell.label != list_label_) {
    close_list();
    list_label_ = cell.label;
    if (!list_label_.empty()) add_label(parse_natural(list_label_));
  }
  if (!list_) open_list(context_.at_line(line));
  list_.value().add(cell);
} catch (const Error& error) {
  throw error.within(context_.at_line(line));
}

void Assembler::close_list() {
  if (!list_) return;
  Record record = context_.new_record(Format::coords);
  record.place = list_place_;
  record.pattern = list_->take();
  record.cell_style = CellStyle::list;
  record.has_true_positions = true;
  list_.reset();
  add_frame(std::move(record), Ending::marked);
}

void Assembler::parse_ahead(std::size_t frames, const std::function<bool()>& parse_more) {
  const auto has_enough = [&] {
    return sections_.size() > (sections_[0].ending == Ending::complete ? 1 : frames);
  };
  try {
    while (!has_ended_ && !has_enough()) has_ended_ = !parse_more();
  } catch (const Error&) {
    failure_ = std::current_exception();
    has_ended_ = true;
  }
}

/// Blank lines alone may be a fault in one drawing, so then it takes three equal frames to be sure.
void Assembler::require_one_drawing_or_trace() const {
  const std::size_t frames = sections_.size() - 1;
  const Record& first = sections_[0].frame;
  if (context_.is_trace() || sections_[0].ending != Ending::guessed) return;
  const auto is_like_first = [&](std::size_t index) {
    return index < frames && sections_[index].frame.extent == first.extent;
  };
  const auto has_label = [](const Caption& caption) { return caption.label.has_value(); };
  if (frames > 1 &&
      (sections_[1].is_marked
           ? !first.is_board || is_like_first(1) ||
                 (label_rank_ && std::ranges::any_of(sections_[1].captions, has_label))
           : is_like_first(1) && is_like_first(2) && first.is_board &&
                 first.extent.value().height > 1))
    return;
  if (failure_) std::rethrow_exception(failure_);
  if (frames == 1) return;
  const Caption between = sections_[1].captions.empty() ? Caption{"", sections_[1].frame.place.line}
                                                        : sections_[1].captions[0];
  throw Error(
      formatted("{} splits the drawing; remove it, or fill it with dead cells. If it separates "
                "two frames, 'life check' and 'life diff' read them",
                between.text.empty() ? "a blank line" : "this line"),
      {first.place.file, between.line});
}

/// Finds which kind of label numbers the frames, and on which side of them it stands.
void Assembler::choose_labels() {
  const std::size_t frames = sections_.size() - 1;
  std::vector<Integer> numbers;
  for (int rank = 0; rank <= Label::kWordless && !label_rank_; ++rank) {
    numbers.clear();
    for (const Section& section : sections_) {
      for (const Caption& caption : section.captions) {
        if (caption.label && caption.label->rank == rank) numbers.push_back(caption.label->number);
      }
    }
    // One that comes only once in a long trace is a heading or a summary, and mere numbers may be
    // populations unless they count up evenly.
    if (rank < Label::kWordless
            ? numbers.size() > (frames > 2 ? 1 : 0)
            : numbers.size() > 1 && numbers[0] <= 1 && numbers[0] < numbers[1] &&
                  (numbers.size() == 2 || numbers[0] + numbers[2] == 2 * numbers[1]))
      label_rank_ = rank;
  }
  if (label_rank_ == Label::kWordless) label_offset_ = -numbers[0];
  const auto is_label = [&](const Caption& caption) {
    return caption.label && caption.label->rank == label_rank_;
  };
  const auto has_label = [&](const Section& section) {
    return std::ranges::any_of(section.captions, is_label);
  };
  const auto first = std::ranges::find_if(sections_, has_label);
  if (first == sections_.begin() || first == sections_.end()) return;

  // The first frame has no label above it: either labels go below, or the start has none.
  const bool is_last = first + 1 == sections_.end();
  const bool touches_above = is_label(first->captions.front());
  const bool touches_below = is_label(first->captions.back()) && !is_last;
  labels_follow_ = touches_above != touches_below ? touches_above
                   : has_ended_ && !failure_      ? has_label(sections_.back())
                                                  : numbers[0] == 0;
  if (is_last && numbers.size() == 1) label_rank_.reset();  // one remark at the very end
}

/// The one that is nearest to its frame.
void Assembler::take_label(const Section& from, Section& to) const {
  for (const Caption& caption : from.captions) {
    if (caption.label && caption.label->rank == label_rank_ && !(labels_follow_ && to.label))
      to.label = caption.label->number;
  }
}

void Assembler::read_captions(std::span<const Caption> captions, bool are_above,
                              Section& section) const {
  const bool is_trace = context_.is_trace() || sections_.size() > 2;
  for (const Caption& caption : captions) {
    if (caption.text.empty()) continue;
    const Place place = context_.at_line(caption.line);
    const std::vector<std::int64_t> numbers = bare_numbers(caption.text);
    if (numbers.size() != 2) section.frame.add_comment_line(caption.text, place);
    // Among frames, a lone number counts them or their cells.
    if (numbers.size() != 1 || (are_above && !previous_ && !(is_trace && numbers[0] <= 1)))
      add_facts_in(caption.text, place, context_, section.facts);
  }
}

/// Labels give only the gaps, so a frame without one still gets a number.
void Assembler::number(Record& record, const std::optional<Integer>& label) {
  const std::optional<Integer> last = previous_ ? previous_->label : std::nullopt;
  // A program that shows its start, and then counts its steps from 0.
  if (label == 0 && follows_unlabelled_start_ && record.pattern != previous_->pattern)
    label_offset_ = 1;
  record.label = label  ? Integer(*label + label_offset_)
                 : last ? Integer(*last + gap_)
                        : Integer(0);
  if (last && record.label > last) gap_ = *record.label - *last;
}

std::optional<Record> Assembler::next(const std::function<bool()>& parse_more) {
  constexpr std::size_t kFramesToChoose = 4;
  constexpr std::size_t kMostFramesToChoose = 64;
  constexpr int kSmallPopulation = 10'000;
  if (!previous_) {
    parse_ahead(kFramesToChoose, parse_more);
    // Only the end may show on which side the labels stand.
    if (!sections_[0].is_marked && sections_[0].frame.pattern.population() < kSmallPopulation)
      parse_ahead(kMostFramesToChoose, parse_more);
    if (sections_.size() > 1) {
      choose_labels();
      require_one_drawing_or_trace();
      if (!labels_follow_) take_label(sections_[0], sections_[0]);
    }
  }
  parse_ahead(2, parse_more);
  if (sections_.size() == 1) {
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::nullopt;
  }

  Section& section = sections_[0];
  Section& after = sections_[1];
  const bool is_last = has_ended_ && !failure_ && sections_.size() == 2;
  if (section.ending == Ending::complete) facts_.forget();
  take_label(after, labels_follow_ ? section : after);
  // What touches this frame is its own, and the rest goes with the next.
  auto own_end = std::ranges::find_if(after.captions,
                                      [](const Caption& caption) { return caption.text.empty(); });
  if (own_end == after.captions.end()) own_end = after.captions.begin();
  if (is_last) own_end = after.captions.end();
  read_captions(section.captions, true, section);
  read_captions({after.captions.begin(), own_end}, false, section);
  after.captions.erase(after.captions.begin(), own_end);

  Section taken = std::move(section);
  sections_.pop_front();
  Record record = std::move(taken.frame);
  record.is_in_series = previous_ && !record.generation;
  facts_.apply(taken.facts, record);
  // A heading such as "Final state" over the last frame again.
  if (label_rank_ && !taken.label && is_last && previous_ && record.pattern == previous_->pattern &&
      record.claims.empty() && record.format != Format::json)
    return std::nullopt;
  if (label_rank_) number(record, taken.label);

  const bool starts_run = !previous_ || (record.label && record.label <= previous_->label);
  if (!starts_run && !context_.is_program_output && taken.ending == Ending::guessed &&
      record.is_board && record.extent != previous_->extent) {
    const Box first = previous_->extent.value_or(Box{});
    throw Error(
        formatted("this grid is {}x{}, but the first is {}x{}; frames must be equal, and a "
                  "blank line must not split one",
                  record.extent.value().width, record.extent->height, first.width, first.height),
        record.place);
  }
  follows_unlabelled_start_ = !previous_ && !taken.label;
  previous_ = record;
  return record;
}

}  // namespace life
