// Settles conflicts by precedence, and counts those that are left.
#pragma once

#include "yacc/lr/automaton.hpp"

namespace takin::yacc {

struct ConflictCounts {
  std::size_t shift_reduce = 0;
  std::size_t reduce_reduce = 0;
};

// What precedence makes of a conflict between reducing by `rule` and shifting `token`, if anything.
std::optional<Resolution> resolve_by_precedence(const Grammar& grammar, RuleId rule, SymbolId token);

void resolve_conflicts(Automaton& automaton, const Grammar& grammar);

// A shift that lost its conflict may have been the only way to a state. The rest keep their order.
void remove_unreachable_states(Automaton& automaton);

// The tokens on which an inconsistent state has more than one thing to do.
BitSet conflicted_tokens(const State& state, const Grammar& grammar);
ConflictCounts count_conflicts(const State& state, const Grammar& grammar);

}  // namespace takin::yacc
