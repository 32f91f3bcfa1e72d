#pragma once

#include "formats/captions.hpp"
#include "formats/facts.hpp"
#include "formats/json/json_tree.hpp"

namespace life {

/// The members of another program's object, at any depth, by what they are for.
class JsonMembers {
 public:
  /// With `is_frame`, the keys that our own frames have are left to their reader.
  JsonMembers(const JsonNode& object, bool is_frame, const ParseContext& context);

  Facts facts;
  std::optional<Label> label;
  std::vector<const JsonNode*> holders;  ///< that could hold cells or frames

 private:
  void add(const JsonNode& member, const ParseContext& context);
  void add_counts(const ParseContext& context);

  std::array<const JsonNode*, 2> counts_{};  // for birth and for survival
};

/// A misspelt key must not silently leave the default in force.
void refuse_misspelt_keys(const JsonNode& object, const JsonNode* cells);

}  // namespace life
