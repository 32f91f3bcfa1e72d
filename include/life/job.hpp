#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/analysis.hpp"
#include "life/host.hpp"
#include "life/picture.hpp"
#include "life/read.hpp"
#include "life/report.hpp"
#include "life/sweep.hpp"
#include "life/verify.hpp"
#include "life/write.hpp"

// Each verb of the command, as one call: many inputs, all cores, and results in order. A job is
// stopped by its `Host`, so `Resources::keep_going` is not used.
namespace life {

/// The whole numbers from `first` to `last`.
struct Range {
  Integer first;
  Integer last;
};

/// Another pattern to add to each start. There is a start for each combination of the ranges.
struct Addition {
  std::string input;
  Range x;  ///< of the top-left of its live cells, once they are turned
  Range y;
  std::vector<Turn> turns = {};
  Range generations = {};  ///< for which it then runs alone

  /// From a place as `--with` takes it, such as `10..20,-12,rot180,+0..3`. Throws `Error`.
  [[nodiscard]] static Addition parse(std::string input, std::string_view place);
};

/// Makes a job's soups Catagolue's. Their size and density then count for nothing.
struct Haul {
  std::string symmetry;
  std::string root;
  bool is_numbered =
      true;  ///< each seed is the root and then the soup's number, or else the root alone

  [[nodiscard]] CatagolueSoup soup(std::uint64_t number) const {
    return {symmetry, is_numbered ? root + std::to_string(number) : root};
  }
};

/// The starts of a job: every frame of every named input, or else the soups.
struct Inputs {
  std::vector<std::string> names;  ///< as `Reader` takes them, or folders
  std::optional<Soups> soups;
  ReadOptions read;
  std::optional<Haul> haul = {};
  std::vector<Addition> additions = {};
  /// Puts each start's name in the frames of `run`, and numbers the starts of one file.
  bool label = false;
  /// A start that takes longer is given up and named, and the others go on.
  std::optional<double> seconds_each = {};
  /// All the starts in each of these rules in turn, in place of their own.
  std::optional<RuleRange> rules = {};
  /// In each rule, the soups at each of these densities in turn.
  std::optional<DensityRange> densities = {};
  /// Starts that come before those of `names`. They are taken as they are, on their own boards.
  std::vector<Frame> frames = {};
};

/// See docs/long-runs.md.
struct CheckpointOptions {
  std::string path;
  double every_seconds = 60;
};

struct RunJob {
  Inputs inputs;
  Integer generations = 1;       ///< the limit, with `until_stable`
  std::optional<Integer> every;  ///< without it, only the last frame is printed
  bool until_stable = false;
  WriteOptions write;
  PictureOptions picture;
  Resources resources;
  std::optional<CheckpointOptions> checkpoint;  ///< all output then waits until the job ends
  /// Writes each frame to a file of its own, and nothing to the host. The name holds a field such
  /// as `%04d`, which counts from 0.
  std::optional<std::string> split = {};
  bool trail = false;   ///< in a picture, cells that were live of late fade out
  bool follow = false;  ///< a picture keeps up with a ship, or stays on what does not fly off
  /// With `until_stable`, a start that has not repeated by the limit gives that frame, and no
  /// error.
  bool keep_unsettled = false;
};

struct InfoJob {
  Inputs inputs;
  Integer limit = kDefaultLimit;
  Format format = Format::text;     ///< text, json or csv
  std::optional<std::string> plot;  ///< the path of an SVG file to write
  Resources resources;
  bool stats = false;
  std::optional<CheckpointOptions> checkpoint = {};
  bool rule_range = false;
};

struct CensusJob {
  Inputs inputs;
  Integer limit = kDefaultLimit;
  Format format = Format::text;  ///< text, json or csv
  bool merge = false;            ///< the inputs are saved results, to be added up
  Resources resources;
  std::optional<CheckpointOptions> checkpoint;
  enum class Detail { total, each_start, each_object };
  Detail detail = Detail::total;
  bool keep_unsettled = false;  ///< in detail, a start that dies has a record too
  bool linear = false;          ///< as `Census::count_growth`
  /// How many seeds to keep of each object. With 0, a merge keeps as many as its inputs have.
  std::size_t seeds = 0;
};

struct CheckJob {
  std::vector<std::string> inputs;  ///< files and folders
  VerifyOptions options;
  Format format = Format::text;      ///< text or json
  std::optional<std::string> junit;  ///< the path of a report to write
  /// The file that the host writes, if any, so that it is not mistaken for an input or made of one.
  std::optional<std::string> output_path;
  bool list_skipped = false;
  bool colour = false;
  bool junit_times = false;  ///< the report says how long each file took
};

struct DiffJob {
  std::string expected;
  std::string actual;
  VerifyOptions options;
  Format format = Format::text;  ///< text or json
};

void run_job(const RunJob& job, Host& host);
void run_job(const InfoJob& job, Host& host);
Census run_job(const CensusJob& job, Host& host);
CheckTotals run_job(const CheckJob& job, Host& host);
std::optional<Difference> run_job(const DiffJob& job, Host& host);

/// The last frame of one start.
struct RunResult {
  std::string input;
  Frame frame;
};

struct InfoResult {
  std::string input;
  std::string title;  ///< the name in its notes
  Integer population;
  std::optional<Box> bounds;
  Identity identity;
  std::optional<Statistics> statistics;  ///< with `InfoJob::stats`
  std::string plot;                      ///< as SVG, with `InfoJob::plot`
  std::optional<RuleBounds> rule_range;  ///< with `InfoJob::rule_range`, where it applies
};

struct CensusResult {
  std::string input;
  Census census;
  std::vector<CensusObject> objects;  ///< with `Detail::each_object`
};

// These print nothing. `sink` gets the result of each start, in order and on the caller's thread.
void for_each_result(const RunJob& job, Host& host,
                     const std::function<void(const RunResult&)>& sink);
void for_each_result(const InfoJob& job, Host& host,
                     const std::function<void(const InfoResult&)>& sink);
void for_each_result(const CensusJob& job, Host& host,
                     const std::function<void(const CensusResult&)>& sink);

/// What `life patterns` prints, as text, json or csv.
[[nodiscard]] std::string list_built_ins(Format format);

}  // namespace life
