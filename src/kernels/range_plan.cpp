#include "kernels/range_plan.hpp"

#include <algorithm>

namespace life {
namespace {

using Term = RangeProgram::Term;

/// How a count changes from one row to the next, in terms of cells or of running sums.
std::vector<Term> terms_for(const std::vector<std::int8_t>& weights, unsigned range, bool sums) {
  const int side = 2 * static_cast<int>(range) + 1;
  const auto weight = [&](int back, int x) {
    const bool is_inside = back >= 0 && back < side && x >= 0 && x < side;
    return is_inside ? int{weights[static_cast<std::size_t>(side - 1 - back) *
                                       static_cast<std::size_t>(side) +
                                   static_cast<std::size_t>(x)]}
                     : 0;
  };
  const auto change = [&](int back, int x) { return weight(back, x) - weight(back - 1, x); };
  std::vector<Term> terms;
  for (int back = 0; back <= side; ++back) {
    for (int x = -1; x < side; ++x) {
      if (const int factor = change(back, x) - (sums ? change(back, x + 1) : 0))
        terms.push_back({static_cast<std::uint32_t>(back),
                         static_cast<std::uint32_t>(int{RangeProgram::kLead} + x), factor});
    }
  }
  std::ranges::stable_sort(terms, {}, [](const Term& term) {
    return term.weight == 1 ? 0 : (term.weight == -1 ? 1 : 2);
  });
  return terms;
}

/// An empty list becomes one count that cannot occur.
std::vector<RangeProgram::Interval> intervals_for(const std::vector<CountingRule::Counts>& list,
                                                  std::int64_t most) {
  std::vector<RangeProgram::Interval> intervals;
  intervals.reserve(list.size());
  for (const auto [first, last] : list)
    intervals.push_back(
        {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last - first)});
  if (list.empty()) intervals.push_back({static_cast<std::uint32_t>(most + 1), 0});
  return intervals;
}

}  // namespace

RangePlan::RangePlan(const CountingRule& rule, unsigned states) {
  constexpr std::size_t kTermsWorthOfSums = 10;
  std::int64_t most = 0;
  std::int64_t spread = 0;
  for (const std::int8_t weight : rule.weights[0]) {
    most += std::max<std::int64_t>(weight, 0);
    spread += std::abs(weight);
  }
  const std::vector<Term> plain = terms_for(rule.weights[0], rule.range, false);
  std::int64_t largest_change = 0;  // as much enters as leaves
  for (const Term& term : plain) largest_change += std::max(term.weight, 0);

  program_.range = rule.range;
  program_.uses_sums =
      terms_for(rule.weights[0], rule.range, true).size() + kTermsWorthOfSums < plain.size();
  program_.phases = rule.weights.size();
  for (std::size_t phase = 0; phase < program_.phases; ++phase) {
    const auto& terms = terms_[phase] =
        terms_for(rule.weights[phase], rule.range, program_.uses_sums);
    program_.terms[phase] = {
        terms.data(), static_cast<std::size_t>(std::ranges::count(terms, 1, &Term::weight)),
        static_cast<std::size_t>(std::ranges::count(terms, -1, &Term::weight)), terms.size()};
  }
  births_ = intervals_for(rule.births, most);
  survivals_ = intervals_for(rule.survivals, most);
  program_.births = {births_.data(), births_.size()};
  program_.survivals = {survivals_.data(), survivals_.size()};
  program_.fills_empty_space = std::ranges::any_of(
      births_,
      [](const RangeProgram::Interval& counts) { return 0 - counts.first <= counts.length; });
  program_.last_state = static_cast<std::uint8_t>(states - 1);
  if (spread >= UINT16_MAX) {
    program_.widths = 3;
  } else if (spread >= UINT8_MAX) {
    program_.widths = largest_change <= INT8_MAX ? 1 : 2;
  }
}

std::size_t RangePlan::scratch_bytes(std::size_t width) const noexcept {
  const std::size_t pitch = RangeProgram::kLead + width + 2 * program_.range + 255;
  return (2 * program_.range + 7) * pitch * sizeof(std::uint32_t) +
         std::max(terms_[0].size(), terms_[1].size()) * sizeof(void*);
}

}  // namespace life
