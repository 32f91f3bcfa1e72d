// A Life program as a beginner might write it, with the mistakes that its arguments name.
// Usage: student GENERATIONS wrap|bounded [MISTAKE...] < board, where live cells are * and dead
// ones .
#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

class Student {
 public:
  explicit Student(std::set<std::string> habits) : habits_(std::move(habits)) {}

  [[nodiscard]] bool has(const std::string& habit) const { return habits_.contains(habit); }

  [[nodiscard]] Board step(Board board, bool is_first) const {
    Board next = board;
    const int height = static_cast<int>(board.size());
    const int width = static_cast<int>(board[0].size());
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const bool is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        if (is_border && has("frozen-border")) continue;
        int count = 0;
        for (int place = 0; place < 9; ++place) {
          if (has("short-loops") && (place % 3 == 2 || place / 3 == 2)) continue;
          if (place != 4 || has("counts-itself"))
            count += sees(board, x + place % 3 - 1, y + place / 3 - 1) ? 1 : 0;
        }
        const bool lives = board[y][x] == '*' ? count == 2 || count == 3
                                              : count == 3 || (count == 6 && has("wrong-rule"));
        next[y][x] = lives && !(is_border && has("dead-border")) ? '*' : '.';
        if (has("in-place") || (has("one-buffer") && !is_first)) board[y][x] = next[y][x];
      }
    }
    return next;
  }

  void print(const Board& board) const {
    const bool swaps = has("transposed");
    for (std::size_t row = 0; row < (swaps ? board[0].size() : board.size()); ++row) {
      for (std::size_t column = 0; column < (swaps ? board.size() : board[0].size()); ++column)
        std::cout << (swaps ? board[column][row] : board[row][column]);
      std::cout << "\n";
    }
    std::cout << "\n";
  }

 private:
  [[nodiscard]] bool sees(const Board& board, int x, int y) const {
    const int height = static_cast<int>(board.size());
    const int width = static_cast<int>(board[0].size());
    if (has("row-leak")) {
      const int index = y * width + x;
      return index >= 0 && index < width * height && board[index / width][index % width] == '*';
    }
    if (has("half-wrap") ? x < width && y < height : has("wrap") != has("other-topology")) {
      x = (x + width) % width;
      y = (y + height) % height;
    }
    const int least = has("blind-edge") ? 1 : 0;
    return x >= least && y >= least && x < width && y < height && board[y][x] == '*';
  }

  std::set<std::string> habits_;
};

}  // namespace

int main(int count, char** words) {
  const Student student({words + 2, words + count});
  Board board;
  for (std::string row; std::getline(std::cin, row);) board.push_back(row);
  const int generations = std::stoi(words[1]) + (student.has("off-by-one") ? 1 : 0);
  for (int generation = 0; generation < generations; ++generation) {
    if (student.has("trace")) student.print(board);
    const Board next = student.step(board, generation == 0);
    if (student.has("stops") && next == board) {
      std::cout << "Nothing changes any more.\n";
      return 0;
    }
    board = next;
  }
  student.print(board);
}
