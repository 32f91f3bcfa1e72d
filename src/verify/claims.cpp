#include "verify/claims.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "formats/apgcode.hpp"
#include "formats/board.hpp"
#include "life/analysis.hpp"
#include "verify/explanation.hpp"

namespace life {
namespace {

constexpr std::array<std::string_view, 10> kKeys{"gen", "pop", "hash",     "bbox",    "period",
                                                 "dx",  "dy",  "lifespan", "apgcode", "kind"};

struct Term {
  std::string_view key;
  std::string_view text;
  std::string value;  // in the one spelling that true values have
};

bool needs_generation(std::string_view key) {
  return key == "pop" || key == "hash" || key == "bbox";
}

std::string canonical_value(std::string_view key, std::string_view text) {
  if (key == "hash") return formatted("{:016x}", parse_hash(text));
  if (key == "bbox") return text == "none" || text == "null" ? "none" : format_box(parse_box(text));
  if (key == "dx" || key == "dy") return parse_integer(text).get_str();
  if (key == "kind") {
    std::vector<std::string_view> kinds;
    for (int kind = 0; kind <= static_cast<int>(Identity::Kind::rake); ++kind)
      kinds.push_back(kind_name(static_cast<Identity::Kind>(kind)));
    std::erase(kinds, kind_name(Identity::Kind::unknown));
    if (std::ranges::count(kinds, text) == 0)
      throw Error(formatted("{} is not a kind; use {}", quote(text), one_of(kinds)));
    return std::string(text);
  }
  if (key != "apgcode") return parse_count(text).get_str();
  if (!is_apgcode(text))
    throw Error(formatted("{} is not an apgcode; write it like xq4_153", quote(text)));
  return std::string(text);
}

std::vector<Term> parse_terms(std::string_view text) {
  std::vector<Term> terms;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    const auto parts = split(word, '=', 2);
    if (parts.size() != 2 || std::ranges::count(kKeys, parts[0]) == 0) {
      throw Error(
          formatted("{} is not a claim; after life-expect write KEY=VALUE, with one of the keys {}",
                    quote(word), join(kKeys, ", ")));
    }
    if (std::ranges::count(terms, parts[0], &Term::key) > 0) {
      throw Error(formatted("{} is claimed twice; put each on a line of its own", quote(parts[0])));
    }
    terms.push_back({parts[0], parts[1], canonical_value(parts[0], parts[1])});
  }
  if (terms.empty()) throw Error("this claim is empty; write it like life-expect period=4");
  if ((std::ranges::count(terms, "gen", &Term::key) > 0) !=
      std::ranges::any_of(terms, needs_generation, &Term::key)) {
    throw Error("gen goes with pop, hash or bbox; write it like life-expect gen=100 pop=5");
  }
  return terms;
}

std::set<Integer> generations_in(const std::vector<ClaimText>& claims) {
  std::set<Integer> generations;
  for (const ClaimText& claim : claims) {
    try {
      for (const Term& term : parse_terms(claim.text)) {
        if (term.key == "gen") generations.insert(parse_count(term.text));
      }
    } catch (const Error&) {
      break;  // it is reported in its turn, and no later claim is judged
    }
  }
  return generations;
}

std::optional<std::string> text_of(const std::optional<Integer>& value) {
  return value ? std::optional(value->get_str()) : std::nullopt;
}

/// Finds what is true of one frame, and computes each thing only once.
class TrueValues {
 public:
  TrueValues(const Record& record, const VerifyOptions& options)
      : record_(record), options_(options) {}

  /// One run serves all the claims, in whatever order they stand.
  const Summary& summary_at(const Integer& generation) {
    if (!simulation_) {
      simulation_.emplace(to_frame(record_, options_.read.board, {}), options_.resources);
      claimed_generations_ = generations_in(record_.claims);
      claimed_generations_.erase(claimed_generations_.begin(),
                                 claimed_generations_.lower_bound(simulation_->generation()));
    }
    while (!claimed_generations_.empty() && *claimed_generations_.begin() <= generation) {
      advance_fully(*simulation_, *claimed_generations_.begin() - simulation_->generation());
      summaries_.emplace(simulation_->generation(), Summary::of(simulation_->frame().pattern));
      claimed_generations_.erase(claimed_generations_.begin());
    }
    const auto found = summaries_.find(generation);
    if (found == summaries_.end()) {
      throw Error(
          formatted("gen={} is before the pattern's own generation, {}; claims count from 0",
                    generation, record_.generation.value_or(0)));
    }
    return found->second;
  }

  const Identity& identity(const Integer& limit) {
    if (!identity_ || (identity_->kind == Identity::Kind::unknown && limit > identity_limit_)) {
      BoardOptions board = options_.read.board;
      board.prefer_infinite = true;
      identity_ = identify(to_frame(record_, board, {}), limit, options_.resources);
      identity_limit_ = limit;
    }
    return *identity_;
  }

  /// None where the pattern has no such thing.
  std::optional<std::string> value_of(std::string_view key,
                                      const std::optional<Integer>& generation,
                                      const Integer& limit) {
    if (needs_generation(key)) {
      const Summary& summary = summary_at(generation.value());
      if (key == "pop") return text_of(summary.population);
      if (key == "hash") return formatted("{:016x}", summary.hash.value());
      const auto& bounds = summary.bounds.value();
      return bounds ? format_box(*bounds) : "none";
    }
    const Identity& found = identity(limit);
    if (key == "kind") {
      if (found.kind != Identity::Kind::unknown) return std::string(kind_name(found.kind));
      throw Error::limit(formatted(
          "the pattern's kind is not known within {} generations, so it cannot be checked; "
          "claim a population instead",
          limit));
    }
    if (key == "lifespan") {
      if (!found.emits.empty()) return std::nullopt;
      if (found.kind == Identity::Kind::unknown) {
        throw Error::limit(
            formatted("the pattern is not known to settle within {} generations, so its lifespan "
                      "cannot be checked; claim a population instead",
                      limit));
      }
      return found.lifespan.value_or(0).get_str();
    }
    if (key == "period") return text_of(found.period);
    if (key == "apgcode")
      return found.apgcode.empty() ? std::nullopt : std::optional(found.apgcode);
    if (!found.displacement) return std::nullopt;
    return text_of(key == "dx" ? found.displacement->x : found.displacement->y);
  }

 private:
  const Record& record_;
  const VerifyOptions& options_;
  std::optional<Simulation> simulation_;
  std::set<Integer> claimed_generations_;  // that the simulation has not reached
  std::map<Integer, Summary> summaries_;
  std::optional<Identity> identity_;
  Integer identity_limit_;
};

/// False if it is wrong, and has no true values.
bool check_claim(const ClaimText& claim, TrueValues& truths, CheckResult& result,
                 Rewriter* rewriter) try {
  stop_point(claim.text.size());
  const std::vector<Term> terms = parse_terms(claim.text);
  std::optional<Integer> generation;
  Integer limit = kDefaultLimit;
  for (const Term& term : terms) {
    if (term.key == "gen") generation = parse_count(term.text);
    if (term.key == "period" || term.key == "lifespan")
      limit = std::max<Integer>(limit, 2 * parse_count(term.text));
  }
  std::string corrected;
  std::string faults;
  bool correctable = true;
  for (const Term& term : terms) {
    const auto truth =
        term.key == "gen" ? term.value : truths.value_of(term.key, generation, limit);
    corrected += formatted(" {}={}", term.key,
                           truth == term.value || !truth ? term.text : std::string_view(*truth));
    correctable = correctable && truth;
    if (truth == term.value) continue;
    faults += formatted(
        "{}claims {}={}, but {}", faults.empty() ? "" : "; ", term.key, term.text,
        truth ? "it is " + *truth
              : formatted("it has none (its kind is {})", kind_name(truths.identity(limit).kind)));
  }
  ++result.claims;
  if (faults.empty()) return true;
  if (generation) faults = formatted("generation {}: {}", *generation, faults);
  result.differences.push_back(difference_at(claim.place, faults, generation));
  if (rewriter != nullptr && correctable) rewriter->replace_claim(claim, std::move(corrected));
  return correctable;
} catch (const Error& error) {
  throw error.within(claim.place);
}

}  // namespace

bool check_claims(const Record& record, const VerifyOptions& options, CheckResult& result,
                  Rewriter* rewriter) {
  TrueValues truths(record, options);
  bool is_fixable = true;
  for (const ClaimText& claim : record.claims)
    is_fixable = check_claim(claim, truths, result, rewriter) && is_fixable;
  return is_fixable;
}

}  // namespace life
