#include "cli/starts.hpp"

#include <unistd.h>

#include "formats/board.hpp"
#include "run/engine_choice.hpp"

namespace life::cli {

Frame Start::take(const BoardOptions& board) {
  if (error) throw Error(*error);
  return soup ? place(*soup, board) : std::move(frame.value());
}

std::vector<std::string> inputs_or_stdin(const Arguments& arguments) {
  if (!arguments.inputs.empty()) return arguments.inputs;
  if (isatty(STDIN_FILENO) == 0) return {"-"};
  throw Error("no input was given; name a file or a built-in like @glider, or use --soup 64x64");
}

Starts::Starts(const Arguments& arguments, Console& console, bool prefer_infinite)
    : options_(read_options(arguments)), soups_(cli::soups(arguments)) {
  options_.board.prefer_infinite = prefer_infinite;
  options_.warn = [&console](const std::string& text) { console.note(text); };
  if (soups_) {
    require_room_for(soups_->first, resources(arguments));
    static_cast<void>(
        choose_topology(soup_record(soups_->first), options_.board));  // fails once, not for each
  } else {
    inputs_ = inputs_or_stdin(arguments);
  }
}

std::optional<Start> Starts::next() {
  if (soups_) {
    if (index_ == soups_->count) return std::nullopt;
    const Soup soup = soups_->at(index_++);
    return Start{"soup:" + std::to_string(soup.seed), soup, {}, {}};
  }
  for (; index_ < inputs_.size(); ++index_, reader_.reset()) {
    Start start{inputs_[index_] == "-" ? "<stdin>" : inputs_[index_], {}, {}, {}};
    try {
      if (!reader_) reader_.emplace(inputs_[index_], options_);
      const auto record = reader_->next();
      if (!record) continue;
      start.frame = to_frame(*record, options_.board, options_.warn);
    } catch (...) {
      start.error = as_error(std::current_exception()).within({start.input});
      ++index_;
      reader_.reset();
    }
    return start;
  }
  return std::nullopt;
}

}  // namespace life::cli
