// A Life program in C, with habits and bugs that its arguments name: life HABIT [BUG...]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { kMost = 64 };
static int width = 22, height = 14;
static char board[kMost][kMost], next[kMost][kMost];
static char** words;

static int has(const char* word) {
  for (char** own = words; *own != NULL; ++own) {
    if (strcmp(*own, word) == 0) return 1;
  }
  return 0;
}

static int neighbours(int x, int y) {
  int count = 0;
  for (int j = -1; j <= 1; ++j) {
    for (int i = -1; i <= 1; ++i) {
      if ((i == 0 && j == 0) || (has("forgets-one") && i == 1 && j == 1)) continue;
      if (x + i >= 0 && y + j >= 0 && x + i < width && y + j < height) count += board[y + j][x + i];
    }
  }
  return count;
}

static void step(void) {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width - has("short-loop"); ++x) {
      const int count = neighbours(x, y) + (has("odd-column") && x == width - 1);
      const int lives = count == 3 || (board[y][x] && count == 2);
      if (lives || !has("never-clears")) next[y][x] = (char)lives;
    }
  }
  memcpy(board, next, sizeof board);
}

static void show(int generation) {
  if (has("colours")) printf("\033[H");
  if (has("numbered")) printf("\n=== Generation %d ===\n", generation);
  for (int y = 0; y < height; ++y) {
    if (has("numbered")) printf("%2d | ", y + 1);
    for (int x = 0; x < width; ++x) {
      if (has("colours")) {
        printf(board[y][x] ? "\033[41m  " : "\033[47m  ");
      } else {
        printf(board[y][x] ? "@ " : ". ");
      }
    }
    printf(has("colours") ? "\033[0m\n" : "\n");
  }
}

int main(int count, char** arguments) {
  words = arguments + (count > 0);
  FILE* const file = has("reads") ? fopen("data/start.txt", "r") : NULL;
  if (file != NULL && fscanf(file, "%d %d", &width, &height) != 2) return 1;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      char cell = rand() % 5 < 2 ? 'X' : '-';
      if (file != NULL && fscanf(file, " %c", &cell) != 1) return 1;
      board[y][x] = (char)(cell == 'X');
    }
  }
  for (int generation = 0;; ++generation) {
    show(generation);
    step();
    if (has("waits")) {
      printf("Press Enter to continue");
      fflush(stdout);
      getchar();
    }
    usleep(2000);
  }
}
