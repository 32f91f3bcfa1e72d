#include "verify/grading/suite.hpp"

#include <algorithm>
#include <array>

#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"
#include "pattern/cell_lists.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

/// From rows separated by `/`.
Cells figure(std::string_view rows) {
  Cells cells;
  for (Cell at; const char c : rows) {
    if (c == '*') cells.push_back(at);
    at = c == '/' ? Cell{0, at.y + 1} : Cell{at.x + 1, at.y};
  }
  return cells;
}

constexpr std::string_view kGlider = ".*./..*/***";

/// Columns of three cells, in which each of the 512 neighbourhoods stands once: a de Bruijn
/// sequence, made by always taking the greatest column that gives a new one.
std::vector<unsigned> columns_of_all_neighbourhoods() {
  std::vector<unsigned> columns{0, 0};
  Rule::Table used;
  for (unsigned window = 0; !used.all();) {
    for (window = (window * 8 + 7) % neighbourhood::kCount; used[window];) --window;
    used.set(window);
    columns.push_back(window % 8);
  }
  return columns;
}

class SuiteBuilder {
 public:
  explicit SuiteBuilder(const Suite& suite) : suite_(suite), job_(suite.job()) {}

  std::vector<TestCase> build() && {
    add_figures();
    add_neighbourhoods();
    add_edges();
    add_crossings();
    add_soups();
    if (job_.tiny && !suite_.fixed_size()) add_tiny_boards();
    return std::move(cases_);
  }

 private:
  [[nodiscard]] Size board(Size wanted) const { return suite_.fixed_size().value_or(wanted); }

  void add(std::string name, Size size, Pattern cells, std::int64_t generations) {
    constexpr std::int64_t kMostWaitedFor = 3;  // a program that never ends is likely to sleep
    const std::int64_t most =
        job_.generations.value_or(suite_.knows_generations() ? generations : kMostWaitedFor);
    generations =
        suite_.varies_generations() ? std::min(generations, most) : job_.generations.value_or(1);
    cases_.push_back({std::move(name), size, std::move(cells), generations});
  }

  /// What passes an edge comes in at the other side.
  void add_at(std::string name, Size size, Cells cells, Cell corner, std::int64_t generations) {
    for (Cell& cell : cells)
      cell = {floor_mod(cell.x + corner.x, size.width), floor_mod(cell.y + corner.y, size.height)};
    add(std::move(name), size, Pattern(std::move(cells)), generations);
  }

  void add_soup(std::string name, Size wanted, double density, std::int64_t generations) {
    constexpr std::uint64_t kSoupsEachSeed = 1000;
    const Soup soup{board(wanted), job_.seed * kSoupsEachSeed + cases_.size(), density};
    add(std::move(name), soup.size, place(soup, {}).pattern, generations);
  }

  void add_figures() {
    struct Figure {
      const char* name;
      std::string_view rows;
      std::int64_t side;
      std::int64_t generations;
    };
    for (const auto& [name, rows, side, generations] :
         std::to_array<Figure>({{"blinker", "***", 5, 1},
                                {"block", "**/**", 6, 1},
                                {"beehive", ".**./*..*/.**.", 8, 2},
                                {"upright-blinker", "*/*/*", 7, 3},
                                {"toad", ".***/***.", 8, 1},
                                {"beacon", "**../**../..**/..**", 8, 2},
                                {"glider", kGlider, 9, 4},
                                {"lightweight-spaceship", "*..*./....*/*...*/.****", 13, 4},
                                {"r-pentomino", ".**/**./.*.", 16, 10},
                                {"lone-cell", "*", 5, 1},
                                {"pair", "**", 6, 1}})) {
      const Size size = board({side, side});
      const Box box = Pattern(figure(rows)).bounds().value_or(Box{});
      add_at(name, size, figure(rows),
             {(size.width - box.width.get_si()) / 2, (size.height - box.height.get_si()) / 2},
             generations);
    }
    add_soup("empty", {6, 6}, 0, 1);
    add_soup("full", {6, 6}, 1, 1);
  }

  void add_neighbourhoods() {
    const Size size = board({20, 20});
    if (size.width < 3 || size.height < 3) return;
    const std::vector<unsigned> columns = columns_of_all_neighbourhoods();
    std::size_t first = 0;
    for (int number = 1; first + 2 < columns.size(); ++number) {
      Cells cells;
      for (std::int64_t top = 0; top + 3 <= size.height; top += 3) {
        for (std::size_t i = first;
             i < std::min(columns.size(), first + static_cast<std::size_t>(size.width)); ++i) {
          for (unsigned y = 0; y < 3; ++y) {
            if ((columns[i] >> y & 1U) != 0)
              cells.push_back({static_cast<std::int64_t>(i - first), top + y});
          }
        }
        first += static_cast<std::size_t>(size.width) - 2;
      }
      add(formatted("neighbourhoods-{}", number), size, Pattern(std::move(cells)), 1);
    }
  }

  void add_edges() {
    const Size size = board({7, 7});
    const auto [right, bottom] = Cell{size.width - 1, size.height - 1};
    const auto [x, y] = Cell{size.width / 2, size.height / 2};
    const Cells across = figure("***");
    const Cells down = figure("*/*/*");
    add_at("top-edge", size, across, {x - 1, 0}, 1);
    add_at("bottom-edge", size, across, {x - 1, bottom}, 1);
    add_at("left-edge", size, down, {0, y - 1}, 1);
    add_at("right-edge", size, down, {right, y - 1}, 1);
    add_at("beside-top-edge", size, across, {x - 1, 1}, 2);
    add_at("beside-bottom-edge", size, across, {x - 1, bottom - 1}, 2);
    add_at("beside-left-edge", size, down, {1, y - 1}, 2);
    add_at("beside-right-edge", size, down, {right - 1, y - 1}, 2);
    add_at("top-left-corner", size, figure(".*/**"), {0, 0}, 1);
    add_at("top-right-corner", size, figure("*./**"), {right - 1, 0}, 1);
    add_at("bottom-left-corner", size, figure("**/.*"), {0, bottom - 1}, 1);
    add_at("bottom-right-corner", size, figure("**/*."), {right - 1, bottom - 1}, 1);
    add_at("four-corners", size, figure("**/**"), {-1, -1}, 1);
    add_at("three-corners", size, figure(".*/**"), {-1, -1}, 1);
  }

  /// A program that is told how long to run sees the glider come, cross and leave.
  void add_crossings() {
    const Size size = board({8, 8});
    const std::int64_t lead = suite_.varies_generations() && suite_.knows_generations() ? 3 : 1;
    const Cells down_right = figure(kGlider);
    const Cells up_left = figure("***/*../.*.");
    add_at("glider-crossing-right", size, down_right, {size.width - lead, 1}, 12);
    add_at("glider-crossing-bottom", size, down_right, {1, size.height - lead}, 12);
    add_at("glider-crossing-left", size, up_left, {lead - 3, size.height - 4}, 12);
    add_at("glider-crossing-top", size, up_left, {size.width - 4, lead - 3}, 12);
    add_at("glider-crossing-corner", size, down_right, {size.width - lead, size.height - lead}, 33);
  }

  void add_soups() {
    for (int number = 1; const std::int64_t side : {3, 4, 5, 6, 8, 10, 12, 14, 16, 20}) {
      constexpr std::array<std::int64_t, 5> kGenerations{1, 2, 1, 7, 20};
      constexpr std::array kDensities{0.5, 0.35, 0.65};
      const auto turn = static_cast<std::size_t>(number - 1);
      add_soup(formatted("soup-{}", number++), {side, side}, kDensities[turn % kDensities.size()],
               kGenerations[turn % kGenerations.size()]);
    }
    const bool is_fixed = suite_.fixed_size().has_value();
    for (int number = 1;
         const Size size : {Size{7, 4}, Size{11, 3}, Size{13, 8}, Size{20, 9}, Size{17, 16}}) {
      const std::int64_t generations = number < 4 ? 1 : number;
      add_soup(formatted("{}-{}", is_fixed ? "sparse-soup" : "wide", number), size, 0.3,
               generations);
      add_soup(formatted("{}-{}", is_fixed ? "dense-soup" : "tall", number++),
               {size.height, size.width}, 0.55, generations);
    }
    if (is_fixed) return;
    add_soup("wide-empty", {9, 4}, 0, 2);
    add_soup("tall-full", {4, 9}, 1, 2);
  }

  void add_tiny_boards() {
    for (const Size size :
         {Size{1, 1}, Size{2, 2}, Size{5, 1}, Size{1, 5}, Size{6, 2}, Size{2, 6}}) {
      add_soup(formatted("tiny-full-{}x{}", size.width, size.height), size, 1, 1);
      add_soup(formatted("tiny-soup-{}x{}", size.width, size.height), size, 0.5, 1);
    }
  }

  const Suite& suite_;
  const GradeJob& job_;
  std::vector<TestCase> cases_;
};

}  // namespace

std::vector<Suite> Suite::all_for(const GradeJob& job, bool is_function) {
  const std::string topology = job.read.board.topology.value_or("wrap");
  if (topology != kAnyTopology) return {Suite(job, topology, is_function)};
  return {Suite(job, "wrap", is_function), Suite(job, "bounded", is_function),
          Suite(job, "infinite", is_function)};
}

Suite::Suite(const GradeJob& job, std::string_view topology, bool is_function)
    : job_(job),
      fixed_size_(job.read.board.size),
      is_told_generations_(is_function || mentions(job, "{n}")) {
  constexpr std::int64_t kLongestSide = 2048;
  constexpr Size kAnySize{1, 1};
  topology_ = named_topology(topology, fixed_size_.value_or(kAnySize));
  if (topology_.is_finite() && topology_.size() != kAnySize) fixed_size_ = topology_.size();
  if (!topology_.is_finite() && topology_ != Topology())
    throw Error("a program cannot be given a strip; use wrap, bounded or infinite",
                {"<<topology>>"});
  if (fixed_size_ && std::max(fixed_size_->width, fixed_size_->height) > kLongestSide)
    throw Error(formatted("a board to grade on has sides of at most {}", kLongestSide),
                {"<<size>>"});
}

bool mentions(const GradeJob& job, std::string_view word) {
  const auto has_it = [&](const std::string& text) { return text.find(word) != std::string::npos; };
  return has_it(job.header) || has_it(job.typed.value_or("")) ||
         std::ranges::any_of(job.command, has_it);
}

Frame Suite::start_of(const TestCase& test) const {
  return bare_frame(
      test.cells, job_.read.board.rule.value_or(Rule()),
      topology_.is_finite() && !fixed_size_ ? topology_.resized(test.size) : topology_);
}

std::vector<TestCase> Suite::cases() const { return SuiteBuilder(*this).build(); }

}  // namespace life
