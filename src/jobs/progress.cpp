#include "jobs/progress.hpp"

#include "base/numbers.hpp"
#include "base/stop.hpp"

namespace life {
namespace {

std::string describe_time(double seconds) {
  if (seconds < 120) return formatted("{:.0f} s", seconds);
  if (seconds < 7200) return formatted("{:.0f} min", seconds / 60);
  return seconds < 3e7 ? formatted("{:.0f} h", seconds / 3600) : "over a year";
}

}  // namespace

std::string short_number(const Integer& value) {
  constexpr std::size_t kLongest = 12;
  std::string digits = value.get_str();
  if (digits.size() > kLongest)
    return formatted("{}.{}e{}", digits[0], digits.substr(1, 2), digits.size() - 1);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string describe_pace(const Integer& done, const Integer& total, double seconds) {
  constexpr int kScale = 1000;
  const auto milliseconds = static_cast<std::int64_t>(seconds * kScale) + 1;
  std::string text = done * kScale < milliseconds * 10
                         ? formatted("{:.2g}/s", done.get_d() / seconds)
                         : short_number(done * kScale / milliseconds) + "/s";
  if (done <= 0 || total <= done) return text;
  const auto left =
      static_cast<double>(at_most((total - done) * milliseconds / done, std::uint64_t{1} << 50U));
  return formatted("{}, {} left", text, describe_time(left / kScale));
}

std::string describe_progress(const Progress& progress) {
  if (progress.engine == kNoEngine) return "working";
  return formatted("generation {}, {}, {}", short_number(progress.generation), progress.engine,
                   format_bytes(static_cast<double>(progress.memory)));
}

}  // namespace life
