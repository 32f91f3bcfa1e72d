#include "apps/life/program.hpp"

int main(int count, char** words) {
  life::cli::reserve_standard_descriptors();
  return life::cli::run_program({words, static_cast<std::size_t>(count)}, life::Backend());
}
