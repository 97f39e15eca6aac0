// Looks for one example with two derivations, which proves the grammar ambiguous.
//
// After Isradisaikul and Myers, "Finding Counterexamples from Parsing Conflicts" (2015): two parses grow
// outwards from the conflict, over the same symbols, until both have become the same nonterminal. Ambiguity
// cannot be decided, so the search gives up after a number of steps.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "yacc/report/counterexamples/corners.hpp"
#include "yacc/report/counterexamples/state_sets.hpp"

namespace takin::yacc {

struct UnifyingQuery {
  StateId state;
  std::vector<ItemId> first_items;  // Any of them will do.
  ItemId second_item;
  BitSet tokens;  // Whatever comes right after the dot must be one of them.
  std::size_t step_limit = 0;
};

std::optional<std::array<DerivationSteps, 2>> find_unifying(const UnifyingQuery& query, StateSets& state_sets,
                                                            const Corners& corners, const Grammar& grammar);

}  // namespace takin::yacc
