#include "base/wording.hpp"

#include <algorithm>
#include <atomic>

#include "base/text.hpp"

namespace life {
namespace {

constinit std::atomic<Wording> chosen_wording = as_flag;

}  // namespace

std::string as_flag(const Setting& setting) {
  std::string flag = setting.name == "generations" ? "-n"
                     : has_word("topology rule format output verbose", setting.name)
                         ? '-' + setting.name.substr(0, 1)
                         : "--" + setting.name;
  std::ranges::replace(flag, '_', '-');
  return setting.value.empty() ? flag : flag + ' ' + setting.value;
}

void set_wording(Wording wording) noexcept { chosen_wording = wording; }

std::string worded(std::string_view text, std::vector<Setting>* found) {
  std::string plain;
  for (std::size_t open = 0; (open = text.find("<<")) != text.npos;) {
    plain += text.substr(0, open);
    text.remove_prefix(open + 1);
    std::string_view rest = text.substr(1);
    const std::string_view name =
        take_while(rest, [](char32_t c) { return (c >= 'a' && c <= 'z') || c == '_'; });
    const bool has_value = take_prefix(rest, "=");
    // A value in quotes may hold any glyphs.
    const std::size_t end = rest.find(">>", rest.starts_with('\'') ? rest.find("'>>", 1) : 0);
    if (name.empty() || end == rest.npos || (end > 0 && !has_value)) {
      plain += '<';
      continue;
    }
    const Setting setting{std::string(name), std::string(rest.substr(0, end))};
    plain += chosen_wording.load()(setting);
    if (found != nullptr) found->push_back(setting);
    text = rest.substr(end + 2);
  }
  return plain += text;
}

}  // namespace life
