#pragma once

#include <filesystem>
#include <string>

namespace life::test {

struct Outcome {
  std::string out;
  std::string err;
  int code = 0;
};

/// A scratch folder in which to run the real `life`, as a user's shell would.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  Outcome run(const std::string& command) const;  // NOLINT(modernize-use-nodiscard)
  /// The output of a command that must succeed.
  std::string output(const std::string& command) const;  // NOLINT(modernize-use-nodiscard)

  [[nodiscard]] std::string path(const std::string& name) const {
    return (root_ / "work" / name).string();
  }
  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

std::string read_file(const std::filesystem::path& path);
std::filesystem::path source_path(const std::string& relative);
/// The folder that holds `life`. LIFE_TEST_BIN overrides it, for an emulator's wrapper.
std::string program_folder();

}  // namespace life::test
