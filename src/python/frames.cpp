#include "life/job.hpp"
#include "python/call.hpp"

namespace life::python {
namespace {

using Pair = std::pair<std::int64_t, std::int64_t>;

/// A reader whose warnings go to the call in hand. Python lets one thread at a time use it.
struct FrameSource {
  std::filesystem::path input;
  std::optional<std::string> text;
  ReadOptions options;
  std::optional<Reader> reader = {};
  WarningHandler warn = {};

  std::optional<Frame> next(Call& call) {
    warn = call.warning_handler();
    options.warn = [this](const std::string& warning) { warn(warning); };
    if (!reader && text) reader.emplace(std::move(*text), input, options);
    if (!reader) reader.emplace(input, options);
    return reader->next();
  }
};

/// Pickles hold this, so it never changes. The cells and the rule are one macrocell file.
using FrameState = std::tuple<nb::bytes, std::string, Integer, std::optional<std::uint64_t>,
                              std::optional<Integer>, nb::bytes, nb::bytes, std::vector<nb::bytes>>;

FrameState state_of(const Frame& frame) {
  const std::string cells = Call::run([&](Call&) {
    WriteOptions options;
    options.format = Format::macrocell;
    return to_string({frame.pattern, frame.rule, {}, 0, {}, {}, {}}, options);
  });
  std::vector<nb::bytes> comments;
  comments.reserve(frame.notes.comments.size());
  for (const std::string& comment : frame.notes.comments) comments.push_back(bytes_of(comment));
  return {bytes_of(cells),
          frame.topology.suffix(),
          frame.generation,
          frame.seed,
          frame.period,
          bytes_of(frame.notes.name),
          bytes_of(frame.notes.author),
          comments};
}

Frame frame_of(const FrameState& state) {
  const auto& [cells, board, generation, seed, period, name, author, comments] = state;
  Frame frame = Call::run([text = string_of(cells)](Call&) {
    ReadOptions options;
    options.wide_rules = RuleOptions{{}, true};
    return Reader(text, "<pickle>", options).next().value();
  });
  Notes notes{string_of(name), string_of(author), {}};
  for (const nb::bytes& comment : comments) notes.comments.push_back(string_of(comment));
  return {frame.pattern, frame.rule, board.empty() ? Topology() : Topology::parse(board),
          generation,    seed,       period,
          notes};
}

nb::bytes bytes_in_format(const Frame& frame, const std::string& format,
                          const std::optional<BoxTuple>& view, std::optional<unsigned> scale) {
  RunJob job;
  job.inputs.frames = {frame};
  job.generations = 0;
  job.write.format = parse_format(format);
  if (view) job.write.view = job.picture.view = box_of(*view);
  job.picture.scale = scale;
  return bytes_of(Call::run([&](Call& call) {
    job.write.warn = call.warning_handler();
    run_job(job, call);
    return std::move(call.output);
  }));
}

void bind_frame(nb::module_& module) {
  nb::class_<Frame>(module, "Frame")
      .def("__init__",
           [](Frame* frame, const std::vector<Pair>& pairs, const Rule& rule) {
             std::vector<Cell> cells;
             cells.reserve(pairs.size());
             for (const auto& [x, y] : pairs) cells.push_back({x, y});
             Pattern pattern = Call::run([&](Call&) { return Pattern(std::move(cells)); });
             new (frame) Frame{std::move(pattern), rule, {}, 0, {}, {}, {}};
           })
      .def_static("from_state", frame_of)
      .def("state", state_of)
      .def_ro("generation", &Frame::generation)
      .def_prop_ro("rule", [](const Frame& frame) { return frame.rule.name(); })
      .def_prop_ro("topology", [](const Frame& frame) { return frame.topology.name(); })
      .def_prop_ro("size",
                   [](const Frame& frame) {
                     return Pair(frame.topology.size().width, frame.topology.size().height);
                   })
      .def_prop_ro("name", [](const Frame& frame) { return bytes_of(frame.notes.name); })
      .def("population", [](const Frame& frame) { return frame.pattern.population(); })
      .def(
          "hash",
          [](const Frame& frame) { return Call::run([&](Call&) { return frame.pattern.hash(); }); })
      .def("bounds",
           [](const Frame& frame) -> std::optional<BoxTuple> {
             const auto box = frame.pattern.bounds();
             if (!box) return std::nullopt;
             return BoxTuple(box->x, box->y, box->width, box->height);
           })
      .def("cells",
           [](const Frame& frame) {
             nb::list cells;
             for (const Point& cell : Call::run([&](Call&) { return frame.pattern.cells(); }))
               cells.append(nb::make_tuple(cell.x, cell.y));
             return cells;
           })
      .def("equals",
           [](const Frame& a, const Frame& b) {
             return a.generation == b.generation && a.rule == b.rule && a.topology == b.topology &&
                    Call::run([&](Call&) { return a.pattern == b.pattern; });
           })
      .def("advance",
           [](const Frame& frame, const Integer& generations, unsigned threads) {
             return Call::run([&](Call&) {
               return advance(frame, generations, {EngineChoice::automatic, threads, 0, {}});
             });
           })
      .def("copy_states",
           [](const Frame& frame, const BoxTuple& box, const FlatArray<std::uint8_t>& out) {
             Call::run([&](Call&) { copy_states(frame.pattern, box_of(box), span_of(out)); });
           })
      .def("dumps", bytes_in_format, nb::arg("format"), nb::arg("view").none(),
           nb::arg("scale").none());
}

void bind_reading(nb::module_& module) {
  nb::class_<Rule>(module, "Rule").def("__init__", [](Rule* rule, const std::string& text) {
    new (rule) Rule(Rule::parse_any(text));
  });
  nb::class_<ReadOptions>(module, "ReadOptions")
      .def(nb::init<>())
      .def("set_rule", [](ReadOptions& it, const Rule& rule) { it.board.rule = rule; })
      .def("set_topology",
           [](ReadOptions& it, const std::string& name) { it.board.topology = name; })
      .def("set_size",
           [](ReadOptions& it, Pair size) {
             it.board.size = {size.first, size.second};
           })
      .def("set_at",
           [](ReadOptions& it, const Integer& x, const Integer& y) {
             it.board.at = {x, y};
           })
      .def("set_format",
           [](ReadOptions& it, std::string_view name) { it.format = parse_format(name); })
      .def("set_glyphs", [](ReadOptions& it, const std::string& glyphs) { it.glyphs = glyphs; })
      .def("set_flags", [](ReadOptions& it, bool strict, bool keep_states, bool on_plane) {
        it.strict = strict;
        it.wide_rules = RuleOptions{{}, keep_states};
        it.board.prefer_infinite = on_plane;
        it.has_generations = true;
      });
  nb::class_<FrameSource>(module, "Reader")
      .def(
          "__init__",
          [](FrameSource* source, const std::filesystem::path& input,
             const std::optional<nb::bytes>& text, const ReadOptions& options) {
            new (source)
                FrameSource{input, text ? std::optional(string_of(*text)) : std::nullopt, options};
          },
          nb::arg("input"), nb::arg("text").none(), nb::arg("options"))
      .def("next", [](FrameSource& source) {
        return Call::run([&](Call& call) { return source.next(call); });
      });
  module.def("format_to_write",
             [](const std::filesystem::path& path) { return format_name(format_to_write(path)); });
}

}  // namespace

void bind_frames(nb::module_& module) {
  bind_reading(module);
  bind_frame(module);
}

}  // namespace life::python
