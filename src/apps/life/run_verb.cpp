#include <utility>

#include "apps/life/checkpointer.hpp"
#include "apps/life/frame_printer.hpp"
#include "apps/life/verbs.hpp"
#include "apps/life/watchdog.hpp"
#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "jobs/schedule.hpp"
#include "jobs/spool.hpp"
#include "kernels/stepper.hpp"
#include "pattern/boxes.hpp"

namespace life::cli {
namespace {

/// The box around all the frames of a run, which takes a rehearsal of it.
std::optional<Box> bounds_of_run(const Frame& start, const Schedule& schedule,
                                 const Resources& resources) {
  Simulation simulation(start, resources);
  std::optional<Box> all;
  for (Integer stop = schedule.first;; stop = schedule.stop_from(stop + 1)) {
    advance_fully(simulation, stop - simulation.generation());
    if (const auto bounds = simulation.frame().pattern.bounds())
      all = enclose(all.value_or(*bounds), *bounds);
    if (stop == schedule.last) return all;
  }
}

/// Thrown out of a writer, when a stop is asked for in the middle of a large frame.
struct FrameCutShort {};

class Run {
 public:
  Run(const Arguments& arguments, Console& console, Backend& backend)
      : arguments_(arguments),
        console_(console),
        backend_(backend),
        until_stable_(arguments.has("--until-stable")),
        generations_(arguments.get("--generations", parse_count)
                         .value_or(until_stable_ ? kDefaultLimit : 1)),
        every_(arguments.get("--every", parse_positive)),
        printer_(
            arguments, [this](std::string_view bytes) { write(bytes); },
            [this](const std::string& text) { console_.note(text); }),
        starts_(arguments, console, false),
        resources_(resources(arguments)) {
    if (printer_.options().format == Format::gif && !every_) every_ = 1;
    resources_.keep_going = [this](const Progress& progress) { return keep_going(progress); };
    console.open_output();
    if (printer_.is_picture() && console.output_is_terminal()) {
      throw Error("a picture cannot be shown on a terminal; add -o FILE, or redirect the output");
    }
    if (wants_checkpoint(arguments)) open_journal();
  }

  ExitCode run() {
    if (is_batch_of_small_soups()) {
      run_soups_together();
    } else {
      while (auto start = starts_.next()) {
        run_or_report(*start);
        if (checkpointer_) rest_between_starts();
      }
    }
    printer_.finish();
    if (!checkpointer_) return console_.finish();
    checkpointer_->require_same_job();  // if it counts more starts than there are
    spool_.value().copy_to([&](std::string_view bytes) { console_.write(bytes); });
    const ExitCode code = console_.finish();
    if (console_.withheld_results()) return code;  // the state stays, for a run with another -o
    checkpointer_->remove();
    spool_.value().remove();
    return code;
  }

 private:
  void write(std::string_view bytes) {
    if (!spool_) return console_.write(bytes);
    if (watchdog::stop_requested() && spool_->has_open_frame()) throw FrameCutShort{};
    spool_->write(bytes);
  }

  /// Reading an input and copying the spool cannot be asked to stop, so the watchdog may end them.
  void rest_between_starts() {
    const bool must_stop = watchdog::stop_requested();
    if (must_stop || checkpointer_->has_much_to_lose()) {
      Checkpoint::save(checkpointer_->path(), output_fields(), [](const Sink&) {});
      checkpointer_->note_saved(true);
    }
    if (must_stop) throw checkpointer_->stopped("between two starts");
    watchdog::set_patient(false);
  }

  Checkpoint::Fields output_fields() {
    Spool& spool = spool_.value();
    spool.sync();
    Checkpoint::Fields fields = checkpointer_->fields();
    fields.insert({{"style", printer_.style()},
                   {"spool-size", std::to_string(spool.size())},
                   {"spool-crc", std::to_string(spool.crc())},
                   {"first-had-seed", printer_.first_had_seed() ? "1" : "0"}});
    return fields;
  }

  void open_journal() {
    if (every_ && !arguments_.has("--output")) {
      throw Error(
          "with --every, frames already printed could not be taken back on resuming; add -o FILE",
          {"--checkpoint"});
    }
    checkpointer_.emplace(arguments_, generations_, starts_, console_);
    if (!checkpointer_->saved()) spool_.emplace(checkpointer_->spool_path(), 0, 0);
    if (!checkpointer_->saved() || checkpointer_->saved()->has("cells")) return;
    checkpointer_->require_same_job();  // it was saved between two starts
    resume_output(*checkpointer_->saved());
    checkpointer_->forget_saved();
  }

  void resume_output(const Checkpoint& saved) {
    const std::uint64_t size = saved.number("spool-size").get_ui();
    if ((size > 0 || every_) && saved.text("style") != printer_.style()) {
      throw Error(
          "this checkpoint was saved with other output options; it is left as it is, so use the "
          "same ones",
          {saved.path()});
    }
    spool_.emplace(checkpointer_->spool_path(), size,
                   static_cast<std::uint32_t>(saved.number("spool-crc").get_ui()));
    if (size > 0) printer_.resume(saved.number("first-had-seed") != 0);
  }

  [[nodiscard]] bool is_batch_of_small_soups() const {
    constexpr std::int64_t kSmallSide = 2048;
    const auto& soups = starts_.soups();
    return soups && soups->count > 1 &&
           std::max(soups->first.size.width, soups->first.size.height) <= kSmallSide && !every_ &&
           !checkpointer_;
  }

  /// Each soup gives one frame, so whole soups go to the threads.
  void run_soups_together() {
    BatchRunner work(resources(arguments_), console_, true);
    std::uint64_t done = 0;
    const std::uint64_t total = starts_.soups_left();
    work.run(
        [&]() -> Task {
          auto start = starts_.next();
          if (!start) return {};
          printer_.begin_start(start->outline());
          return [&, start = std::move(*start)]() mutable -> Delivery {
            PrintedFrame shot;
            auto error = start.attempt([&] {
              work.within_memory([&](const Resources& resources) {
                require_room_for(start.soup.value(), resources);
                const Frame first = start.peek();
                const Repeat end = find_end(first, resources);
                shot.frame = advance(first, end.after, resources);
                if (until_stable_) shot.frame.period = end.period;
              });
            });
            return [&, start, shot = std::move(shot), error] {
              ++done;
              const auto failure = error ? error : start.attempt([&] {
                printer_.begin_start(shot.frame);
                printer_.print(shot);
              });
              if (failure) console_.fail(*failure);
            };
          };
        },
        [&] { return describe_batch(done, total, console_.seconds()); });
  }

  [[nodiscard]] Repeat find_end(const Frame& first, const Resources& resources) const {
    if (!until_stable_) return {generations_, 0};
    if (auto repeat = find_repeat(first, generations_, resources)) return std::move(*repeat);
    throw Error::limit(formatted(
        "no generation repeats within {}; raise -n{}", generations_,
        first.topology.is_finite() ? ""
                                   : ", or see 'life info', which allows for ships that fly off"));
  }

  void run_or_report(Start& start) {
    if (watchdog::stop_requested() && !checkpointer_) throw stopped_error("at " + start.input);
    if (checkpointer_) {
      checkpointer_->include(start);
      checkpointer_->require_same_job();
      if (checkpointer_->saved()) resume_output(*checkpointer_->saved());
    }
    if (const auto error = start.attempt([&] { run_start(start); })) {
      if (checkpointer_ && checkpointer_->saved())
        throw Error(*error);  // the saved state must not be lost
      console_.fail(*error);
    }
    if (checkpointer_) checkpointer_->count_finished(1);
    console_.flush();
  }

  void run_start(Start& start) {
    const Frame outline = start.outline();
    printer_.begin_start(outline);
    schedule_ = {outline.generation, outline.generation + generations_, every_};
    const Checkpoint* const saved =
        checkpointer_ && checkpointer_->saved() ? &*checkpointer_->saved() : nullptr;
    std::optional<Integer> period;
    if (until_stable_ && saved != nullptr) {
      schedule_.last = saved->number("last");
      period = saved->number("period");
    } else if (until_stable_) {
      const Repeat end = find_end(start.peek(), resources_);
      schedule_.last = schedule_.first + end.after;
      period = end.period;
    }
    if (printer_.options().format == Format::gif && !printer_.options().view &&
        !outline.topology.is_finite()) {
      printer_.set_bounds(bounds_of_run(start.peek(), schedule_, resources_));
    }
    if (printer_.options().format == Format::cells && outline.rule != Rule()) {
      console_.warnings().warn(
          {start.input},
          formatted("a cells file has no place for the rule {}, and will read back as Life",
                    outline.rule.name()));
    }

    const std::unique_ptr<Universe> universe =
        backend_.launch({start, resources_, schedule_.last - schedule_.first, saved});
    Integer stop = schedule_.stop_from(saved != nullptr ? saved->number("next") : schedule_.first);
    if (checkpointer_) checkpointer_->forget_saved();
    watchdog::set_patient(checkpointer_.has_value());
    pace_ = {};
    pace_from_ = universe->generation();
    for (;; stop = schedule_.stop_from(stop + 1)) {
      reach(*universe, stop, period);
      PrintedFrame shot = universe->frame_to_print(printer_.options());
      shot.frame.period = stop == schedule_.last ? period : std::nullopt;
      if (generations_ != 0)
        shot.frame.notes = {};  // they describe the start, and only -n 0 converts
      try {
        printer_.print(shot);
      } catch (const FrameCutShort&) {
        pause(*universe, stop, period);
      }
      if (spool_) spool_->end_frame();
      if (stop == schedule_.last) break;
    }
    console_.detail(formatted("{}: {} generations in {:.3f} s, ending on the {} engine ({})",
                              start.input, Integer(schedule_.last - pace_from_), pace_.seconds(),
                              universe->engine(), chosen_instruction_set()));
  }

  /// Advances to a frame that is to be printed, saving on the way when that is due.
  void reach(Universe& universe, const Integer& stop, const std::optional<Integer>& period) {
    may_pause_ = true;
    if (!keep_going({universe.generation(), memory_, universe.engine()}))
      pause(universe, stop, period);
    while (!universe.advance(stop - universe.generation())) pause(universe, stop, period);
    may_pause_ = false;
  }

  void pause(Universe& universe, const Integer& stop, const std::optional<Integer>& period) {
    const std::string where = formatted("at generation {}", universe.generation());
    if (!checkpointer_) throw stopped_error(where);
    Checkpoint::Fields fields = output_fields();
    fields.insert({{"generation", universe.generation().get_str()},
                   {"next", (every_ ? stop : universe.generation()).get_str()},
                   {"last", schedule_.last.get_str()},
                   {"period", period.value_or(0).get_str()}});
    universe.save(checkpointer_->path(), fields);
    checkpointer_->note_saved(std::exchange(last_saved_, fields) != fields);
    if (watchdog::stop_requested()) throw checkpointer_->stopped(where);
  }

  bool keep_going(const Progress& progress) {
    memory_ = progress.memory;
    if (progress.engine != engine_ && progress.memory > 0) {
      engine_ = progress.engine;
      console_.detail(formatted("generation {}: {} engine", progress.generation, engine_));
    }
    console_.attend([&] {
      return formatted("generation {}, {}, {}, {}", short_number(progress.generation),
                       progress.engine, format_bytes(static_cast<double>(progress.memory)),
                       describe_pace(progress.generation - pace_from_, schedule_.last - pace_from_,
                                     pace_.seconds()));
    });
    return !watchdog::stop_requested() && !(may_pause_ && checkpointer_ && checkpointer_->is_due());
  }

  const Arguments& arguments_;
  Console& console_;
  Backend& backend_;
  bool until_stable_;
  Integer generations_;
  std::optional<Integer> every_;
  std::optional<Spool> spool_;
  FramePrinter printer_;
  Starts starts_;
  Resources resources_;
  std::optional<Checkpointer> checkpointer_;
  Checkpoint::Fields last_saved_;
  bool may_pause_ = false;

  // For the start in hand.
  Schedule schedule_;
  Stopwatch pace_;
  Integer pace_from_;
  std::string_view engine_;
  std::uint64_t memory_ = 0;
};

}  // namespace

ExitCode run_verb(const Arguments& arguments, Console& console, Backend& backend) {
  return Run(arguments, console, backend).run();
}

}  // namespace life::cli
