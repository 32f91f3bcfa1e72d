#include "apps/life/play/session.hpp"

#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "engines/setup.hpp"
#include "formats/frame_printer.hpp"
#include "formats/table.hpp"
#include "io/output_file.hpp"

namespace life::cli {

Session::Session(Frame start, Resources resources)
    : origins_{std::move(start)},
      resources_(std::move(resources)),
      simulation_(origins_.front(), resources_) {
  watch_for_repeat();
}

void Session::go_on_from(Frame frame) {
  std::erase_if(origins_,
                [&](const Frame& origin) { return origin.generation > frame.generation; });
  std::erase_if(recent_, [&](const Frame& past) { return past.generation >= frame.generation; });
  simulation_ = Simulation(std::move(frame), resources_);
  seen_.clear();
  period_.reset();
  watch_for_repeat();
}

void Session::watch_for_repeat() {
  constexpr std::size_t kMostSeen = 200'000;
  if (period_) return;
  if (seen_.size() == kMostSeen) seen_.clear();
  const Frame& now = frame();
  const auto [earlier, is_new] =
      seen_.try_emplace(shape_hash(now.pattern, now.topology), now.generation);
  if (is_new) return;
  const Integer period = now.generation - earlier->second;
  if (displacement_between(now.pattern, advance(now, period, resources_).pattern, now.topology))
    period_ = period;
}

void Session::step() {
  constexpr std::size_t kMostRecent = 32;
  Frame before = frame();
  recent_.push_back(before);
  if (recent_.size() > kMostRecent) recent_.pop_front();
  try {
    if (simulation_.advance(least_step(before))) watch_for_repeat();
  } catch (const Error&) {
    go_on_from(std::move(before));  // so that it can still be seen and saved
    throw;
  }
}

void Session::step_back() {
  if (recent_.empty()) return go_to(frame().generation - least_step(frame()), {});
  go_on_from(recent_.back());
}

void Session::go_to(const Integer& generation, const std::function<bool()>& keep_going) {
  if (generation < origins_.front().generation)
    throw Error(formatted("the run starts at generation {}", origins_.front().generation));
  Frame from = frame();
  for (const Frame& origin : origins_) {
    if (generation < frame().generation && origin.generation <= generation) from = origin;
  }
  Resources resources = resources_;
  if (keep_going) resources.keep_going = [&](const Progress&) { return keep_going(); };
  Simulation simulation(from, resources);
  static_cast<void>(simulation.advance(generation - from.generation));
  recent_.clear();
  go_on_from(simulation.frame());
}

void Session::rewind() { go_on_from(origins_.front()); }

void Session::undo() {
  if (undos_.empty()) throw Error("there is no edit to undo");
  origins_ = std::move(undos_.back().origins);
  recent_.clear();
  go_on_from(std::move(undos_.back().frame));
  undos_.pop_back();
  unsaved_ = !undos_.empty() || was_saved_;
}

void Session::set(const Point& cell, unsigned state) {
  Frame edited = frame();
  if (state >= edited.rule.states()) throw Error(formatted("this rule has no state {}", state));
  if (edited.pattern.state_at(cell) == state) return;
  undos_.push_back({origins_, edited});
  edited.pattern =
      Pattern().with_cell(cell, true).in_state(state) | edited.pattern.with_cell(cell, false);
  edited.notes = {};
  edited.seed.reset();
  if (edited.generation == origins_.back().generation) origins_.pop_back();
  origins_.push_back(edited);
  go_on_from(std::move(edited));
  unsaved_ = true;
}

void Session::save(const std::string& path) {
  OutputFile file(path);
  if (!file.replaces_file()) throw Error("that is not a regular file; give a file's name");
  const Sink sink = [&file](std::string_view bytes) { file.write(bytes); };
  WriteOptions options;
  options.format = format_to_write(path);
  FramePrinter printer(options, {}, sink);
  printer.print({frame(), {}});
  printer.finish();
  file.commit();
  if (!format_spec(options.format).holds(FormatSpec::kCells)) return;
  unsaved_ = false;
  was_saved_ = true;
}

}  // namespace life::cli
