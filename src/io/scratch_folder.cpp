#include "io/scratch_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <map>
#include <vector>

#include "io/output_file.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

void mirror(const fs::path& source, const fs::path& copy, std::span<const fs::path> own) {
  std::error_code failure;
  fs::create_directories(copy, failure);
  if (failure) throw WriteError(copy.string(), failure.value());
  std::map<fs::path, std::vector<fs::path>> own_inside;
  for (const fs::path& path : own) {
    std::vector<fs::path>& inner = own_inside[*path.begin()];
    if (path.has_parent_path()) inner.push_back(path.lexically_relative(*path.begin()));
  }
  for (const auto& [name, inner] : own_inside) {
    if (!inner.empty()) mirror(source / name, copy / name, inner);
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(source, failure)) {
    const fs::path name = entry.path().filename();
    if (!own_inside.contains(name)) fs::create_symlink(entry.path(), copy / name, failure);
  }
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = fs::absolute(fs::temp_directory_path() / "life-grade-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw WriteError(name, errno);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code failure;
  fs::remove_all(path_, failure);
}

fs::path ScratchFolder::mirror_working_folder(std::span<const fs::path> own) const {
  fs::path copy = path_ / "work";
  mirror(fs::current_path(), copy, own);
  return copy;
}

}  // namespace life
