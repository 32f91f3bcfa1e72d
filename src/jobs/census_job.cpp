#include "analysis/analysis.hpp"
#include "io/byte_source.hpp"
#include "jobs/batch.hpp"
#include "jobs/census_records.hpp"
#include "jobs/record_table.hpp"

namespace life {

std::string save_minimal(const auto& /*archive*/, const Census& it) {
  return to_json_lines({{}, it});
}
void load_minimal(const auto& /*archive*/, Census& it, const std::string& lines) {
  it = read_census(lines, "<census>").census;
}
void serialize(auto& archive, CensusObject& it) { archive(it.apgcode, it.position, it.generation); }
void serialize(auto& archive, CensusResult& it) { archive(it.input, it.census, it.objects); }

namespace {

using Detail = CensusJob::Detail;

Census empty_census(const CensusJob& job) {
  Census census;
  if (job.linear) census.count_growth();
  census.keep_seeds(job.seeds);
  return census;
}

auto count_verb(const CensusJob& job) {
  return [limit = job.limit, empty = empty_census(job)](const Start& start,
                                                        const Resources& resources) {
    Census census = empty;
    census.add(start.peek(), limit, resources);
    if (!start.soup || !start.inputs->haul) return census;
    const CatagolueSoup soup = start.inputs->haul->soup(start.soup->seed);
    Census of_haul = empty;
    for (const Census::Entry& entry : census.entries())
      of_haul.add({entry.apgcode, entry.name, entry.count, entry.seed, soup.seed, soup.symmetry});
    return of_haul;
  };
}

auto list_verb(const CensusJob& job) {
  return [limit = job.limit, lists = job.detail == Detail::each_object, linear = job.linear](
             const Start& start, const Resources& resources) {
    const Frame frame = start.peek();
    CensusResult result{start.input, {}, {}};
    if (linear) result.census.count_growth();
    if (lists) {
      Analysis analysis(frame, limit, resources);
      analysis.counts_growth = linear;
      result.objects = list_objects(analysis);
    } else {
      result.census.add(frame, limit, resources);
    }
    for (const CensusObject& object : result.objects) {
      stop_point(128);
      result.census.add(
          {object.apgcode, std::string(common_name(object.apgcode, frame.rule)), 1, frame.seed});
    }
    return result;
  };
}

Batch batch_for(const CensusJob& job, std::string_view verb, JobControl& control,
                Backend& backend) {
  return {on_plane(job.inputs),
          job.resources,
          job.checkpoint,
          formatted("{} {} false{}{}", verb, job.limit, job.linear ? " linear" : "",
                    job.seeds > 0 ? formatted(" seeds {}", job.seeds) : ""),
          control,
          backend};
}

Batch batch_in_detail(const CensusJob& job, JobControl& control, Backend& backend) {
  if (job.merge)
    throw Error("saved results have no starts to print; leave out <<each>> and <<list>>",
                {"<<merge>>"});
  return batch_for(job,
                   formatted("census {} {}", job.detail == Detail::each_object ? "list" : "each",
                             job.inputs.label),
                   control, backend);
}

using CensusSink = std::function<void(const PointCensus&)>;

/// What a saved result shows of its `--seeds`.
struct KeptSeeds {
  std::size_t most = 0;        ///< for one object
  bool may_lack_some = false;  ///< an object with that many was counted more often

  void add(const Census& census) {
    for (const Census::Entry& entry : census.entries()) {
      const std::size_t least = entry.seed || !entry.symmetry.empty() ? 1 : 0;
      const std::size_t kept = std::max(census.seeds_of(entry.apgcode).size(), least);
      if (kept > most) *this = {kept, false};
      may_lack_some = may_lack_some || (kept == most && kept > 0 && entry.count > kept);
    }
  }
};

/// The points of sweeps stay apart, in the order in which they first come.
std::vector<PointCensus> merge_results(const CensusJob& job, JobControl& control) {
  const Inputs& inputs = job.inputs;
  std::size_t most_seeds = 0;
  std::map<std::string, KeptSeeds> kept;
  std::vector<PointCensus> totals;
  std::map<std::pair<std::string, std::optional<double>>, std::size_t> places;
  for (const std::string& input : inputs.names) {
    const std::string name = input_name(input);
    const auto failure = attempt(name, {}, [&] {
      const std::vector<PointCensus> parts =
          read_census(LineReader(decoded(open_file(input)), name));
      if (parts.empty())
        Warnings(inputs.read).warn({name}, "it has no records; did its run finish?");
      for (const auto& [point, census] : parts) {
        const std::size_t place =
            places.try_emplace({point.rule, point.density}, totals.size()).first->second;
        if (place == totals.size())
          totals.emplace_back(PointCensus{point, {}}).census.keep_seeds(SIZE_MAX);
        kept[name].add(census);
        if (census.keeps_seeds()) most_seeds = std::max(most_seeds, kept[name].most);
        totals[place].census.add(census);
      }
    });
    if (failure) control.fail(*failure);
  }
  if (job.seeds > 0) most_seeds = job.seeds;
  for (const auto& [name, seeds] : kept) {
    if (seeds.most < most_seeds && seeds.may_lack_some)
      Warnings(inputs.read)
          .warn({name},
                formatted("it has at most {0} for each object, so the later seeds of the sum may "
                          "not be the lowest; give <<seeds={1}>>, or take this census again",
                          plural(seeds.most, "seed"), seeds.most));
  }
  for (PointCensus& total : totals) total.census.keep_seeds(most_seeds);
  return totals;
}

/// A checkpoint holds only the sum in hand, and its spool those of a sweep's earlier points.
void count_all(const CensusJob& job, Batch& batch, const CensusSink& sink) {
  const StartGroup soups = batch.starts().soups();
  Checkpointer* const checkpointer = batch.checkpointer();
  PointCensus sum{{}, empty_census(job)};
  if (checkpointer != nullptr) {
    checkpointer->add_own_state = [&](SavedState& state) { state.payload = to_json_lines(sum); };
    const Checkpoint* const saved = checkpointer->saved();
    const PointCensus so_far =
        read_census(saved == nullptr ? "" : saved->payload(), checkpointer->path());
    sum.point = so_far.point;
    const Rule rule = job.inputs.read.board.rule.value_or(Rule());
    for (Census::Entry& entry : so_far.census.entries()) {
      // An earlier release may have known fewer names.
      if (soups.size() > 0 && !job.inputs.rules && entry.name.empty())
        entry.name = common_name(entry.apgcode, rule);
      sum.census.add(entry);
      for (Census::Entry& seed : so_far.census.seeds_of(entry.apgcode)) {
        seed.apgcode = entry.apgcode;
        sum.census.add(seed);
      }
    }
  }
  batch.is_failure_fatal = soups.size() > 0 && !job.inputs.seconds_each;
  batch.map(count_verb(job), [&](const Census& part, const SweepPoint& point) {
    if (point != sum.point) {
      checkpointer != nullptr ? batch.spool_result(pack(sum.census), sum.point) : sink(sum);
      sum = {point, empty_census(job)};
    }
    sum.census.add(part);
  });
  if (checkpointer != nullptr && is_sweep(job.inputs))
    batch.for_each_spooled([&](std::string bytes, const SweepPoint& point) {
      sink({point, unpack<Census>(std::move(bytes))});
    });
  sink(sum);
}

}  // namespace

RemoteWork remote_work(const CensusJob& job) {
  return job.detail == Detail::total ? remote_work(count_verb(job), on_plane(job.inputs))
                                     : remote_work(list_verb(job), on_plane(job.inputs));
}

void for_each_result(const CensusJob& job, Host& host,
                     const std::function<void(const CensusResult&)>& sink) {
  JobControl control(host);
  Backend threads;
  Batch batch = batch_in_detail(job, control, threads);
  batch.map(list_verb(job), sink);
  batch.finish();
}

Census run_job(const CensusJob& job, Host& host, Backend&& backend) {
  if (job.inputs.read.board.rule) require_countable(*job.inputs.read.board.rule);
  JobControl control(host);
  Census total = empty_census(job);
  const auto print_totals = [&](bool has_seeds, const auto& find) {
    print_censuses(control, job.format, has_seeds, [&](const CensusSink& print) {
      find([&](const PointCensus& part) {
        total.add(part.census);
        print(part);
      });
    });
  };
  if (job.detail != Detail::total) {
    Batch batch = batch_in_detail(job, control, backend);
    print_table(control, job.format, census_columns(job), [&](RecordTable& table) {
      batch.map(list_verb(job), [&](const CensusResult& result, const SweepPoint& point) {
        total.add(result.census);
        add_census_records(job, result, point, table);
      });
    });
    batch.finish();
  } else if (job.merge) {
    const std::vector<PointCensus> totals = merge_results(job, control);
    print_totals(job.seeds > 0 || (!totals.empty() && totals[0].census.keeps_seeds()),
                 [&](const CensusSink& sink) { std::ranges::for_each(totals, sink); });
    control.finish_output();
  } else {
    Batch batch = batch_for(job, "census", control, backend);
    print_totals(job.seeds > 0, [&](const CensusSink& sink) { count_all(job, batch, sink); });
    batch.finish();
  }
  return total;
}

Census run_job(const CensusJob& job, Host& host) { return run_job(job, host, Backend()); }

}  // namespace life
