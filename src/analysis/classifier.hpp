#pragma once

#include <tsl/robin_map.h>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/phases.hpp"
#include "base/mix.hpp"
#include "life/simulation.hpp"
#include "pattern/cell_lists.hpp"

namespace life {

/// A still life, an oscillator or a spaceship that cannot be separated further.
struct AshObject {
  std::string apgcode;
  Cell corner;
};

/// What some cells do when left alone on the plane, given that they are periodic.
/// Positions count from the corner of their bounding box.
struct Behaviour : Motion {
  Extent reach;                      ///< around all phases of one period
  Cells envelope;                    ///< every cell that is ever live, if it does not move
  std::vector<std::uint8_t> states;  ///< of its cells, as in `Shape`
  /// Empty until `Classifier::objects_in` is asked, since only a count needs them.
  mutable std::vector<AshObject> objects;
};

/// Finds behaviours, and remembers them: nearly all that soups leave is the same few dozen shapes.
class Classifier {
 public:
  /// Forgets everything if the rule is another. What it remembers never changes an answer.
  void use(const Rule& rule, const Resources& resources);
  [[nodiscard]] const Rule& rule() const noexcept { return rule_; }
  /// For running single objects, which are too small for threads or HashLife to help.
  [[nodiscard]] const Resources& resources() const noexcept { return resources_; }

  /// The cells that `classify` gets from now on have their states in this pattern.
  void take_states_from(Pattern pattern) { states_ = std::move(pattern); }
  /// Null unless the cells have a period of at most `longest_period`.
  [[nodiscard]] std::shared_ptr<const Behaviour> classify(const Cells& cells,
                                                          std::int64_t longest_period);
  /// For cells that `classify` gave this behaviour. Throws a limit error if memory is too short.
  [[nodiscard]] const std::vector<AshObject>& objects_in(const Cells& cells,
                                                         const Behaviour& behaviour) const;

 private:
  struct Verdict {
    std::shared_ptr<const Behaviour> behaviour;
    std::int64_t tried = 0;  ///< without one, there is no period up to this
  };
  struct ShapeHasher {
    std::size_t operator()(const Shape& shape) const noexcept;
  };

  [[nodiscard]] std::shared_ptr<const Behaviour> observe(std::int64_t longest_period) const;

  Rule rule_;
  Resources resources_;
  std::vector<Symmetry> symmetries_;
  Pattern states_;
  Shape shape_;  // the cells in hand, moved to the origin
  std::unordered_map<Shape, Verdict, ShapeHasher> known_;
  std::size_t known_cells_ = 0;
  // Periodic shapes that fit 8x8, a byte a row, are found here first.
  tsl::robin_map<std::uint64_t, std::shared_ptr<const Behaviour>, WordHasher> small_;
};

}  // namespace life
