#include "cli/program.hpp"
#include "cli/verbs.hpp"

int main(int count, char** words) {
  using namespace life::cli;
  return run_program({words, static_cast<std::size_t>(count)}, run_verb);
}
