#include "kernels/stepper.hpp"

#include <cstdlib>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "kernels/range_plan.hpp"
#include "kernels/tree_kernel.hpp"
#include "life/error.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

using namespace neighbourhood;

/// The outcome for a cell whose nine cells, itself included, add up to `sum`.
bool outcome(const Rule::Table& table, unsigned cell, unsigned sum) {
  if (sum < cell || sum > 8 + cell) return false;  // cannot happen, so any answer will do
  const unsigned ring = (1U << (sum - cell)) - 1;
  return table[(ring & 0xF0U) << 1U | (ring & 0x0FU) | cell * kCentre];
}

/// Terms 0 to 7 cover sums below 8, in the variables 1, 2 and 4. The others correct 8 and 9.
auto polynomial_of(const Rule::Table& table) {
  decltype(RuleProgram::terms) terms{};
  for (unsigned sum = 0; sum < terms.size(); ++sum) {
    const bool if_dead = outcome(table, 0, sum);
    terms[sum] =
        static_cast<std::uint8_t>((if_dead ? 1 : 0) | (if_dead != outcome(table, 1, sum) ? 2 : 0));
  }
  // The Moebius transform turns a truth table into its polynomial's coefficients.
  for (unsigned variable = 1; variable < terms.size(); variable *= 2) {
    for (unsigned i = 0; i < terms.size(); ++i) {
      if ((i & variable) != 0) terms[i] ^= terms[i ^ variable];
    }
  }
  return terms;
}

/// A live cell cannot have a sum of 0, so that place serves for its sum of 8.
auto gates_of(const Rule::Table& table) {
  decltype(RuleProgram::gates) gates{};
  for (unsigned cell = 0; cell < 2; ++cell) {
    for (unsigned sum = cell; sum < 9 + cell; ++sum) {
      const unsigned place = cell == 1 && sum == 8 ? 0 : sum;
      const bool bit = outcome(table, cell, sum) != (place >= 8 && outcome(table, cell, sum - 8));
      gates[place / 4] |= static_cast<std::uint8_t>((bit ? 1U : 0U) << (4 * cell + place % 4));
    }
  }
  return gates;
}

template <class Outcome>
ByteTable make_byte_table(Outcome outcome_of) {
  ByteTable table{};
  for (unsigned pair = 0; pair < 64; ++pair) {
    unsigned entry = 0;
    for (unsigned outer = 0; outer < 8; ++outer)
      entry |= (outcome_of(pair, outer) ? 1U : 0U) << outer;
    table.entries[pair] = static_cast<std::uint8_t>(entry);
  }
  for (std::size_t part = 0; part < 4; ++part) {
    auto& bytes = table.differences[part];
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      const std::size_t pair = 16 * part + i % 16;
      bytes[i] = table.entries[pair];
      if (part > 0) bytes[i] ^= table.entries[pair - 16];
    }
  }
  return table;
}

LineTables make_line_tables(const Rule::Table& table, bool by_columns) {
  const auto at = [&](unsigned index) { return table[by_columns ? transposed(index) : index]; };
  return {make_byte_table([&](unsigned pair, unsigned outer) { return at(outer << 6U | pair); }),
          make_byte_table([&](unsigned pair, unsigned outer) { return at(pair << 3U | outer); })};
}

}  // namespace

std::uint64_t term_bits(const Rule::Table& table) {
  std::uint64_t bits = 0;
  for (unsigned shift = 0; const std::uint64_t term : polynomial_of(table))
    bits |= term << std::exchange(shift, shift + 2);
  return bits;
}

std::vector<const InstructionSet*> available_instruction_sets() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512vbmi")) {
    // Zen 4 runs a 512-bit operation as two halves, so wide words would gain it nothing.
    if (__builtin_cpu_is("amd") && !__builtin_cpu_supports("avx512vp2intersect"))
      return {&kAvx512VlKernels, &kAvx512Kernels, &kAvx2Kernels, &kPortableKernels};
    return {&kAvx512Kernels, &kAvx512VlKernels, &kAvx2Kernels, &kPortableKernels};
  }
  if (__builtin_cpu_supports("avx2")) return {&kAvx2Kernels, &kPortableKernels};
#endif
  return {&kPortableKernels};
}

const InstructionSet& chosen_instruction_set() {
  const char* const wanted = std::getenv("LIFE_ISA");
  std::vector<std::string_view> names;
  for (const InstructionSet* const set : available_instruction_sets()) {
    if (wanted == nullptr || *wanted == '\0' || std::string_view(wanted) == set->name) return *set;
    names.emplace_back(set->name);
  }
  throw Error(formatted("LIFE_ISA is {}, which this CPU cannot run; use {}, or unset it",
                        quote(wanted), join(names, " or ")));
}

Stepper::Stepper(const Rule& rule, const InstructionSet& set) : rule_(rule), set_(&set) {
  auto program = std::make_shared<RuleProgram>();
  if (rule.family() == Rule::Family::larger_than_life)
    range_ = std::make_shared<RangePlan>(WideRule::of(rule).counting, rule.states());
  if (rule.table() == Rule().table()) {
    circuit_ = &InstructionSet::life;
  } else if (is_totalistic(rule.table())) {
    circuit_ = &InstructionSet::totalistic;
    program->terms = polynomial_of(rule.table());
    program->gates = gates_of(rule.table());
  } else {
    circuit_ = &InstructionSet::table;
    program->by_rows = make_line_tables(rule.table(), false);
    program->by_columns = make_line_tables(rule.table(), true);
  }
  program_ = std::move(program);
}

Stepper Stepper::narrow() const {
  Stepper stepper = *this;
  stepper.set_ = set_->narrow;
  return stepper;
}

void Stepper::step_leaves(const LeafJob& job) const noexcept {
  if (rule_.is_life_like()) return kernels().step_leaves(*program_, job);
  step_leaves_by_tree(WideRule::of(rule_).tree, job);
}

unsigned Stepper::leaf_level() const noexcept {
  return rule_.is_life_like() ? Leaf::kLevel : kStateLeafLevel;
}

bool Stepper::step_bytes(const ByteJob& job) const {
  return range_ ? set_->step_range[range_->program().widths](range_->program(), job)
                : step_by_tree(WideRule::of(rule_).tree, job);
}

std::size_t Stepper::scratch_bytes(std::size_t width) const noexcept {
  return range_ ? range_->scratch_bytes(width) : 0;
}

}  // namespace life
