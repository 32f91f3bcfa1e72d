#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/frame.hpp"
#include "life/simulation.hpp"

namespace life {

/// How far the analyses look unless told otherwise.
inline constexpr int kDefaultLimit = 100'000;

/// The first generation that repeats an earlier one: moved or not, where the board is infinite.
struct Repeat {
  Integer after;  ///< generations from the start to the repeat
  Integer period;
};

/// None if there is no repeat within `limit` generations. A repeat is confirmed cell by cell.
[[nodiscard]] std::optional<Repeat> find_repeat(const Frame& start, const Integer& limit,
                                                const Resources& resources = {});

/// What a pattern is. Only what has been established is filled in.
struct Identity {
  enum class Kind { still_life, oscillator, spaceship, dies, settles, unknown };

  Kind kind = Kind::unknown;
  std::optional<Integer> period;      ///< the least
  std::optional<Point> displacement;  ///< in one period
  std::string speed;
  std::string apgcode;
  std::string name;
  /// Generations until the population is periodic for good. For `dies` and `settles`.
  std::optional<Integer> lifespan;
  std::optional<Integer> final_population;  ///< at the lifespan
};

/// As `life info` prints it: `still-life`, `oscillator` and so on.
[[nodiscard]] std::string_view kind_name(Identity::Kind kind) noexcept;
[[nodiscard]] Identity identify(const Frame& start, const Integer& limit = kDefaultLimit,
                                const Resources& resources = {});
/// The common name of an object, or nothing.
[[nodiscard]] std::string_view common_name(std::string_view apgcode, const Rule& rule) noexcept;

class Classifier;

/// Counts of the objects that starts leave behind, by apgcode.
class Census {
 public:
  struct Entry {
    std::string apgcode;
    std::string name;  ///< empty if it has none
    Integer count;
    std::optional<std::uint64_t> seed;  ///< the lowest that made one

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// Runs a start until it settles, and counts its objects, or else counts it as `unsettled`.
  void add(const Frame& start, const Integer& limit = kDefaultLimit,
           const Resources& resources = {});
  void add(const Entry& entry);
  void add(const Census& other);

  /// Commonest first, then by apgcode.
  [[nodiscard]] std::vector<Entry> entries() const;

 private:
  friend struct CensusParts;

  std::map<std::string, Entry, std::less<>> entries_;
  std::shared_ptr<Classifier> classifier_;  // the shapes seen so far, which only saves time
};

}  // namespace life
