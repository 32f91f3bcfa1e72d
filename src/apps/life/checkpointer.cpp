#include "apps/life/checkpointer.hpp"

#include <unistd.h>

#include <cmath>

#include "apps/life/watchdog.hpp"
#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"

namespace life::cli {
namespace {

const std::string& regular_file(const std::string& path) {
  if (OutputFile(path, OutputFile::Gzip::never, Draft::Publish::by_rename_only).replaces_file())
    return path;
  throw Error("the checkpoint needs a regular file of its own; name another", {path});
}

}  // namespace

bool wants_checkpoint(const Arguments& arguments) {
  if (arguments.has("--checkpoint-every") && !arguments.has("--checkpoint")) {
    throw Error("this applies only with a checkpoint; add --checkpoint FILE",
                {"--checkpoint-every"});
  }
  return arguments.has("--checkpoint");
}

Checkpointer::Checkpointer(const Arguments& arguments, const Integer& generations, Starts& starts,
                           Console& console)
    : console_(console),
      path_(arguments.text("--checkpoint").value()),
      lock_(regular_file(path_)),
      interval_(arguments.get("--checkpoint-every", parse_duration)
                    .value_or(std::chrono::seconds(60))
                    .count()) {
  if (lock_.state() == FileLock::State::held_by_another) {
    throw Error(
        "another process is using this checkpoint; wait for it to end, or name another file",
        {path_});
  }
  watchdog::remove_on_exit(lock_.hidden_path());
  if (lock_.state() == FileLock::State::unsupported) {
    console.warnings().warn(
        {path_},
        "this file system has no locks, so nothing keeps a second job from this checkpoint");
  }
  saved_ = Checkpoint::load(path_);
  mix_in(formatted("{} {} {} {}", arguments.verb, generations, arguments.has("--until-stable"),
                   starts.inputs()));
  if (const auto& soups = starts.soups()) {
    const Soup& soup = soups->first;
    const Frame outline = to_frame(soup_record(soup), starts.board(), {});
    const auto& at = starts.board().at;
    mix_in(formatted("{}x{} {} {} {} {} {}", soup.size.width, soup.size.height, soup.seed,
                     std::llround(soup.density * 0x1p32), soups->count, rule_field(outline),
                     at ? formatted("{},{}", at->x, at->y) : ""));
  }
  if (!saved_) return;

  finished_ = saved_->number("finished").get_ui();
  static_cast<void>(starts.next_soups(finished_));
  for (std::uint64_t skipped = 0; skipped < finished_ && !starts.soups(); ++skipped) {
    const auto start = starts.next();
    if (!start) break;
    include(*start);
  }
}

void Checkpointer::mix_in(std::string_view text) {
  for (const char byte : text) job_ = mix(job_, static_cast<unsigned char>(byte));
  job_ = mix(job_, text.size());
}

void Checkpointer::include(const Start& start) {
  if (start.soup) return;  // the options have said all there is to say
  const auto& frame = start.frame;
  mix_in(frame ? formatted("{} {} {} {}", frame->pattern.hash(), rule_field(*frame),
                           frame->generation, frame->seed ? std::to_string(*frame->seed) : "")
               : "unread");
}

void Checkpointer::require_same_job() const {
  if (!saved_) return;
  if (saved_->text("job") != fields().at("job")) {
    throw Error(
        "this checkpoint is from another job (input, rule, board or -n); it is left as it is, so "
        "remove it or name another file",
        {path_});
  }
  console_.detail(formatted("{}: resuming", path_));
  if (const Integer code = saved_->number("exit"); code != 0) {
    console_.fail(Error("an input failed before this checkpoint was saved", {path_},
                        code == kLimit ? Error::Kind::limit : Error::Kind::invalid));
  }
}

Checkpoint::Fields Checkpointer::fields() const {
  return {{"job", formatted("{:016x}", job_)},
          {"finished", std::to_string(finished_)},
          {"exit", std::to_string(console_.exit_code())}};
}

void Checkpointer::note_saved(bool progressed) {
  if (!progressed) interval_ *= 2;
  since_save_ = {};
}

Error Checkpointer::stopped(std::string_view where) const {
  return Error::limit(formatted("{} {}; the state is saved, and the same command resumes from it",
                                watchdog::timed_out() ? "the time ran out" : "interrupted", where),
                      {path_});
}

void Checkpointer::remove() const {
  unlink(path_.c_str());
  for (const unsigned set : {0U, 1U}) remove_bands(path_, set);
}

}  // namespace life::cli
