#include "life/sweep.hpp"

#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "life/error.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

constexpr std::uint64_t kBillion = 1'000'000'000;

unsigned outcomes_for_range(const Rule& rule) {
  const auto outcomes =
      rule.is_life_like() ? neighbourhood::outcomes_of(rule.table()) : std::nullopt;
  if (outcomes) return *outcomes;
  throw Error(
      formatted("a range goes through counts of the eight neighbours, and {} is not made of those "
                "alone; give two-state ends like B3/S23..B36/S238",
                rule.name()));
}

std::uint64_t parse_billionths(std::string_view text) {
  const double share = parse_decimal(trim(text));
  if (share > 1)
    throw Error(formatted("{} is over 1; give a share from 0 to 1, like 0.5", quote(text)));
  const double units = std::round(share * kBillion);
  if (std::abs(share * kBillion - units) > 1e-6 || (units == 0 && share > 0))
    throw Error(
        formatted("{} is finer than a soup can tell; use at most nine decimals", quote(text)));
  return static_cast<std::uint64_t>(units);
}

}  // namespace

RuleRange::RuleRange(const Rule& least, const Rule& most)
    : least_(outcomes_for_range(least)), free_(outcomes_for_range(most) ^ least_) {
  if ((free_ & least_) == 0) return;
  const auto lacked = static_cast<unsigned>(std::countr_zero(free_ & least_));
  throw Error(
      formatted("{} has {}{}, which {} lacks, so no rule lies between them; put the rule with "
                "fewer conditions first",
                least.name(), lacked < neighbourhood::kSurvival ? 'B' : 'S',
                lacked % neighbourhood::kSurvival, most.name()));
}

std::uint64_t RuleRange::size() const noexcept { return std::uint64_t{1} << std::popcount(free_); }

Rule RuleRange::at(std::uint64_t index) const {
  using namespace neighbourhood;
  unsigned outcomes = least_;
  for (unsigned digit = 0; digit < kOutcomes; ++digit) {
    const unsigned outcome = 1U << (digit + kSurvival) % kOutcomes;
    if ((free_ & outcome) == 0) continue;
    outcomes |= index % 2 == 0 ? 0 : outcome;
    index /= 2;
  }
  return Rule(table_of(outcomes));
}

DensityRange DensityRange::parse(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::size_t colon = text.find(':', dots);
  if (colon == std::string_view::npos)
    throw Error(
        formatted("{} is not a range with a step; write it like 0.1..0.9:0.05", quote(text)));
  DensityRange range;
  range.first_ = parse_billionths(text.substr(0, dots));
  const std::uint64_t last = parse_billionths(text.substr(dots + 2, colon - dots - 2));
  range.step_ = parse_billionths(text.substr(colon + 1));
  if (range.step_ == 0) throw Error("a step of 0 would never end; give one like 0.05");
  if (last < range.first_)
    throw Error(formatted("the range {} runs backwards; put the lower number first", quote(text)));
  range.count_ = (last - range.first_) / range.step_ + 1;
  return range;
}

double DensityRange::at(std::uint64_t index) const noexcept {
  return static_cast<double>(first_ + index * step_) / kBillion;
}

}  // namespace life
