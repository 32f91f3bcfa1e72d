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
  enum class Kind { still_life, oscillator, spaceship, dies, settles, unknown, gun, puffer, rake };

  Kind kind = Kind::unknown;
  std::optional<Integer> period;      ///< the least
  std::optional<Point> displacement;  ///< in one period
  std::string speed;
  std::string apgcode;
  std::string name;
  /// Generations until the population is periodic for good. For `dies` and `settles`.
  std::optional<Integer> lifespan;
  std::optional<Integer> final_population;  ///< at the lifespan
  /// What a gun, a puffer or a rake sends out in one period: counts by apgcode.
  std::map<std::string, Integer> emits = {};
};

/// As `life info` prints it: `still-life`, `oscillator` and so on.
[[nodiscard]] std::string_view kind_name(Identity::Kind kind) noexcept;
[[nodiscard]] Identity identify(const Frame& start, const Integer& limit = kDefaultLimit,
                                const Resources& resources = {});

/// The figures of a LifeWiki infobox. docs/analysis.md defines them, and says where each applies.
struct Statistics {
  std::optional<double> heat;
  std::optional<double> volatility;
  std::optional<Integer> rotor;
  std::optional<Integer> stator;
  std::optional<Integer> mod;
  std::string symmetry;
  std::optional<Integer> min_population;
  std::optional<Integer> max_population;
  std::optional<double> growth;            ///< in cells a generation
  std::optional<Integer> settled;          ///< generations until the cells are periodic for good
  std::optional<Integer> last_population;  ///< of an `unknown` pattern, as far as it was run
};

/// `identity` must be what `identify` gave for this start and limit.
[[nodiscard]] Statistics measure(const Frame& start, const Identity& identity,
                                 const Integer& limit = kDefaultLimit,
                                 const Resources& resources = {});

/// Every rule that has all the conditions of one, and none that the other lacks.
struct RuleBounds {
  Rule least;
  Rule greatest;
};

/// The isotropic rules in which a periodic pattern, a gun, a puffer or a rake runs as it does. None
/// for any other pattern, or if its own rule is not isotropic with two states.
[[nodiscard]] std::optional<RuleBounds> find_rule_range(const Frame& start,
                                                        const Integer& limit = kDefaultLimit,
                                                        const Resources& resources = {});

/// One of the things that a start leaves behind.
struct CensusObject {
  std::string apgcode;            ///< or `unsettled`, or `unclassified`
  std::optional<Point> position;  ///< the top-left of its cells
  Integer generation;             ///< at which it lies there
};

/// Runs a start until it settles, and lists what `Census` would count, from the top down.
[[nodiscard]] std::vector<CensusObject> list_objects(const Frame& start,
                                                     const Integer& limit = kDefaultLimit,
                                                     const Resources& resources = {});

/// The same, as `Census::count_growth` counts them.
[[nodiscard]] std::vector<CensusObject> list_objects_with_growth(
    const Frame& start, const Integer& limit = kDefaultLimit, const Resources& resources = {});

/// The common name of an object, or nothing.
[[nodiscard]] std::string_view common_name(std::string_view apgcode, const Rule& rule) noexcept;

/// Counts of the objects that starts leave behind, by apgcode.
class Census {
 public:
  struct Entry {
    std::string apgcode;
    std::string name;  ///< empty if it has none
    Integer count;
    std::optional<std::uint64_t> seed;  ///< the lowest that made one
    /// In place of `seed`, for Catagolue's soups.
    std::string seed_text = {};
    std::string symmetry = {};

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// Runs a start until it settles, and counts its objects, or else counts it as `unsettled`.
  void add(const Frame& start, const Integer& limit = kDefaultLimit,
           const Resources& resources = {});
  void add(const Entry& entry);
  void add(const Census& other);

  /// Commonest first, then by apgcode.
  [[nodiscard]] std::vector<Entry> entries() const;

  /// From now on, guns, puffers and rakes count under their `yl` codes, and not as `unsettled`.
  void count_growth() noexcept { counts_growth_ = true; }
  /// From now on, it keeps up to this many seeds of each object. It drops any that it has beyond.
  void keep_seeds(std::size_t most);
  [[nodiscard]] bool keeps_seeds() const noexcept { return most_seeds_ > 0; }
  /// The lowest that were kept, in order. Only the members about seeds are filled in.
  [[nodiscard]] std::vector<Entry> seeds_of(std::string_view apgcode) const;

 private:
  void add_seed(std::string_view apgcode, const Entry& entry);

  bool counts_growth_ = false;
  std::size_t most_seeds_ = 0;
  std::map<std::string, std::vector<Entry>, std::less<>> seeds_;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace life

#if defined(LIFE_API_VERSION) && LIFE_API_VERSION == 100
#include "life/release_1_0.hpp"

namespace life::release_1_0 {
template <>
inline constexpr auto kMembers<Identity> = std::tuple(&Identity::kind, &Identity::period,
                                                      &Identity::displacement, &Identity::speed,
                                                      &Identity::apgcode, &Identity::name,
                                                      &Identity::lifespan,
                                                      &Identity::final_population);
template <>
inline constexpr auto kMembers<Census::Entry> = std::tuple(&Census::Entry::apgcode,
                                                           &Census::Entry::name,
                                                           &Census::Entry::count,
                                                           &Census::Entry::seed);
}  // namespace life::release_1_0
#endif
