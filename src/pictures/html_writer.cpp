#include <algorithm>

#include "base/formatted.hpp"
#include "io/json.hpp"
#include "life/error.hpp"
#include "pattern/state_rows.hpp"
#include "pictures/page.hpp"
#include "pictures/raster.hpp"

namespace life {
namespace {

constexpr std::size_t kLargestRecording = std::size_t{32} << 20U;
constexpr int kMostCellsInFrame = 1 << 22;
constexpr int kWidestWindow = 1 << 26;  // so that a script's numbers can count all its cells

Error too_large(std::string_view reason) {
  return Error::limit(
      formatted("this is too large for a page: {}; record less with <<generations>>, <<every>> or "
                "<<view>>, or use <<format=gif>>",
                reason));
}

Json state_colours(const Rule& rule, Theme theme) {
  const Palette palette(rule, theme);
  std::vector<std::string> colours;
  for (unsigned state = 0; state < rule.states(); ++state)
    colours.push_back(css_colour(palette.colours()[palette.of_state(state)]));
  return colours;
}

/// For each run of one state in a row: the dead cells before it, its length and its state.
std::vector<std::int64_t> runs_of(const Pattern& cells, const Box& window) {
  const std::int64_t width = window.width.get_si();
  std::vector<std::int64_t> runs;
  std::int64_t end = 0;
  StateRows(cells, window.corner()).for_each_run([&](Cell first, int length, unsigned state) {
    const std::int64_t place = first.y * width + first.x;
    if (place != end || first.x == 0 || runs.back() != state)
      runs.insert(runs.end(), {place - end, 0, state});
    runs.end()[-2] += length;
    end = place + length;
  });
  return runs;
}

/// Keeps the recording until it is whole, so that a run that is too large leaves no half of a page.
class Page final : public PictureWriter {
 public:
  explicit Page(const PictureSetup& setup) : sink_(setup.sink) {
    const Theme theme = setup.options.theme;
    const bool is_light = theme == Theme::light || theme == Theme::mono;
    const Json head = Json::object(
        {{"delay", setup.options.delay_ms},
         {"trail", setup.has_trail ? kTrailLength : 0},
         {"scheme", theme == Theme::automatic ? "auto" : (is_light ? "light" : "dark")}});
    recording_ = formatted("{},\"runs\":[", head.left_open());
    open_run(setup);
  }

  void next_start(const PictureSetup& setup) override { open_run(setup); }

  void add(const Scene& scene) override {
    const Pattern shown = scene.cells.cropped(window_);
    if (shown.population() > kMostCellsInFrame) refuse("a frame has too many live cells");
    const Point corner = window_.corner() + scene.offset;
    recording_ += before_frame_ + Json::object({{"generation", scene.generation.get_str()},
                                                {"population", scene.cells.population().get_str()},
                                                {"x", corner.x.get_str()},
                                                {"y", corner.y.get_str()},
                                                {"cells", runs_of(shown, window_)}})
                                      .text();
    before_frame_ = ",\n";
    has_frames_ = true;
    if (recording_.size() > kLargestRecording) refuse("the frames take over 32 MB");
  }

  void finish() override {
    if (is_refused_ || !has_frames_) return;
    sink_(kPageHead);
    // A name or a comment must not be able to end the script's element.
    std::string_view rest = recording_;
    for (std::size_t at = rest.find('<'); at != std::string_view::npos; at = rest.find('<')) {
      sink_(rest.substr(0, at));
      sink_("\\u003c");
      rest.remove_prefix(at + 1);
    }
    sink_(rest);
    sink_("]}]}");
    sink_(kPageTail);
  }

 private:
  void open_run(const PictureSetup& setup) {
    window_ = choose_view(setup);
    if (std::max(window_.width, window_.height) > kWidestWindow) refuse("the pattern is too wide");
    const Notes& notes = setup.notes;
    const Theme theme = setup.options.theme;
    const bool has_colours =
        setup.rule.family() == Rule::Family::table && !WideRule::of(setup.rule).colours.empty();
    const Theme at_night = theme == Theme::automatic && !has_colours ? Theme::dark : theme;
    const Json run =
        Json::object({{"name", notes.name},
                      {"comments", notes.comments},
                      {"rule", setup.rule.name()},
                      {"topology", setup.topology.name()},
                      {"width", window_.width},
                      {"height", window_.height},
                      {"finite", setup.topology.is_finite() && !setup.options.view},
                      {"framed", setup.topology.is_finite() || setup.options.view},
                      {"colours", Json::object({{"light", state_colours(setup.rule, theme)},
                                                {"dark", state_colours(setup.rule, at_night)}})}});
    before_frame_ = formatted("{}{},\"frames\":[", has_frames_ ? "]},\n" : "", run.left_open());
  }

  [[noreturn]] void refuse(std::string_view reason) {
    is_refused_ = true;
    throw too_large(reason);
  }

  Sink sink_;
  Box window_;
  std::string recording_;
  std::string before_frame_;
  bool has_frames_ = false;
  bool is_refused_ = false;
};

}  // namespace

void require_page_holds(const Integer& frames) {
  constexpr int kLeastFrameBytes = 60;
  if (frames * kLeastFrameBytes > kLargestRecording)
    throw too_large(formatted("it has {} frames", frames));
}

std::unique_ptr<PictureWriter> draw_html(const PictureSetup& setup) {
  return std::make_unique<Page>(setup);
}

}  // namespace life
