// The rival of `bench/run reverse`: the usual encoding of Life, given to CaDiCaL as it comes.
// It reads 25x25 tori of 0 and 1, and prints how many have a predecessor.
#include <array>
#include <bit>
#include <cadical.hpp>
#include <iostream>
#include <string>

namespace {

constexpr int kSide = 25;

/// 106 clauses for a live cell, and 84 for a dead one.
void add_cell(CaDiCaL::Solver& solver, int x, int y, bool is_live) {
  const auto variable = [&](int place) {
    return 1 + (y + place / 3 - 1 + kSide) % kSide * kSide + (x + place % 3 - 1 + kSide) % kSide;
  };
  // Either a cell of `live` is dead, or a cell of `dead` is live.
  const auto forbid = [&](unsigned live, unsigned dead) {
    for (int place = 0; place < 9; ++place) {
      if (((live | dead) >> place & 1U) != 0)
        solver.add((live >> place & 1U) != 0 ? -variable(place) : variable(place));
    }
    solver.add(0);
  };
  constexpr unsigned kCentre = 16;
  constexpr unsigned kAround = 511 - kCentre;
  for (unsigned some = 0; some <= kAround; ++some) {
    const int count = (some & kCentre) == 0 ? std::popcount(some) : 0;
    if (is_live && count == 4) forbid(some, 0);
    if (is_live && count == 7) forbid(0, some);
    if (is_live && count == 6) forbid(0, some | kCentre);
    if (!is_live && count == 3) forbid(some, kAround - some);
    // With a third neighbour it would live too, so one of the others may be anything.
    if (!is_live && count == 2) forbid(some | kCentre, (kAround - some) & (kAround - some - 1));
  }
}

}  // namespace

int main() {
  int found = 0;
  for (std::array<std::string, kSide> rows; std::cin >> rows[0];) {
    for (std::size_t y = 1; y < rows.size(); ++y) std::cin >> rows[y];
    CaDiCaL::Solver solver;
    solver.set("quiet", 1);
    for (int y = 0; const std::string& row : rows) {
      for (int x = 0; const char cell : row) add_cell(solver, x++, y, cell == '1');
      ++y;
    }
    found += solver.solve() == 10 ? 1 : 0;
  }
  std::cout << found << '\n';
}
