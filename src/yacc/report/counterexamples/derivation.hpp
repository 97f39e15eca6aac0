// One way to parse an example, as a tree with a dot where the conflict is.
#pragma once

#include <optional>
#include <vector>

#include "yacc/grammar/grammar.hpp"

namespace takin::yacc {

struct Derivation {
  SymbolId symbol;  // Invalid for the dot.
  RuleId rule;      // Invalid for a leaf.
  std::vector<Derivation> children;

  // The example, with its dot.
  std::vector<SymbolId> leaves() const;
};

// A derivation as the searches find it. What stands left of the dot is never expanded: it is the parser's
// stack.
struct DerivationSteps {
  // The item of the conflict, and then each enclosing item, whose dot stands before the previous left side.
  std::vector<ItemId> spine;
  // What becomes of each symbol right of the dot, in leftmost order. It stays a leaf if its rule is invalid,
  // or if the list has ended.
  std::vector<RuleId> expansions;
};

// Nobody could read more, and a grammar can make its shortest derivation exponentially large.
inline constexpr std::size_t derivation_step_limit = 1000;

// Gives nothing past the limit.
std::optional<Derivation> build_derivation(const DerivationSteps& steps, const Grammar& grammar);

// The searches prefer a short example, and then a small tree.
using Cost = std::size_t;
inline constexpr Cost symbol_cost = 4;
inline constexpr Cost rule_cost = 1;

}  // namespace takin::yacc
