#pragma once

#include <string_view>

#include "apps/life/interface.hpp"
#include "apps/life/options.hpp"

// Errors for words that mean nothing here, with a guess at what was meant.
namespace life::cli {

[[nodiscard]] Error unknown_verb(std::string_view word);
[[nodiscard]] Error unknown_option(std::string_view word, const VerbSpec& verb);
/// Throws for `life run FILE 100`, unless there is a file of that name.
void refuse_bare_count(const Options& options);

}  // namespace life::cli
