#include "analysis/census_parts.hpp"
#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "io/byte_source.hpp"
#include "jobs/backend.hpp"
#include "jobs/census_records.hpp"
#include "jobs/checkpointer.hpp"
#include "jobs/each_start.hpp"
#include "jobs/record_table.hpp"

namespace life {
namespace {

Census merge_results(const Inputs& inputs, JobControl& control) {
  Census total;
  for (const std::string& input : inputs.names) {
    const std::string name = input_name(input);
    const auto error = control.attempt(name, [&] {
      const Census part = read_census(LineReader(decoded(open_file(input)), name));
      if (part.entries().empty())
        Warnings(inputs.read).warn({name}, "it has no records; did its run finish?");
      total.add(part);
    });
    if (error) control.fail(*error);
  }
  return total;
}

Field seed_field(const Census::Entry& entry) {
  if (!entry.symmetry.empty()) return Field::of(entry.seed_text);
  return entry.seed ? Field::of(Integer(*entry.seed)) : Field{};
}

/// Prints a census for each start, or each of its objects, and returns the total.
Census print_in_detail(const CensusJob& job, JobControl& control) {
  const bool lists = job.detail == CensusJob::Detail::each_object;
  RecordTable table(
      [&](std::string_view bytes) { control.host().write(bytes); }, job.format,
      lists ? std::vector<std::string_view>{"input", "generation", "x", "y", "name", "apgcode"}
            : std::vector<std::string_view>{"input", "count", "name", "apgcode"});
  Starts starts(job.inputs, job.resources.engine, true, control);
  BatchRunner batch(job.resources, control, starts.is_batch());
  ClassifierPool classifiers;
  Census total;
  const auto examine = [&](const Start& start, const Resources& resources) -> Delivery {
    const Frame frame = start.peek();
    const Field input = Field::of(start.input);
    Census census;
    std::vector<std::vector<Field>> records;
    for (const CensusObject& object :
         list_objects(frame, job.limit, resources, *classifiers.borrow())) {
      stop_point(128);
      const std::string_view name = common_name(object.apgcode, frame.rule);
      census.add({object.apgcode, std::string(name), 1, frame.seed});
      if (lists) {
        records.push_back({input, Field::of(object.generation),
                           object.position ? Field::of(object.position->x) : Field{},
                           object.position ? Field::of(object.position->y) : Field{},
                           Field::of(name), Field::of(object.apgcode)});
      }
    }
    for (const Census::Entry& entry : lists ? std::vector<Census::Entry>() : census.entries())
      records.push_back(
          {input, Field::of(entry.count), Field::of(entry.name), Field::of(entry.apgcode)});
    return [&, census = std::move(census), records = std::move(records)] {
      total.add(census);
      for (const std::vector<Field>& record : records) table.add(record);
    };
  };
  try {
    for_each_start(starts, batch, control, examine);
  } catch (const Error&) {
    table.finish(false);  // the answers so far are still answers
    throw;
  }
  table.finish(!control.worst_failure());
  control.finish_output();
  return total;
}

void print_census(const Census& census, Format format, Host& host) {
  if (format == Format::json) return host.write(to_json_lines(census));
  // The code goes last in a table, since a rare one can be very long.
  const bool as_text = format == Format::text;
  RecordTable table([&host](std::string_view bytes) { host.write(bytes); }, format,
                    as_text ? std::vector<std::string_view>{"count", "seed", "name", "apgcode"}
                            : std::vector<std::string_view>{"apgcode", "name", "count", "seed"});
  for (const Census::Entry& entry : census.entries()) {
    const Field code = Field::of(entry.apgcode);
    const Field name = Field::of(entry.name);
    const Field count = Field::of(entry.count);
    const Field seed = seed_field(entry);
    table.add(as_text ? std::vector{count, seed, name, code}
                      : std::vector{code, name, count, seed});
  }
  table.finish(true);
}

class CensusRun {
 public:
  CensusRun(const CensusJob& job, JobControl& control)
      : job_(job), control_(control), starts_(job.inputs, job.resources.engine, true, control) {
    if (!job.checkpoint) return;
    checkpointer_
        .emplace(*job.checkpoint, Checkpointer::Kind{"census", job.limit}, starts_, control)
        .require_same_job();
    if (const Checkpoint* saved = checkpointer_->saved()) resume(*saved);
    starts_.around_reading([this] { rest(); }, [this] { control_.host().set_patient(true); });
    control.host().set_patient(true);
  }

  const Census& count(Backend& backend) {
    BatchRunner batch(job_.resources, control_, starts_.is_batch());
    try {
      backend.take_census({starts_, job_.limit, batch, control_},
                          [this](const CensusPart& part) { add(part); });
      if (checkpointer_) rest();
    } catch (const Error&) {
      if (!control_.must_stop()) throw;
      const std::string where = formatted("after {} starts", done_);
      if (!checkpointer_) throw control_.stopped(where);
      save();
      throw control_.stopped_and_saved(where, checkpointer_->path());
    }
    control_.host().detail(formatted("{} starts in {:.3f} s", done_, control_.seconds()));
    return total_;
  }

  void remove_checkpoint() const {
    if (checkpointer_) checkpointer_->remove();
  }

 private:
  void resume(const Checkpoint& saved) {
    const auto soups = starts_.soups();
    const auto rule =
        soups ? std::optional(starts_.start_of(soups->first).outline().rule) : std::nullopt;
    for (Census::Entry& entry : read_census(saved.payload(), saved.path()).entries()) {
      // An earlier release may have known fewer names.
      if (rule && entry.name.empty()) entry.name = common_name(entry.apgcode, *rule);
      total_.add(entry);
    }
  }

  void add(const CensusPart& part) {
    total_.add(part.census);
    done_ += part.starts;
    if (!checkpointer_) return;
    if (part.input != nullptr) checkpointer_->include(*part.input);
    checkpointer_->count_finished(part.starts);
    if (checkpointer_->is_due()) save();
  }

  void save() {
    const SavedState state = checkpointer_->state();
    Checkpoint::save(checkpointer_->path(), state, to_json_lines(total_));
    checkpointer_->note_saved(state);
  }

  /// Reading and printing cannot be asked to stop, so the host may end them.
  void rest() {
    if (control_.must_stop()) throw control_.stopped("among the starts");
    if (checkpointer_->has_much_to_lose()) save();
    control_.host().set_patient(false);
  }

  const CensusJob& job_;
  JobControl& control_;
  Starts starts_;
  std::optional<Checkpointer> checkpointer_;
  Census total_;
  std::uint64_t done_ = 0;
};

}  // namespace

Census run_job(const CensusJob& job, Host& host, Backend& backend) {
  if (job.inputs.read.board.rule) require_countable(*job.inputs.read.board.rule);
  JobControl control(host);
  if (job.detail != CensusJob::Detail::total) {
    if (job.checkpoint || job.merge)
      throw Error(
          "--each and --list print as they go, so they take neither --checkpoint nor --merge; "
          "leave one out");
    return print_in_detail(job, control);
  }
  std::optional<CensusRun> run;
  Census total =
      job.merge ? merge_results(job.inputs, control) : run.emplace(job, control).count(backend);
  if (!total.entries().empty() || !control.worst_failure()) print_census(total, job.format, host);
  if (control.finish_output() && run) run->remove_checkpoint();
  return total;
}

Census run_job(const CensusJob& job, Host& host) {
  Backend threads;
  return run_job(job, host, threads);
}

}  // namespace life
