#include "base/numbers.hpp"
#include "life/read.hpp"
#include "life/simulation.hpp"
#include "life/write.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

Frame random_frame(Random& random) {
  const Size size{random.between(1, 140), random.between(1, 30)};
  Frame frame = frame_of({}, random.rule(false));
  if (random.one_in(2)) {
    frame.topology = random.board(size);
  } else if (random.one_in(4)) {
    frame.topology = Topology::parse("T0," + std::to_string(size.height));
  }
  frame.pattern = random.cells(frame.topology.is_finite() ? frame.topology.size() : size,
                               static_cast<int>(random.between(0, 4) * 25));
  const Integer far = random.one_in(3) ? power_of_two(90) : 1;
  if (frame.topology.size().width == 0)
    frame.pattern = frame.pattern.moved({far * random.between(-99, 99), 0});
  if (frame.topology.size().height == 0)
    frame.pattern = frame.pattern.moved({0, far * random.between(-99, 99)});
  frame.generation = far * random.between(0, 99);
  if (random.one_in(2)) frame.seed = ~static_cast<std::uint64_t>(random.between(0, 99));
  return frame;
}

WriteOptions as(Format format, CellStyle cells = CellStyle::rows, std::string glyphs = "*·") {
  return {format, {}, std::move(glyphs), cells};
}

}  // namespace

TEST_CASE("whole frames survive every format that holds them, and obey the pipe law", "[formats]") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const Frame frame = random_frame(random);
  const std::string later = to_string(advance(frame, 3));
  for (const WriteOptions& options :
       {as(Format::text), as(Format::text, CellStyle::rows, "!#"),
        as(Format::text, CellStyle::rows, "🌱="), as(Format::json),
        as(Format::json, CellStyle::list), as(Format::json, CellStyle::rle), as(Format::rle),
        as(Format::macrocell)}) {
    const std::string bytes = to_string(frame, options);
    CAPTURE(seed, bytes.substr(0, 400));
    Reader reader(bytes + bytes, "twice", {});
    const Frame copy = reader.next().value();
    CHECK(copy.pattern == frame.pattern);
    CHECK(to_string(copy, options) == bytes);
    CHECK(to_string(advance(reader.next().value(), 3)) == later);
    CHECK_FALSE(reader.next());
  }
}

TEST_CASE("cells survive the formats that hold only cells", "[formats]") {
  const int seed = GENERATE(range(0, 100));
  Random random(seed);
  const Size size{random.between(1, 90), random.between(1, 20)};
  const Pattern cells = random.cells(size, static_cast<int>(random.between(0, 4) * 25));
  const Frame board = frame_of(cells, {}, Topology::wrap(size));
  CAPTURE(seed);
  CHECK(to_string(parse(to_string(board, as(Format::grid)))) == to_string(board));
  CHECK(parse(to_string(board, as(Format::cells))).pattern == cells);
  const Frame moved = frame_of(cells.moved({-70, -3}), random.rule(false));
  CHECK(to_string(parse(to_string(moved, as(Format::life106)))) == to_string(moved));
}

TEST_CASE("name, author and comments survive conversion, and stay inside their lines",
          "[formats]") {
  const auto format = GENERATE(Format::rle, Format::cells, Format::life106, Format::macrocell);
  Frame frame = read("@acorn");
  frame.notes = {"Äcorn!", "A. N. Other", {"one", "", "x = 1, y = 1", "life gen=3"}};
  CHECK(parse(to_string(frame, as(format))).notes == frame.notes);

  frame.notes = {"a\n3o!", "b\r***", {"\x1b[2J\xff\n0 0"}};
  const std::string bytes = to_string(frame, as(format));
  CHECK(parse(bytes).pattern == frame.pattern);
  CHECK(bytes.find_first_of("\r\x1b\xff") == std::string::npos);
}

TEST_CASE(
    "RLE's size follows the cells rather than the box, and its lines stay within 70 characters",
    "[formats]") {
  const Frame far = advance(read("@acorn"), 1'000'000'000);
  const std::string bytes = to_string(far, as(Format::rle));
  CHECK(far.pattern.population() == 633);
  CHECK(far.pattern.bounds().value().width > 400'000'000);
  CHECK(bytes.size() < 10 * 633);
  CHECK(parse(bytes).pattern == far.pattern);
  for (std::size_t start = 0, end = 0; (end = bytes.find('\n', start)) != std::string::npos;
       start = end + 1)
    CHECK(end - start <= 70);
}

}  // namespace life::test
