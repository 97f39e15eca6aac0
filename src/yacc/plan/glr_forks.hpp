// Where a GLR parser has more than one thing to do.
//
// Between such places it is the deterministic parser. So that parser is planned from an action table in which
// each fork is a stop, and the forks are looked up only when it has stopped.
#pragma once

#include <vector>

#include "yacc/lr/analysis.hpp"

namespace takin::yacc {

struct Fork {
  SymbolId token;
  Action kept;                      // What the stack that splits goes on to do.
  std::vector<RuleId> other_rules;  // Each is reduced on a new stack.
};

using ForkTable = IdVector<StateId, std::vector<Fork>>;  // Sorted by token.

// As in bison, there are none without %glr-parser, whatever the skeleton.
ForkTable find_forks(const Analysis& analysis);

Analysis with_stops_at(const ForkTable& forks, Analysis analysis);

}  // namespace takin::yacc
