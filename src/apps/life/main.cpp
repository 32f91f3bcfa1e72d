#include "apps/life/program.hpp"
#include "apps/life/verbs.hpp"

namespace {

using namespace life::cli;

void dispatch(const Arguments& arguments, Console& console) {
  if (arguments.verb == "run") return run_verb(arguments, console);
  if (arguments.verb == "check") return check_verb(arguments, console);
  if (arguments.verb == "diff") return diff_verb(arguments, console);
  if (arguments.verb == "grade") return grade_verb(arguments, console);
  if (arguments.verb == "info") return info_verb(arguments, console);
  if (arguments.verb == "census") return census_verb(arguments, console);
  if (arguments.verb == "play") return play_verb(arguments, console);
  patterns_verb(arguments, console);
}

}  // namespace

int main(int count, char** words) {
  reserve_standard_descriptors();
  return run_program({words, static_cast<std::size_t>(count)}, dispatch);
}
