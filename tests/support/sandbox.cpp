#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace life::test {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

fs::path source_path(const std::string& relative) { return fs::path(LIFE_SOURCE_DIR) / relative; }

std::string program_folder() {
  const char* const wrapper = std::getenv("LIFE_TEST_BIN");
  return wrapper != nullptr ? wrapper : LIFE_BINARY_DIR;
}

Sandbox::Sandbox() {
  std::string name = (fs::temp_directory_path() / "life-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  root_ = name;
  fs::create_directory(root_ / "work");
  fs::copy(source_path("patterns"), root_ / "work" / "patterns");
}

Sandbox::~Sandbox() {
  std::error_code failure;
  fs::remove_all(root_, failure);
}

Outcome Sandbox::run(const std::string& command) const {
  std::ofstream(root_ / "script") << command << '\n';
  const std::string line = "cd '" + path("") + "' && PATH='" + program_folder() +
                           "':\"$PATH\" bash ../script </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());
  return {read_file(root_ / "out"), read_file(root_ / "err"),
          WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
}

std::string Sandbox::output(const std::string& command) const {
  const Outcome outcome = run("set -eo pipefail; " + command);
  if (outcome.code != 0)
    throw std::runtime_error(command + "\nexited " + std::to_string(outcome.code) + ": " +
                             outcome.err + outcome.out.substr(0, 2000));
  return outcome.out;
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

}  // namespace life::test
