#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

#include "base/stop.hpp"

namespace life {

/// Union-find. Each set is named by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
  }

  std::size_t find(std::size_t member) noexcept {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// False if they were together already.
  bool unite(std::size_t a, std::size_t b) noexcept {
    a = find(a);
    b = find(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  /// The members of each set, in order.
  std::vector<std::vector<std::size_t>> sets() {
    std::vector<std::vector<std::size_t>> result;
    std::vector<std::size_t> index(parents_.size());
    for (std::size_t member = 0; member < parents_.size(); ++member) {
      stop_point();
      if (find(member) == member) {
        index[member] = result.size();
        result.emplace_back();
      }
      result[index[find(member)]].push_back(member);
    }
    return result;
  }

 private:
  std::vector<std::size_t> parents_;
};

}  // namespace life
