// Canonical LR(1), after Knuth, "On the Translation of Languages from Left to Right" (1965): a copy of each
// LR(0) state for every combination of lookaheads that its kernel can have.
//
// As in bison, the first copy of a state to be reached keeps its number, and the others follow the LR(0)
// states in the order in which they are reached.
#pragma once

#include <optional>

#include "yacc/lr/automaton.hpp"

namespace takin::yacc {

// Gives nothing if the automaton grows past the limits.
std::optional<Automaton> build_canonical(Automaton lr0, const Grammar& grammar,
                                         DefaultReductions default_reductions);

}  // namespace takin::yacc
