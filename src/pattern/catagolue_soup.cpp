#include <sha2.h>

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "life/error.hpp"
#include "life/soup.hpp"

namespace life {
namespace {

/// A turn or a mirror. Where it negates a coordinate, its axis lies on cells or, with an offset of
/// 1, between them.
struct Map {
  Symmetry symmetry;
  Cell offset;

  Cell operator()(Cell cell) const {
    return {symmetry(cell).x - offset.x, symmetry(cell).y - offset.y};
  }
};

constexpr Map turn(int x, int y) { return {{-1, 0, 0, -1}, {x, y}}; }
constexpr Map mirror_x(int offset) { return {{-1, 0, 0, 1}, {offset, 0}}; }
constexpr Map mirror_y(int offset) { return {{1, 0, 0, -1}, {0, offset}}; }
constexpr Map quarter_turn(int offset) { return {{0, 1, -1, 0}, {0, offset}}; }
constexpr Map kDiagonal{{0, 1, 1, 0}, {}};

struct Recipe {
  std::string_view name;
  /// Each in turn adds the image of all the cells so far.
  std::vector<Map> maps;
  /// For the cells with x <= y, which otherwise are left out wherever the first map is `kDiagonal`.
  std::optional<Map> other_half = {};
  std::int64_t width = 16;  ///< of the rectangle that the 256 bits fill
};

const std::vector<Recipe>& recipes() {
  static const std::vector<Recipe> all{
      {"C1", {}},
      {"8x32", {}, {}, 32},
      {"C2_1", {turn(0, 0)}},
      {"C2_2", {turn(0, 1)}},
      {"C2_4", {turn(1, 1)}},
      {"C4_1", {quarter_turn(0), turn(0, 0)}},
      {"C4_4", {quarter_turn(1), turn(1, 1)}},
      {"D2_+1", {mirror_y(0)}},
      {"D2_+2", {mirror_y(1)}},
      {"D2_x", {kDiagonal}},
      {"D4_+1", {mirror_x(0), mirror_y(0)}},
      {"D4_+2", {mirror_x(1), mirror_y(0)}},
      {"D4_+4", {mirror_x(1), mirror_y(1)}},
      {"D4_x1", {kDiagonal, turn(0, 0)}, mirror_y(0)},
      {"D4_x4", {kDiagonal, turn(1, 1)}, mirror_y(1)},
      {"D8_1", {kDiagonal, mirror_x(0), mirror_y(0)}},
      {"D8_4", {kDiagonal, mirror_x(1), mirror_y(1)}},
      {"4x64", {}, {}, 64},
      {"2x128", {}, {}, 128},
      {"1x256", {}, {}, 256},
  };
  return all;
}

}  // namespace

std::vector<std::string_view> catagolue_symmetries() {
  std::vector<std::string_view> names;
  for (const Recipe& recipe : recipes()) names.push_back(recipe.name);
  return names;
}

Pattern CatagolueSoup::cells() const {
  const auto recipe = std::ranges::find(recipes(), symmetry, &Recipe::name);
  if (recipe == recipes().end())
    throw Error(formatted("{} is not one of Catagolue's usual symmetries; use {}", quote(symmetry),
                          one_of(catagolue_symmetries())));
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA2_CTX context{};
  SHA256Init(&context);
  SHA256Update(&context, reinterpret_cast<const std::uint8_t*>(seed.data()), seed.size());
  SHA256Final(digest.data(), &context);

  const std::int64_t width = recipe->width;
  const bool is_halved = !recipe->maps.empty() && recipe->maps[0].symmetry == kDiagonal.symmetry;
  std::vector<Cell> cells;
  for (std::int64_t bit = 0; bit < 256; ++bit) {
    const Cell cell{bit % width, bit / width};
    if ((digest[static_cast<std::size_t>(bit / 8)] >> (7 - bit % 8) & 1) == 0) continue;
    if (!is_halved || cell.x >= cell.y) cells.push_back(cell);
    if (recipe->other_half && cell.x <= cell.y) cells.push_back((*recipe->other_half)(cell));
  }
  for (const Map& map : recipe->maps) {
    for (std::size_t i = 0, count = cells.size(); i < count; ++i) cells.push_back(map(cells[i]));
  }
  return Pattern(std::move(cells));
}

}  // namespace life
