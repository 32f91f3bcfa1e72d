#include "jobs/frame_files.hpp"

#include "base/formatted.hpp"
#include "io/byte_source.hpp"
#include "io/descriptor.hpp"
#include "verify/check.hpp"

namespace life {

FrameFiles::FrameFiles(const std::string& name, const Inputs& inputs) {
  const std::size_t open = name.find('%');
  const std::size_t close =
      open == std::string::npos ? open : name.find_first_not_of("0123456789", open + 1);
  if (close == std::string::npos || name[close] != 'd' || close - open > 3 ||
      name.rfind('%') != open)
    throw Error("the name needs one place for the frame's number, as in <<output='frame%04d.png'>>",
                {"<<split>>"});
  before_ = name.substr(0, open);
  after_ = name.substr(close + 1);
  digits_ = std::stoul('0' + name.substr(open + 1, close - open - 1));
  for (const CheckTarget& file : find_targets(inputs.names))
    inputs_.insert(file_identity(input_path(file.input)));
  for (const Addition& addition : inputs.additions) inputs_.insert(file_identity(addition.input));
  inputs_.erase("");
}

OutputFile& FrameFiles::open_next() {
  const std::string path = formatted("{}{:0>{}}{}", before_, next_, digits_, after_);
  if (inputs_.contains(file_identity(path)))
    throw WriteError("this file is also an input; name another", path);
  ++next_;
  return file_.emplace(path);
}

}  // namespace life
