// LALR(1) lookaheads, after DeRemer and Pennello, "Efficient Computation of LALR(1) Look-Ahead Sets" (1982).
#pragma once

#include "yacc/lr/gotos.hpp"

namespace takin::yacc {

// Marks the inconsistent states, and leaves their reductions with empty sets of lookaheads.
void reset_lookaheads(Automaton& automaton, const Grammar& grammar, DefaultReductions default_reductions);

// The paper's Read sets: the tokens that can be shifted after a goto with no reduction but to empty rules.
GotoSets find_read_sets(const Automaton& automaton, const Grammar& grammar);

// Gives lookaheads to the reductions of inconsistent states, and returns the paper's Follow sets. The states
// may have been split.
GotoSets add_lalr_lookaheads(Automaton& automaton, const Grammar& grammar,
                             DefaultReductions default_reductions);

}  // namespace takin::yacc
