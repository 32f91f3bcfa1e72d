#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "life/picture.hpp"
#include "life/read.hpp"
#include "life/simulation.hpp"
#include "pattern/boxes.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<unsigned char> brightness;
  std::vector<unsigned char> channels = {};  // red, green and blue

  /// The cells that the dark pixels stand for. Every pixel of a cell must agree.
  [[nodiscard]] Pattern cells(int scale, const Point& corner) const {
    std::vector<Cell> live;
    int dark = 0;
    for (int i = 0; i < width * height; ++i) {
      if (brightness[i] >= 128) continue;
      live.push_back({i % width / scale, i / width / scale});
      ++dark;
    }
    const Pattern pattern(live);
    CHECK(pattern.population() * scale * scale == dark);
    return pattern.moved(corner);
  }
};

Image decode_png(const std::string& bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  REQUIRE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0);
  png.format = PNG_FORMAT_RGB;
  std::vector<unsigned char> channels(std::size_t{png.width} * png.height * 3);
  REQUIRE(png_image_finish_read(&png, nullptr, channels.data(), 0, nullptr) != 0);
  Image image{static_cast<int>(png.width), static_cast<int>(png.height), {}, channels};
  for (std::size_t green = 1; green < channels.size(); green += 3)
    image.brightness.push_back(channels[green]);
  return image;
}

std::vector<Image> decode_gif(const std::string& path, int hundredths) {
  int error = 0;
  GifFileType* const gif = DGifOpenFileName(path.c_str(), &error);
  REQUIRE(gif != nullptr);
  REQUIRE(DGifSlurp(gif) == GIF_OK);
  std::vector<Image> frames;
  for (int i = 0; i < gif->ImageCount; ++i) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, i, &control);
    CHECK(control.DelayTime == hundredths);
    Image image = i > 0 ? frames.back()
                        : Image{gif->SWidth, gif->SHeight,
                                std::vector<unsigned char>(static_cast<std::size_t>(gif->SWidth) *
                                                           gif->SHeight)};
    image.channels.resize(3 * image.brightness.size());
    const GifImageDesc& patch = gif->SavedImages[i].ImageDesc;
    for (int at = 0; at < patch.Width * patch.Height; ++at) {
      const int colour = gif->SavedImages[i].RasterBits[at];
      if (colour == control.TransparentColor) continue;
      const std::size_t pixel =
          (patch.Top + at / patch.Width) * image.width + patch.Left + at % patch.Width;
      const auto [red, green, blue] = gif->SColorMap->Colors[colour];
      image.brightness[pixel] = green;
      std::ranges::copy(std::array{red, green, blue}, &image.channels[3 * pixel]);
    }
    frames.push_back(image);
  }
  DGifCloseFile(gif, &error);
  return frames;
}

}  // namespace

TEST_CASE("a PNG's pixels are the cells", "[formats]") {
  const Sandbox sandbox;
  const Pattern soup = advance(Soup{{70, 33}, 4}.frame(), 9).pattern;
  const Image whole = decode_png(
      sandbox.output("life run --soup 70x33 --seed 4 -n 9 --scale 3 -o a.png; cat a.png"));
  CHECK(std::pair(whole.width, whole.height) == std::pair(210, 99));
  CHECK(whole.cells(3, {}) == soup);
  const Image part = decode_png(
      sandbox.output("life run --soup 70x33 --seed 4 -n 9 --scale 1 --view -2,5,20,10 -f png"));
  CHECK(part.cells(1, {-2, 5}) == soup.cropped({-2, 5, 20, 10}));

  const Image roomy = decode_png(sandbox.output("life run @glider -n 0 -f png"));
  REQUIRE(roomy.width == 10 * 24 + 1);
  for (int i = 0; i < 100; ++i)
    CHECK((roomy.brightness[(i / 10 * 24 + 12) * roomy.width + i % 10 * 24 + 12] < 128) ==
          read("@glider").pattern.contains({i % 10, i / 10}));
  CHECK(roomy.brightness[24] < roomy.brightness[roomy.width + 1]);  // a grid line, and a dead cell
}

TEST_CASE("a GIF's frames have the pixels of the same frames as PNG", "[formats]") {
  const std::string options = GENERATE(
      as<std::string>(), "--soup 20x9", "--soup 90x120", "@block",
      "--soup 20x20 -r 345/2/9 --theme dark --trail", "@lwss --follow", "--soup 20x20 -r /2/256",
      "@wireworld-clock", "@gosper-gun --view 0,0,3000,40", "--soup 20x20 -r Grey.rule",
      "--soup 20x20 -r Grey.rule --trail", "--soup 20x20 -r 23/3/30 --theme mono",
      "@xq4_153 --with @lwss 1500,900", "--soup 300x300 --scale 2");
  const Sandbox sandbox;
  // The grid is a quarter of the way from the background to grey, which is state 2's colour here.
  sandbox.write("Grey.rule",
                "@RULE Grey\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n"
                "var a={0,1,2}\nvar b={0,1,2}\n0,1,a,1\n1,a,b,2\n2,a,b,0\n"
                "@COLORS\n0 0 0 0\n1 255 255 255\n2 32 32 32\n");
  const std::string run = "life run -n 6 " + options;
  sandbox.output(run + " -o a.gif; " + run + " --split -o %d.png");
  const auto frames = decode_gif(sandbox.path("a.gif"), 10);
  REQUIRE(frames.size() == 7);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    CAPTURE(options, i);
    CHECK((frames[i].channels == decode_png(sandbox.read(std::to_string(i) + ".png")).channels));
  }
}

TEST_CASE("each state has its own colour, and a table's are kept", "[formats]") {
  const Sandbox sandbox;
  const Image decay =
      decode_png(sandbox.output("echo 'A.BCD' | life run -r /2/5 -n 0 --scale 1 -f png"));
  CHECK(std::set(decay.brightness.begin(), decay.brightness.end()).size() == 5);
  sandbox.write("Still.rule",
                "@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n"
                "@COLORS\n0 0 7 0\n1 0 100 0\n2 0 200 0\n");
  const Image own =
      decode_png(sandbox.output("echo 'A.B' | life run -r Still.rule --scale 1 -f png"));
  CHECK(own.brightness == std::vector<unsigned char>{100, 7, 200});
}

TEST_CASE("a trail fades with the time since a cell was live", "[formats]") {
  const Image image = decode_png(
      Sandbox().output("life run @lwss -n 100 --trail --scale 1 --view 30,2,20,1 -f png"));
  CHECK(image.brightness.front() == 255);
  CHECK(std::is_sorted(image.brightness.begin(), image.brightness.end(), std::greater<>()));
  CHECK(std::set(image.brightness.begin(), image.brightness.end()).size() > 5);
}

TEST_CASE("the view follows a ship, and stays on the core while gliders leave", "[formats]") {
  const Sandbox sandbox;
  for (const std::string ship :
       {"@glider", "@lwss", "@lwss --rotate 90 -t bounded --size 900x900"}) {
    const std::string run = "life run " + ship + " --follow -f png -n ";
    CHECK(sandbox.output(run + "1") == sandbox.output(run + "405"));
    CHECK(sandbox.output(run + "1") != sandbox.output(run + "2"));
  }
  const Image core =
      decode_png(sandbox.output("life run @r-pentomino -n 9000 --follow --scale 1 -f png"));
  CHECK(core.width < 150);
  CHECK(core.cells(1, {}).population() == 116 - 6 * 5);
}

TEST_CASE("an SVG's lines are the cells", "[formats]") {
  const std::string svg = Sandbox().output(
      "life run --soup 40x9 -n 3 --scale 2 -o a.svg; xmllint --noout a.svg && cat a.svg");
  std::vector<Cell> cells;
  std::istringstream lines(svg.substr(svg.find(" d=\"") + 4));
  for (char letter = 0; lines >> letter && letter == 'M';) {
    int x = 0;
    double y = 0;
    int length = 0;
    lines >> x >> y >> letter >> length;
    for (int i = 0; i < length; ++i) cells.push_back({x + i, static_cast<int>(y)});
  }
  CHECK(Pattern(cells) == advance(Soup{{40, 9}, 0}.frame(), 3).pattern);
}

TEST_CASE("a page shows the cells of its run in a browser", "[browser]") {
  CHECK(Sandbox().output("/usr/bin/python3 '" + source_path("tests/pictures/browser.py").string() +
                         "'") == "ok\n");
}

TEST_CASE("a vast pattern is shaded by density, the same from rows and from a quadtree",
          "[formats]") {
  const Sandbox sandbox;
  const std::string command =
      "life run @gosper-gun -n 40000 --view -13,-7,12000,12000 -f png --engine ";
  const std::string bytes = sandbox.output(command + "sparse");
  CHECK(sandbox.output(command + "hashlife") == bytes);
  const Image image = decode_png(bytes);
  REQUIRE(image.width == 1500);
  std::vector<bool> occupied(image.brightness.size());
  for (const Point& cell : advance(read("@gosper-gun"), 40000).pattern.cells())
    occupied[(cell.y.get_si() + 7) / 8 * 1500 + (cell.x.get_si() + 13) / 8] = true;
  CHECK(std::ranges::equal(occupied, image.brightness,
                           [](bool live, int brightness) { return live == (brightness < 255); }));
  CHECK(decode_png(sandbox.output("life run @gosper-gun -n 1e30 -f png")).width <= 2048);
}

TEST_CASE("every frame of a GIF is its generation, in one viewport that holds the run",
          "[formats]") {
  const Sandbox sandbox;
  sandbox.output(
      "life run @lwss -n 13 --scale 2 --delay 70 -o a.gif; life run @glider -n 13 --every 5 -o "
      "b.gif");
  const auto frames = decode_gif(sandbox.path("a.gif"), 7);
  REQUIRE(frames.size() == 14);
  Box all = read("@lwss").pattern.bounds().value();
  for (int i = 0; i < 14; ++i)
    all = enclose(all, advance(read("@lwss"), i).pattern.bounds().value());
  CHECK(frames[0].width == 2 * all.width);
  for (int i = 0; i < 14; ++i)
    CHECK(frames[i].cells(2, all.corner()) == advance(read("@lwss"), i).pattern);
  CHECK_HAS(sandbox.read("a.gif"), "NETSCAPE2.0");
  CHECK(decode_gif(sandbox.path("b.gif"), 10).size() == 4);
}

TEST_CASE("a plot is well-formed SVG with its axes and lifespan", "[formats]") {
  const Sandbox sandbox;
  sandbox.write("odd.rle", "#N <a & \"b\">\xff\nx = 3, y = 3\nb2o$2o$bo!");
  const std::string svg =
      sandbox.output("life info odd.rle --plot a.svg >/dev/null; xmllint --noout a.svg; cat a.svg");
  for (const char* part : {">generation<", ">population<", ">lifespan 1103<", "<polyline"})
    CHECK_HAS(svg, part);
}

TEST_CASE("the library draws what the command does, and passes on a sink's failure", "[formats]") {
  const Sandbox sandbox;
  const Frame start = read("@glider");
  const PictureOptions options{Box{0, 0, 6, 5}, 3, 40};
  std::string png;
  write_png(start, options, [&](std::string_view bytes) { png += bytes; });
  CHECK((png == sandbox.output("life run @glider -n 0 --view 0,0,6,5 --scale 3 -f png")));
  std::string gif;
  GifWriter writer(start.topology, {}, options, [&](std::string_view bytes) { gif += bytes; });
  for (const int generation : {0, 1}) writer.add(advance(start, generation).pattern);
  writer.finish();
  CHECK((gif == sandbox.output("life run @glider --view 0,0,6,5 --scale 3 --delay 40 -f gif")));
  CHECK_HAS(error_of([&] { writer.add({}); }), "finished");
  CHECK(error_of([&] { write_png(start, {}, [](std::string_view) { throw Error("full"); }); }) ==
        "full");
}

}  // namespace life::test
