// LALR(1) lookaheads, after DeRemer and Pennello, "Efficient Computation of LALR(1) Look-Ahead Sets" (1982).
#pragma once

#include "yacc/lr/automaton.hpp"

namespace takin::yacc {

// Marks the inconsistent states and gives their reductions lookaheads. The states may have been split.
void add_lalr_lookaheads(Automaton& automaton, const Grammar& grammar, DefaultReductions default_reductions);

}  // namespace takin::yacc
