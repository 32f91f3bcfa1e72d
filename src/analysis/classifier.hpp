#pragma once

#include <tsl/robin_map.h>
#include <memory>
#include <mutex>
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
  Extent reach;    ///< around all phases of one period
  Cells envelope;  ///< every cell that is ever live, if it does not move
  /// Empty until `Classifier::objects_in` is asked, since only a count needs them.
  mutable std::vector<AshObject> objects;
};

/// Finds behaviours, and remembers them: nearly all that soups leave is the same few dozen shapes.
class Classifier {
 public:
  /// Forgets everything if the rule is another. What it remembers never changes an answer.
  void use_rule(const Rule& rule);

  /// Null unless the cells have a period of at most `longest_period`.
  [[nodiscard]] std::shared_ptr<const Behaviour> classify(const Cells& cells,
                                                          std::int64_t longest_period,
                                                          const Resources& resources);
  /// For cells that `classify` gave this behaviour. Throws a limit error if memory is too short.
  [[nodiscard]] const std::vector<AshObject>& objects_in(const Cells& cells,
                                                         const Behaviour& behaviour,
                                                         const Resources& resources) const;

 private:
  struct Verdict {
    std::shared_ptr<const Behaviour> behaviour;
    std::int64_t tried = 0;  ///< without one, there is no period up to this
  };
  struct ShapeHasher {
    std::size_t operator()(const Cells& cells) const noexcept;
  };

  [[nodiscard]] std::shared_ptr<const Behaviour> observe(std::int64_t longest_period,
                                                         const Resources& resources) const;

  Rule rule_;
  std::vector<Symmetry> symmetries_;
  Cells shape_;  // the cells in hand, moved to the origin
  std::unordered_map<Cells, Verdict, ShapeHasher> known_;
  std::size_t known_cells_ = 0;
  // Periodic shapes that fit 8x8, a byte a row, are found here first.
  tsl::robin_map<std::uint64_t, std::shared_ptr<const Behaviour>, WordHasher> small_;
};

/// Lends each thread of a batch a classifier, which keeps what it has learnt for the next borrower.
class ClassifierPool {
 public:
  /// It goes back when the pointer does, which must be before the pool ends.
  [[nodiscard]] std::shared_ptr<Classifier> borrow();

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Classifier>> idle_;
  std::size_t made_ = 0;
};

}  // namespace life
