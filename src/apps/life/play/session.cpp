#include "apps/life/play/session.hpp"

#include "analysis/periods.hpp"
#include "formats/frame_printer.hpp"
#include "formats/table.hpp"
#include "io/output_file.hpp"

namespace life::cli {

Session::Session(Frame start, Resources resources)
    : start_(std::move(start)), resources_(std::move(resources)), simulation_(start_, resources_) {
  watch_for_repeat();
}

void Session::go_on_from(Frame frame) {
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
  Frame before = frame();
  try {
    if (simulation_.advance(1)) watch_for_repeat();
  } catch (const Error&) {
    go_on_from(std::move(before));  // so that it can still be seen and saved
    throw;
  }
}

void Session::rewind() { go_on_from(start_); }

void Session::set(const Point& cell, bool live) {
  Frame edited = frame();
  if (edited.pattern.contains(cell) == live) return;
  edited.pattern = edited.pattern.with_cell(cell, live);
  edited.notes = {};
  edited.seed.reset();
  if (edited.generation == start_.generation) start_ = edited;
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
  printer.set_bounds(frame().pattern.bounds());
  printer.print({frame(), {}});
  printer.finish();
  file.commit();
  if (format_spec(options.format).holds(FormatSpec::kCells)) unsaved_ = false;
}

}  // namespace life::cli
