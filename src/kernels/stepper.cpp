#include "kernels/stepper.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "kernels/range_plan.hpp"
#include "kernels/tree_kernel.hpp"
#include "life/error.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

using namespace neighbourhood;

const InstructionSet& kernels_for([[maybe_unused]] std::string_view instruction_set) {
#if defined(__x86_64__)
  if (instruction_set == "avx512") return kAvx512Kernels;
  if (instruction_set == "avx2") return kAvx2Kernels;
#endif
  return kPortableKernels;
}

/// The outcome for a cell whose nine cells, itself included, add up to `sum`.
bool outcome(const Rule::Table& table, unsigned cell, unsigned sum) {
  if (sum < cell || sum > 8 + cell) return false;  // cannot happen, so any answer will do
  const unsigned ring = (1U << (sum - cell)) - 1;
  return table[(ring & 0xF0U) << 1U | (ring & 0x0FU) | cell * kCentre];
}

/// Terms 0 to 7 cover sums below 8, in the variables 1, 2 and 4. The others correct 8 and 9.
void compile_polynomial(const Rule::Table& table, RuleProgram& program) {
  auto& terms = program.terms;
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
    std::array<std::uint8_t, 32> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      const std::size_t pair = 16 * part + i % 16;
      bytes[i] = table.entries[pair];
      if (part > 0) bytes[i] ^= table.entries[pair - 16];
    }
    std::memcpy(table.differences[part].word.data(), bytes.data(), bytes.size());
  }
  return table;
}

LineTables make_line_tables(const Rule::Table& table, bool by_columns) {
  const auto at = [&](unsigned index) { return table[by_columns ? transposed(index) : index]; };
  return {make_byte_table([&](unsigned pair, unsigned outer) { return at(outer << 6U | pair); }),
          make_byte_table([&](unsigned pair, unsigned outer) { return at(pair << 3U | outer); })};
}

}  // namespace

std::vector<std::string_view> available_instruction_sets() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512vbmi"))
    return {"avx512", "avx2", "portable"};
  if (__builtin_cpu_supports("avx2")) return {"avx2", "portable"};
#endif
  return {"portable"};
}

std::string_view chosen_instruction_set() {
  const auto sets = available_instruction_sets();
  const char* const wanted = std::getenv("LIFE_ISA");
  if (wanted == nullptr || *wanted == '\0') return sets.front();
  const auto found = std::find(sets.begin(), sets.end(), wanted);
  if (found != sets.end()) return *found;
  throw Error(formatted("LIFE_ISA is {}, which this CPU cannot run; use {}, or unset it",
                        quote(wanted), join(sets, " or ")));
}

Stepper::Stepper(const Rule& rule, std::string_view instruction_set)
    : rule_(rule), set_(&kernels_for(instruction_set)) {
  const InstructionSet& set = *set_;
  auto program = std::make_shared<RuleProgram>();
  if (rule.family() == Rule::Family::larger_than_life)
    range_ = std::make_shared<RangePlan>(WideRule::of(rule).counting, rule.states());
  if (rule.table() == Rule().table()) {
    kernels_ = set.life;
  } else if (is_totalistic(rule.table())) {
    kernels_ = set.totalistic;
    compile_polynomial(rule.table(), *program);
  } else {
    kernels_ = set.table;
    program->by_rows = make_line_tables(rule.table(), false);
    program->by_columns = make_line_tables(rule.table(), true);
  }
  if (rule.family() == Rule::Family::generations) kernels_.step_rows = kernels_.step_ageing_rows;
  program_ = std::move(program);
}

void Stepper::step_leaves(const LeafJob& job) const noexcept {
  if (rule_.is_life_like()) return kernels_.step_leaves(*program_, job);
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
